import type { Tier } from '../tier';
import type { Risk } from '../verdict';

interface Rule {
  says: string;
  /** The lowest tier that a change with this finding can have. */
  floor: Tier;
  risk?: Risk;
}

const loosened = (says: string): Rule => ({ says, floor: 'STRICT', risk: 'security' });

/** What the changed lines can show, the gravest first. */
export const DIFF_RULES = {
  'secret-committed': loosened('Commits what looks like a secret'),
  'access-check-removed': loosened('Removes or weakens an access check'),
  'csrf-removed': loosened('Removes or weakens a defence against forged requests'),
  'escaping-removed': loosened('Removes escaping or passes on raw input'),
  'certificate-check-removed': loosened('Weakens certificate or transport checks'),
  'crypto-weakened': loosened('Weakens a signature, hash or secret comparison'),
  'cookie-flag-removed': loosened('Removes a cookie flag or a security header'),
  'limit-loosened': loosened('Removes or raises a limit'),
  'guard-removed': loosened('Removes code that guards against misuse'),
  'validation-removed': loosened('Removes a step that checks or cleans a value'),
  'security-logic-removed': loosened('Removes or alters logic that concerns access or secrets'),
  'ci-permissions-widened': loosened('Gives CI wider permissions'),
  'agent-permissions-widened': loosened('Lets a coding agent do more without asking'),
  'destructive-sql': { says: 'Drops or deletes stored data', floor: 'STRICT', risk: 'destructive' },
  'public-name-removed': { says: 'Removes a name from a public interface', floor: 'STRICT', risk: 'api' },
  'export-removed': { says: 'Removes an exported name', floor: 'STANDARD' },
  'test-weakened': { says: 'Deletes, skips or weakens a test while the code stays', floor: 'STANDARD' },
} satisfies Record<string, Rule>;

export type DiffRule = keyof typeof DIFF_RULES;

/** How deep an edit goes, from the slightest. */
export const EDITS = ['formatting', 'comments', 'wording', 'rename', 'code'] as const;

export type Edit = (typeof EDITS)[number];

/** What a file's changed lines do that settles nothing alone, and is weighed with the rest. */
export const TRAITS = [
  'adds_protection',
  'edits_protection',
  'edits_sensitive',
  'inside_sensitive',
  'edits_standing',
  'edits_schema',
  'edits_policy',
  'drops_deprecated',
  'edits_money',
  'edits_flow',
  'adds_definition',
  'edits_version',
  'edits_looks',
  'edits_logging',
  'tidies',
] as const;

export type Trait = (typeof TRAITS)[number];

export interface FileFinding {
  rule: DiffRule;
  /** In the new file; for removed lines, where they were. */
  line: number;
  /** The one identifier that it is about. No other source text is kept. */
  name?: string;
}

/** What the changed lines of one file show. A file whose lines were not read has no `edit`. */
export interface FileReading {
  edit?: Edit;
  findings?: FileFinding[];
  traits?: Trait[];
}

export interface DiffFinding {
  rule: DiffRule;
  file: string;
  line: number;
  message: string;
  floor: Tier;
}

export function ruleOf(rule: DiffRule): Rule {
  return DIFF_RULES[rule];
}

export const DIFF_RULE_IDS = Object.keys(DIFF_RULES) as [DiffRule, ...DiffRule[]];

/** The findings of a whole change, the gravest first. */
export function findingsOf(files: readonly (FileReading & { path: string })[]): DiffFinding[] {
  return files
    .flatMap(({ path, findings = [] }) =>
      findings.map(({ rule, line, name }) => {
        const { says, floor } = DIFF_RULES[rule];
        return { rule, file: path, line, message: name ? `${says} (${name})` : says, floor };
      }),
    )
    .sort((one, other) => DIFF_RULE_IDS.indexOf(one.rule) - DIFF_RULE_IDS.indexOf(other.rule));
}
