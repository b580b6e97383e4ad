import { FOCUSED, type Change } from './change';
import type { DiffRule, FileFinding } from './finding';
import type { Line, ParsedFile } from './parse';
import { isImport } from './statements';

const OFF = `["'\\]]? ?(?:=>|[:=(,]) ?["']?(?:false|0|off|no|none)\\b`;
const ON = `["'\\]]? ?(?:=>|[:=(,]) ?["']?(?:true|1|on|yes)\\b`;

/** The switches and calls with which libraries let a protection be turned off. */
const SWITCHES: [DiffRule, string][] = [
  [
    'certificate-check-removed',
    `(?:\\bverify|verify_?(?:ssl|tls|peer|host|certs?)|(?:ssl|tls)_?verify|reject_?unauthorized|check_hostname|validate_certs|strict_?ssl|force_ssl|ssl_redirect)${OFF}|(?:skip_?(?:tls_?)?verify|insecure|accept_invalid_certs)${ON}|\\b(?:verify|cert)_none\\b|_create_unverified_context|noophostnameverifier|trust_?all_?(?:cert|manager)|acceptanyservercertificate|insecureignorehostkey|sslmode=disable|curl .*(?:-k|--insecure)\\b|--no-check-certificate|stricthostkeychecking[= ]no`,
  ],
  [
    'csrf-removed',
    `[cx]srf\\w{0,20}${OFF}|csrf_exempt|ignoreantiforgery|csrf\\W{1,12}disable|skip_forgery|skip_before_action :verify_authenticity|origins?\\W{1,8}\\*|cors\\w{0,10}allow_all\\w{0,10}${ON}|allowanyorigin`,
  ],
  [
    'cookie-flag-removed',
    `(?:http_?only|\\bsecure|cookie_secure)${OFF}|same_?site\\W{1,5}(?:samesitemode\\.)?none|unsafe-(?:inline|eval)`,
  ],
  [
    'access-check-removed',
    `\\ballow_?(?:anonymous|any)\\b|\\bpermit_?all\\b|login_not_required|skip_before_action :(?:auth|require|verify|ensure|check)|skip_authori[sz]ation|(?:auth\\w{0,10}|login)_?(?:required|enabled)${OFF}|require_?(?:auth\\w{0,10}|login|mfa)${OFF}|(?:skip|disable|bypass)_?auth\\w{0,10}${ON}|\\.permit!|public-read|cidr\\w{0,9}\\W{1,6}0\\.0\\.0\\.0/0|\\bchmod\\W.{0,60}\\b(?:0o?)?(?:777|666)\\b|\\bgrant all\\b|disable row level security|(?:privileged|allowprivilegeescalation|publicly_accessible)${ON}`,
  ],
  [
    'crypto-weakened',
    `verify_(?:signature|exp)${OFF}|jwt\\.decode\\([^,]*\\);?$|ignore_?expiration${ON}|\\balg(?:orithms?)?\\W{1,6}none\\b|(?:md5|sha1)\\W.{0,30}passw|(?:token|secret|nonce|salt|password)\\w{0,10} ?:?= ?.{0,30}(?:math\\.random|\\brand\\(|random\\.(?:random|randint|choice))`,
  ],
  [
    'escaping-removed',
    `autoescape(?:${OFF}| (?:off|false))|(?:escape(?!d)\\w{0,6}|sanitize)${OFF}|\\bshell ?= ?true|yaml\\.unsafe_load|pickle\\.loads`,
  ],
  [
    'destructive-sql',
    `\\b(?:drop (?:table|database|schema|column)|truncate table)\\b(?! (?:if exists )?\\W?(?:te?mp|\\w{1,40}_te?mp))|(?:^|["'\`])truncate \\w+(?: cascade)? ?[;"'\`]|\\bdelete from [\\w."\`]+ ?(?:;|["'\`]\\)|["'\`];?$)|^update [\\w."\`]+ set (?!.*\\bwhere\\b).*;|objects\\.all\\(\\)\\.delete\\(|\\.delete_?many\\((?:\\{\\})?\\)|\\b(?:drop_?(?:table|column)|remove_columns?|migrations\\.(?:deletemodel|removefield)|schema::drop\\w*)[ (]`,
  ],
];

const HAZARDS = SWITCHES.map(([rule, source]) => [rule, new RegExp(source, 'i')] as const);
const ANY_HAZARD = new RegExp(SWITCHES.map(([, source]) => source).join('|'), 'i');

/** Writes a value as it is. That is ordinary in new code, and a loosening where the value was escaped before. */
const RAW_OUTPUT =
  /\bmark_safe\(|html_safe\b|\w ?\| ?(?:[Ss]afe|raw)\b(?! ?\|)|(?:=|^) ?raw[( ][@\w]|\b(?:Html|db|DB)\.Raw\(|dangerouslySetInnerHTML|\.innerHTML ?\+?= ?[^'" ]|\.html\([^)'"]|v-html|\{@html|\{\{\{|\{!! ?\$|<%==|template\.HTML\(|\bMarkup\(|bypassSecurityTrust|trustAsHtml|\beval\(|\b(?:system|exec(?:Sync)?|shell_exec)\((?:f['"]|`.*\$\{|"[^"]*#\{|['"].*['"] ?[+.] )|yaml\.load\(|YAML\.load\b/;
const SQL =
  /\b(?:select .* from|insert into|update \S+ set|delete from|where|(?:and|or) \S+ (?:i?like|=))(?!\w)/i;
const BOUND_VALUE = /(?:[=(,]|LIKE) ?(?:\?|\$\d|[:@][a-z]\w*|%s["')]*, )/;
const SPLICED_VALUE = /[$#]\{|\bf["'].*\{|["'] ?(?:\+|%|\. ?\$)|\.format\(|Sprintf/;

function rawOutput({ removed, added }: Pick<ParsedFile, 'removed' | 'added'>): Line | undefined {
  if (!removed.length || added.length > FOCUSED.hunk) return undefined;
  const raw = (lines: Line[]) => lines.filter(({ code }) => RAW_OUTPUT.test(code));
  const [written] = raw(added);
  if (written && raw(added).length > raw(removed).length) return written;
  const spliced = ({ code }: Line) => SQL.test(code) && SPLICED_VALUE.test(code);
  const wasBound = removed.some(
    (line) => SQL.test(line.code) && BOUND_VALUE.test(line.code) && !spliced(line),
  );
  return wasBound ? added.find((line) => spliced(line) && !BOUND_VALUE.test(line.code)) : undefined;
}

/** Added lines that turn a protection off, or destroy data. */
export function addedHazards(file: ParsedFile, change: Change): FileFinding[] {
  const hazardsIn = (lines: Line[]) =>
    lines.flatMap((line) => {
      if (change.moved.has(line) || !ANY_HAZARD.test(line.code) || isImport(line)) return [];
      return HAZARDS.filter(([, pattern]) => pattern.test(line.code)).map(([rule]) => ({
        rule,
        line: line.number,
      }));
    });
  // A migration's way back drops what its way up made.
  const wayBack = file.added.findIndex(({ text }) =>
    /\b(?:def|function|func|void|async|const|goose|migrate)[ :.]down(?:grade)?\b|exports\.down/i.test(text),
  );
  const forwards = /[./]down\.sql$/.test(file.path)
    ? []
    : file.added.slice(0, wayBack < 0 ? undefined : wayBack);
  const after = hazardsIn(forwards);
  const before = after.length ? hazardsIn(file.removed) : [];
  const count = (findings: FileFinding[], rule: DiffRule) =>
    findings.filter((found) => found.rule === rule).length;
  const rising = HAZARDS.map(([rule]) => rule).filter((rule) => count(after, rule) > count(before, rule));
  const raw = file.hunks
    .flatMap((hunk) => rawOutput(hunk) ?? [])
    .filter((line) => !change.moved.has(line) && !isImport(line));
  return [
    ...after.filter(({ rule }) => rising.includes(rule)),
    ...raw.map(({ number }) => ({ rule: 'escaping-removed' as const, line: number })),
  ];
}
