import { sumOf } from '../../numbers';
import { EDITS, type DiffFinding, type Edit, type Trait } from '../diff/finding';
import { pathAreas, pathKind } from '../paths';
import { LINE_SIGNALS as SIGNALS } from '../signals/shape';
import type { Signal } from '../signals/signal';
import type { ClassifierInput } from '../verdict';
import { saw, type Evidence } from './evidence';
import { LINES } from './files';

type Changes = NonNullable<ClassifierInput['changes']>;

/** One file with such lines is enough. The other traits count when all the changed code has them. */
const IN_ANY_FILE: Trait[] = [
  'adds_protection',
  'edits_protection',
  'edits_sensitive',
  'inside_sensitive',
  'edits_standing',
  'edits_schema',
  'edits_money',
  'edits_policy',
  'drops_deprecated',
  'edits_flow',
  'adds_definition',
];
const IN_EVERY_FILE: Trait[] = ['edits_version', 'edits_looks', 'edits_logging', 'tidies'];

const pathsOf = (files: Changes) => files.map(({ path }) => path);
const linesOf = (files: Changes) => sumOf(files, ({ lines }) => lines);

const SHARES: [Signal, (file: Changes[number]) => boolean][] = [
  [SIGNALS.much_docs, ({ path }) => pathKind(path) === 'docs'],
  [SIGNALS.much_tests, ({ path }) => pathKind(path) === 'test'],
  [SIGNALS.much_view, ({ path }) => pathKind(path) === 'source' && pathAreas(path).includes('view')],
  [SIGNALS.much_text, ({ edit = 'code' }) => edit !== 'code'],
];
const LEAST_SHARE = 0.25;

/** Where the changed lines lie, which says more than the number of files of each kind. */
function shareEvidence(changes: Changes): Evidence[] {
  return SHARES.map(([signal, holds]) => ({
    signal,
    amount: linesOf(changes.filter(holds)) / linesOf(changes),
  })).filter(({ amount }) => amount >= LEAST_SHARE);
}

/** The deepest edit to any file but documentation. A path whose lines were not read may hold anything. */
export function deepestEdit({ changes = [], paths = [], files = 0 }: ClassifierInput): Edit | undefined {
  const read = new Map(
    changes.flatMap(({ path, oldPath = path, edit }) => [[path, edit] as const, [oldPath, edit] as const]),
  );
  const edits = paths.filter((path) => pathKind(path) !== 'docs').map((path) => read.get(path) ?? 'code');
  return files > read.size ? 'code' : EDITS.findLast((edit) => edits.includes(edit));
}

/** What the changed lines do, beside what their paths have `shown` and the text has `said`. */
export function lineEvidence(
  changes: Changes,
  edit: Edit | undefined,
  findings: DiffFinding[],
  shown: Evidence[],
  said: Evidence[],
): Evidence[] {
  if (!edit) return [];
  if (edit !== 'code') return [{ signal: SIGNALS[`only_${edit}`] }];

  const code = changes.filter(
    ({ path, edit }) => edit === 'code' && ['source', 'config'].includes(pathKind(path)),
  );
  if (!code.length) return shareEvidence(changes);
  const having = (trait: Trait) => code.filter(({ traits }) => traits?.includes(trait));
  const traits = [
    ...IN_ANY_FILE.filter((trait) => having(trait).length > 0),
    ...IN_EVERY_FILE.filter((trait) => having(trait).length === code.length),
  ];
  const evidence = traits.map((trait) => ({ signal: SIGNALS[trait], paths: pathsOf(having(trait)) }));
  const loosens = findings[0]?.floor === 'STRICT';
  const touchesRisk = loosens || evidence.some(({ signal }) => signal.risk);
  const risks = said.flatMap(({ signal }) => signal.risk ?? []);
  const conditions = [
    [SIGNALS.edits_code, true],
    [SIGNALS.borne_risk, evidence.some(({ signal }) => signal.risk && risks.includes(signal.risk))],
    [SIGNALS.loosens, loosens],
    [SIGNALS.drops_export, findings.some(({ rule }) => rule === 'export-removed')],
    [SIGNALS.little_code, linesOf(code) <= LINES.tiny],
    [SIGNALS.mostly_sensitive, linesOf(having('edits_sensitive')) * 2 > linesOf(code)],
    [SIGNALS.beside_risk, !touchesRisk && saw(shown, 'security_path', 'access_path', 'money_path')],
  ] as const;
  return [
    ...evidence,
    ...shareEvidence(changes),
    ...conditions.filter(([, holds]) => holds).map(([signal]) => ({ signal })),
  ];
}
