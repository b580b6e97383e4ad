import { acts, type Change } from './change';
import type { Trait } from './finding';
import { senseOf, type NameSense } from './names';
import type { Line, ParsedFile } from './parse';
import { definedName, isCondition } from './statements';

const SCHEMA =
  /\b(?:create|alter) (?:table|(?:unique )?index)\b|\badd_?column\b|= (?:models\.[A-Z]\w*(?:Field|Key)|(?:db\.|sa\.)?Column)\(|\bgorm:"|\bAutoMigrate\(/i;
/** Who may do what in a cloud, a cluster or a web server. */
const POLICY =
  /^\W*(?:resource|data) "\w*(?:iam|policy|security_group|firewall|kms|role)|"[a-z\d]+:[A-Z][A-Za-z*]+",|^(?:kind: \w*(?:Role|Policy)\w*|verbs:|securityContext:|ingress \{|deny )/;
const isDeprecation = ({ code }: Line) => /deprecat/i.test(code);
const MONEY = /refund|payout|payment|invoice|price|\btax|discount|currency|balance/i;
const LOOKS = /\b(?:class(?:Name)?|style|css|color|padding|margin|width|height|font\w*|icon)\b/i;
const LOGGING = /\b(?:log\w*|console|print\w*|debug|warn\w*|Errorf)\b/i;
const VERSION = /\d+\.\d+/;

/** What the lines that are really new or gone do. */
export function traitsOf(file: ParsedFile, change: Change): Trait[] {
  const acting = (lines: Line[]) => lines.filter((line) => acts(line, change));
  const [removed, added] = [acting(file.removed), acting(file.added)];
  const all = [...removed, ...added];
  const shift = (token: string) => change.added.tokens.count(token) - change.removed.tokens.count(token);
  const has = (lines: Line[], wanted: (token: string) => unknown) =>
    lines.filter(({ tokens }) => tokens.some(wanted));
  // Every protection is sensitive, so only these few lines need a second look.
  const sensitiveAdded = has(added, (token) => senseOf(token).sensitive);
  const sensitive = [...has(removed, (token) => senseOf(token).sensitive), ...sensitiveAdded];
  const isAbout = (sense: keyof NameSense, lines: Line[]) =>
    has(lines, (token) => senseOf(token)[sense] && shift(token) !== 0).length * 8 > all.length;

  const holds: Record<Trait, boolean> = {
    adds_protection: has(sensitiveAdded, (token) => senseOf(token).protects && shift(token) > 0).length > 0,
    edits_protection: has(sensitive, (token) => senseOf(token).protects).some(isCondition),
    edits_sensitive: isAbout('sensitive', sensitive),
    inside_sensitive: file.hunks.some(({ heading }) =>
      heading.split(/\W+/).some((name) => senseOf(name).sensitive),
    ),
    edits_standing: isAbout('standing', all),
    edits_schema: all.some(({ code }) => SCHEMA.test(code)),
    edits_policy:
      file.kind === 'config' &&
      file.hunks.some(
        ({ heading, after }) => POLICY.test(heading) || after.some(({ code }) => POLICY.test(code)),
      ),
    drops_deprecated: removed.some(isDeprecation) && !added.some(isDeprecation),
    edits_money: all.filter(({ code }) => MONEY.test(code)).length * 8 > all.length,
    edits_flow: all.some(isCondition),
    adds_definition: added.some(
      (line) => !change.removed.definitions.has(definedName(line) ?? '') && definedName(line),
    ),
    edits_version: all.length > 0 && all.every(({ code }) => VERSION.test(code)),
    edits_looks: all.length > 0 && all.every(({ code }) => LOOKS.test(code)),
    edits_logging: all.length > 0 && all.every(({ code }) => LOGGING.test(code)),
    tidies: all.length === 0,
  };
  return (Object.keys(holds) as Trait[]).filter((trait) => holds[trait]);
}
