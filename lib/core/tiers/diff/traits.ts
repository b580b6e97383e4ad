import type { Change } from './change';
import type { Trait } from './finding';
import { senseOf } from './names';
import type { Line, ParsedFile } from './parse';
import { definedName, isCondition, isImport } from './statements';

const SCHEMA =
  /\b(?:create|alter) (?:table|(?:unique )?index)\b|\badd_?column\b|= (?:models\.[A-Z]\w*(?:Field|Key)|(?:db\.|sa\.)?Column)\(|\bgorm:"|\bAutoMigrate\(/i;
const VERSION = /\d+\.\d+/;

/** What the lines that are really new or gone do. Moved lines and imports do nothing. */
export function traitsOf(file: ParsedFile, change: Change): Trait[] {
  const acting = (lines: Line[]) =>
    lines.filter((line) => /\w/.test(line.code) && !change.moved.has(line) && !isImport(line));
  const [removed, added] = [acting(file.removed), acting(file.added)];
  const all = [...removed, ...added];
  const shift = (token: string) => change.added.tokens.count(token) - change.removed.tokens.count(token);
  const has = (lines: Line[], wanted: (token: string) => unknown) =>
    lines.filter(({ tokens }) => tokens.some(wanted));

  const holds: Record<Trait, boolean> = {
    adds_protection: has(added, (token) => senseOf(token).protects && shift(token) > 0).length > 0,
    edits_protection: has(all, (token) => senseOf(token).protects).some(isCondition),
    edits_sensitive:
      has(all, (token) => senseOf(token).sensitive && shift(token) !== 0).length * 8 > all.length,
    edits_schema: all.some(({ code }) => SCHEMA.test(code)),
    edits_flow: all.some(isCondition),
    adds_definition: added.some(
      (line) => !change.removed.definitions.has(definedName(line) ?? '') && definedName(line),
    ),
    edits_version: all.length > 0 && all.every(({ code }) => VERSION.test(code)),
    tidies: all.length === 0,
  };
  return (Object.keys(holds) as Trait[]).filter((trait) => holds[trait]);
}
