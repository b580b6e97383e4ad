import { findingsOf, type DiffFinding, type Edit } from './diff/finding';
import { besideDiff } from './evidence/diff';
import type { Evidence } from './evidence/evidence';
import { describeFiles, fileEvidence, scopeEvidence, type TouchedFile } from './evidence/files';
import { deepestEdit, lineEvidence } from './evidence/lines';
import { plainnessEvidence, sentenceEvidence } from './evidence/sentences';
import { countedStems } from './evidence/stems';
import { subjectWords } from './evidence/subjects';
import { termEvidence } from './evidence/terms';
import { readIntent, type Intent } from './reading/intent';
import type { Span } from '../language/phrases';
import { read, type Reading } from './reading/read';
import { PATH_SIGNALS } from './signals/shape';
import type { TeamRules } from './team-rules';
import type { ClassifierInput } from './verdict';
import type { Stage } from './weights';

/** All that the rules see in a task. Training and classifying both start from it. */
export interface Observation {
  reading: Reading;
  intent: Intent;
  files: TouchedFile[];
  /** Undefined where the changed lines were not read. */
  findings: DiffFinding[] | undefined;
  edit: Edit | undefined;
  stage: Stage;
  evidence: Evidence[];
  /** Kept apart, because they count only when the task is not risky without them. */
  softeners: Evidence[];
  stems: Map<string, number>;
  /** What one word counts for: less in a long text, so that its words cannot outvote the rules. */
  wordAmount: number;
}

const FULL_WEIGHT_WORDS = 10;
/** Where there are paths they say more than words do, and a commit's words are often its project's own. */
const WORD_AMOUNT_WITH_PATHS = 0.2;
/** A diff shows how small a change is, so calling it small counts for less. */
const SOFTENER_AMOUNT: Record<Stage, number> = { planned: 1, changed: 0.4, read: 0.4 };
const LEAST_RISKY_PRIOR = 1.5;

const covers = (outer: Span, inner: Span) => outer.from <= inner.from && inner.to <= outer.to;
const isSoftener = ({ signal }: Evidence) => signal.id === 'softened' || signal.id === 'small_change';

/** Of two asks the riskier decides, so the ordinary one must not water it down. */
function lesserAsks({ asks }: Intent, evidence: Evidence[]): Span[] {
  if (asks.length < 2) return [];
  const risky = evidence.filter(({ signal }) => signal.risk && signal.prior >= LEAST_RISKY_PRIOR);
  const ordinary = asks.filter((ask) => !risky.some(({ spans }) => spans?.some((span) => covers(ask, span))));
  return ordinary.length < asks.length ? ordinary : [];
}

function liesWithin({ spans = [] }: Evidence, outer: Span[]): boolean {
  return spans.length > 0 && spans.every((span) => outer.some((other) => covers(other, span)));
}

export function observe(input: ClassifierInput, team: TeamRules): Observation {
  const files = describeFiles(input.paths ?? []);
  const reading = read(input.text, team, subjectWords(files));
  const findings = input.changes?.some(({ edit }) => edit) ? findingsOf(input.changes) : undefined;
  const edit = findings && deepestEdit(input);
  const isMade = files.length > 0 && input.lines !== undefined;
  const madeStage = findings ? 'read' : 'changed';
  const stage = isMade ? madeStage : 'planned';
  const intent = readIntent(reading);
  // Changed lines of code are a change, whatever the description calls them.
  if (intent.readOnly && input.lines && files.some((file) => file.kind !== 'docs')) {
    intent.readOnly = undefined;
    intent.onlyTalks = false;
  }

  const all = termEvidence(reading, intent).concat(sentenceEvidence(reading, intent));
  const lesser = lesserAsks(intent, all);
  const said = lesser.length ? all.filter((item) => !liesWithin(item, lesser)) : all;
  const plainness = files.length ? [] : plainnessEvidence(reading, intent, said);
  const shown = fileEvidence(input, files, said);
  const firm = said.filter((item) => !isSoftener(item));
  const told = isMade ? besideDiff(reading, firm, shown, input.lines ?? 0) : firm;
  const evidence = told.concat(
    plainness,
    shown,
    lineEvidence(input.changes ?? [], edit, findings ?? [], shown, told),
    scopeEvidence(input, files, reading.words),
  );
  if (isMade && !evidence.some(({ signal }) => signal.risk)) evidence.push({ signal: PATH_SIGNALS.no_risk });
  const stems = countedStems(reading, lesser);
  const brevity = Math.min(1, Math.sqrt(FULL_WEIGHT_WORDS / stems.size));
  return {
    reading,
    intent,
    files,
    findings,
    edit,
    stage,
    evidence,
    softeners: said
      .filter(isSoftener)
      .map(({ signal, spans }) => ({ signal, spans, amount: SOFTENER_AMOUNT[stage] })),
    stems,
    wordAmount: files.length ? brevity * WORD_AMOUNT_WITH_PATHS : brevity,
  };
}
