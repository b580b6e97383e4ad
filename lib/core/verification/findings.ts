import { DIFF_RULES, type DiffRule } from '../tiers/diff/finding';

export const GATE_IDS = ['spec-lint', 'assertion-audit', 'file-scope'] as const;

/** The three gates, and the check that stands in for them when there is no packet. */
export const CHECK_IDS = [...GATE_IDS, 'tier-bounds'] as const;
export type CheckId = (typeof CHECK_IDS)[number];

export const SEVERITIES = ['error', 'warning'] as const;
export type Severity = (typeof SEVERITIES)[number];

const error = (summary: string) => ({ severity: 'error' as const, summary });
const warning = (summary: string) => ({ severity: 'warning' as const, summary });

/** What the changed lines show fails no gate: it sets the tier, and is put before the reviewer. */
const diffRules = Object.fromEntries(
  Object.entries(DIFF_RULES).map(([id, { says }]) => [id, warning(`${says}.`)]),
) as Record<DiffRule, ReturnType<typeof warning>>;

/** One id names a rule in findings, tests and the manual. */
export const RULES = {
  'delimiters-missing': error('The packet stands between its two delimiter lines.'),
  'malformed-yaml': error('The packet is well-formed YAML.'),
  'field-missing': error('The packet has all five fields.'),
  'assertion-incomplete': error('An assertion has an id, a positive and a negative.'),
  'duplicate-id': error('Assertion ids are unique.'),
  'keyword-missing': error('A statement says MUST, MUST NOT, SHOULD or MAY.'),
  'vague-term': error('A vague term has something observable beside it.'),
  'assertion-count': error('A packet has 1 to 7 assertions.'),
  'packet-count': error('A story hands off at most 7 packets.'),
  'several-keywords': warning('A sentence states one requirement.'),
  'negative-not-opposite': warning('The negative is the opposite of the positive.'),
  'weak-constraint': warning('A constraint says MUST or MUST NOT.'),
  placeholder: warning('No placeholder is left in.'),

  'result-missing': error('Every assertion has a result.'),
  'verdict-missing': error('A result says PASS or FAIL.'),
  'location-missing': error('A result cites where it can be seen.'),
  'file-not-found': error('A cited file exists.'),
  'line-not-found': error('A cited line exists.'),
  'heading-not-found': error('A cited heading exists.'),
  'outside-repository': error('A cited file lies inside the repository.'),
  'failure-unexplained': error('A FAIL gives the expected and the actual behaviour.'),
  'assertion-failed': error('No assertion fails.'),
  'results-disagree': error('The results for one assertion agree.'),
  'unknown-id': warning('A result belongs to an assertion of the packet.'),
  'citation-untouched': warning('A cited line is part of the change.'),
  'model-doubts-evidence': warning('A model, if asked, sees the assertion in the cited lines.'),

  'out-of-scope': error('Every changed file is in the scope.'),
  'scope-unbounded': warning('The scope leaves some of the repository out.'),
  'scope-unused': warning('Every scope entry was changed.'),

  'packet-missing': warning('STRICT work has a packet.'),
  'packet-changed': error('A frozen packet changes only by an amendment.'),
  'several-packets': warning('The file that is verified holds one packet.'),
  'tier-exceeded': warning('The change stays within the bounds of its tier.'),

  ...diffRules,
} satisfies Record<string, { severity: Severity; summary: string }>;

export type RuleId = keyof typeof RULES;

export interface Position {
  file?: string;
  line?: number;
}

export interface Finding extends Position {
  rule: RuleId;
  severity: Severity;
  /** What is wrong, then what to do. */
  message: string;
}

export interface GateResult {
  id: CheckId;
  passed: boolean;
  /** Why the gate could not run. A gate that did not run has not passed. */
  skipped?: string;
  findings: Finding[];
}

export function finding(rule: RuleId, message: string, position: Position = {}): Finding {
  return { rule, severity: RULES[rule].severity, message, ...position };
}

export function gateResult(id: CheckId, findings: Finding[]): GateResult {
  return { id, passed: findings.every(({ severity }) => severity !== 'error'), findings };
}

export function skippedGate(id: CheckId, reason: string): GateResult {
  return { id, passed: false, skipped: reason, findings: [] };
}
