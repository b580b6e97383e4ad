import { agendaOf } from './agenda';
import { judgeAll, latestAnswers } from './answers';
import { SURFACE_KEY } from './candidates';
import { complexityOf } from './complexity';
import { contentOf } from './content';
import { termsOfText } from './cues';
import { dimensionScore, evidenceInRequest, withPoints } from './facets';
import { surfacesOf } from './fitted/predict';
import { outlineOf } from './fitted/signs';
import type { Playbook } from './playbook';
import { analyse, type Analysis, type Corrections } from './read';
import { grownCounts } from './reading/counts';
import { passagesOf } from './reading/passages';
import { traitsOfAnswer } from './reading/traits';
import { scoreShares, totalScore } from './score';
import { putQuestion, settle, type Judged, type Outcome, type Verdict } from './settle';
import {
  isChange,
  SURFACES,
  TRAIT_IDS,
  type Answer,
  type Assessment,
  type ExtraQuestion,
  type PastQuestion,
  type StandingAnswers,
  type Surface,
  type TraitId,
} from './types';
import { SURFACE_LABELS } from './vocabulary/surfaces';

export interface AssessInput extends Corrections {
  text: string;
  /** Oldest first. The last answer to a question is the one that counts. */
  answers?: readonly Answer[];
  /** The analyst's questions that were put to someone. */
  asked?: readonly PastQuestion[];
  /** By the id of the assumption or convention. */
  assumptions?: Readonly<Record<string, Verdict>>;
  traits?: Partial<Record<TraitId, boolean>>;
  extraQuestions?: readonly ExtraQuestion[];
  /** Ids of the questions that have an open conflict. */
  conflicts?: readonly string[];
  /** Ids of the questions that did not exist yet when the story was completed. */
  waived?: readonly string[];
  /** The team's own. */
  playbooks?: readonly Playbook[];
  standingAnswers?: StandingAnswers;
  /** Those that the team has confirmed, by id. */
  conventions?: Readonly<Record<string, { text: string }>>;
}

const WORDLESS = ['filler', 'unknown'];

function surfaceIn({ text, judgement }: Answer): Surface | null {
  if (judgement && judgement.credit < 1) return null;
  const words = judgement?.statement ?? text ?? '';
  const terms = termsOfText(words);
  const named = SURFACES.find((surface) => words.startsWith(SURFACE_LABELS[surface]) || terms.has(surface));
  return named ?? surfacesOf(outlineOf(passagesOf(words))).surface ?? 'other';
}

/** Only the questions for new work hang on the surface. Who has described a fault cannot also say where it lies. */
function needsSurface({ reading: { type }, headline }: Analysis): boolean {
  return isChange(type) || headline.has('#thin');
}

/** The traits that answers brought up, each with the first answer that did. */
function openedTraits(
  input: AssessInput,
  answers: Answer[],
  { reading }: Analysis,
): Map<TraitId, string | null> {
  const opened = new Map<TraitId, string | null>(
    TRAIT_IDS.filter((id) => input.traits?.[id]).map((id) => [id, null]),
  );
  for (const { id, text, judgement } of answers) {
    const traits = judgement?.traits ?? traitsOfAnswer(passagesOf(text ?? ''));
    traits.filter((trait) => !opened.has(trait)).forEach((trait) => opened.set(trait, id));
  }
  for (const id of opened.keys()) {
    if (reading.traits.includes(id) || input.traits?.[id] === false) opened.delete(id);
  }
  return opened;
}

function facetsOf(outcomes: readonly Outcome[]): Assessment['facets'] {
  return withPoints(
    outcomes.flatMap(({ item, question, evidence }) =>
      item.facets.flatMap(({ id, dimension, label }) => {
        const found = evidence.get(id);
        return found
          ? [{ id, dimension, label, ...found, questionId: question.id, openedBy: question.openedBy }]
          : [];
      }),
    ),
  );
}

/** Scores a story from its request and all that has been said since. The same input gives the same result. */
export function assess(input: AssessInput, read = analyse): Assessment {
  const { text, answers = [], assumptions = {} } = input;
  const verdictOn = (id: string) => (Object.hasOwn(assumptions, id) ? assumptions[id] : undefined);
  const counting = latestAnswers(
    answers.filter(({ byAgent, questionId }) => !byAgent || verdictOn(questionId)?.status === 'confirmed'),
  );
  const where = counting.get(SURFACE_KEY);
  const analysis = read(text, input.playbooks, {
    ...input,
    surface: input.surface ?? (where && surfaceIn(where)),
  });
  const { reading } = analysis;
  const opened = openedTraits(input, [...counting.values()], analysis);
  const traits = TRAIT_IDS.filter(
    (id) => opened.has(id) || (reading.traits.includes(id) && input.traits?.[id] !== false),
  );

  const idsOf = (keeps: (kind: string) => boolean) =>
    new Set(
      answers
        .filter(({ judgement }) => keeps(judgement?.kind ?? 'concrete'))
        .map(({ questionId }) => questionId),
    );
  const inRequest = evidenceInRequest(text, analysis);
  const history = {
    traits,
    openedTraits: [...opened.keys()],
    asksSurface: reading.surface === null ? needsSurface(analysis) : where !== undefined,
    asked: input.asked ?? [],
    answeredIds: new Set([...idsOf((kind) => !WORDLESS.includes(kind)), ...(input.conflicts ?? [])]),
    settlingIds: idsOf((kind) => kind === 'concrete'),
    extraQuestions: input.extraQuestions ?? [],
    standingAnswers: input.standingAnswers ?? {},
    conventions: input.conventions ?? {},
  };
  const items = agendaOf(analysis, history, inRequest).map((item) => ({
    ...item,
    question: { ...putQuestion(item, inRequest), openedBy: (item.trait && opened.get(item.trait)) ?? null },
  }));

  const judgements = judgeAll(
    items.map(({ question }) => question),
    answers,
  );
  const judged = (answer?: Answer): Judged | undefined => {
    const judgement = answer && judgements.get(answer.id);
    return judgement && { answer, judgement };
  };
  const byPeople = latestAnswers(answers.filter(({ byAgent }) => !byAgent));
  const latest = latestAnswers(
    answers.filter(({ id, byAgent }) => !byAgent || judgements.get(id)?.credit === 1),
  );
  const said = [...byPeople.values()].flatMap((answer) =>
    judgements.get(answer.id)?.kind === 'concrete' ? passagesOf(answer.text ?? '') : [],
  );

  const settleAll = (countsConventions: boolean) =>
    items.map((item) => {
      const { id } = item.question;
      return settle(item, {
        inRequest,
        countsConventions,
        given: judged(byPeople.get(id)),
        proposed: latest.get(id)?.byAgent ? judged(latest.get(id)) : undefined,
        verdict: verdictOn(id),
        inConflict: input.conflicts?.includes(id) ?? false,
        isWaived: input.waived?.includes(id) ?? false,
      });
    });
  // Conventions count only once someone has settled something, so that a bare title never looks half clear.
  const withConventions = settleAll(true);
  const isUntouched = withConventions.every(
    ({ given, assumption }) => given?.judgement.credit !== 1 && assumption?.status !== 'confirmed',
  );
  const outcomes =
    isUntouched && withConventions.some(({ isOpen }) => isOpen) ? settleAll(false) : withConventions;
  const facets = facetsOf(outcomes);
  const total = totalScore((dimension) => dimensionScore(facets, dimension));
  return {
    reading,
    ...total,
    scoreFrom: scoreShares(total.score, facets),
    facets,
    traits,
    complexity:
      said.length > 0
        ? complexityOf(grownCounts(analysis.counts, analysis.passages, said))
        : reading.complexity,
    questions: outcomes.filter(({ isOpen }) => isOpen).map(({ question }) => question),
    allQuestions: outcomes.map(({ question }) => question),
    assumptions: outcomes.flatMap(({ assumption }) => assumption ?? []),
    conventions: outcomes.flatMap(({ convention }) => convention ?? []),
    judgements: Object.fromEntries(judgements),
    content: contentOf(outcomes, analysis),
  };
}
