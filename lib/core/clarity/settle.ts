import { matches, termsOfText } from './cues';
import { PARTIAL_CREDIT, type Evidence, type FacetPlan } from './facets';
import type { Item } from './items';
import { answeredRows, defaultStatement } from './judge';
import type { Answer, Assumption, Judgement, Question, Source, StoryConvention } from './types';
import { NOT_READY } from './vocabulary/answers';

export interface Judged {
  answer: Answer;
  judgement: Judgement;
}

/** A person's verdict on an assumption, with the words that they saw. */
export interface Verdict {
  status: 'confirmed' | 'rejected';
  text?: string;
}

interface Situation {
  inRequest: (facet: FacetPlan) => Evidence;
  /** The last answer by a person, and an agent's if it came later. */
  given?: Judged;
  proposed?: Judged;
  verdict?: Verdict;
  inConflict: boolean;
  /** The story was complete before this question existed. */
  isWaived: boolean;
  countsConventions: boolean;
}

/** Where one question stands. */
export interface Outcome {
  item: Item;
  question: Question;
  isOpen: boolean;
  assumption: Assumption | null;
  convention: StoryConvention | null;
  /** By facet id. */
  evidence: Map<string, Evidence>;
  /** The answer that goes into the document. */
  given: Judged | null;
  /** The table that settled it, if one did. */
  rows: string[][];
}

const AWAITS_DEPENDENCY =
  'That is not available yet. Answer again when it is, or say how this story works without it.';

function assumptionOf({ question, assumed }: Item, { proposed, verdict }: Situation): Assumption {
  const { id, label, dimension, facetIds } = question;
  const base = {
    id,
    label,
    dimension,
    facetIds,
    status: verdict?.status ?? (assumed ? 'confirmed' : 'pending'),
  } as const;
  if (proposed) return { ...base, text: proposed.judgement.statement, origin: 'agent' };
  const text = assumed?.text ?? verdict?.text ?? defaultStatement(question);
  return { ...base, text, origin: 'default' };
}

function answerEvidence({ answer, judgement }: Judged, question: Question): Evidence {
  const kind = judgement.kind === 'not_applicable' ? 'not_applicable' : 'answer';
  const source: Source = { kind, answerId: answer.id, questionId: question.id, text: judgement.statement };
  const isWaiting =
    question.dimension === 'dependencies' &&
    judgement.credit === 1 &&
    matches(termsOfText(judgement.statement), NOT_READY);
  if (isWaiting) return { credit: PARTIAL_CREDIT, sources: [source], heldBy: 'dependency' };
  return { credit: judgement.credit, sources: judgement.credit > 0 ? [source] : [], heldBy: null };
}

/** Names the dependency that the request has not confirmed as available. */
function aboutDependency(question: Question, { sources: [source] }: Evidence): Question {
  const labels = ['All of it is available today.', 'What is missing is built as part of this story.'];
  return {
    ...question,
    text: `The request names what it depends on: “${source?.text.replace(/\*\*|\.$/g, '')}”. How much of that is available today?`,
    why: 'Something that is missing stops the work halfway.',
    options: labels.map((label, index) => ({
      id: 'ab'.charAt(index),
      label,
      consequence: '',
      recommended: false,
    })),
  };
}

/** The question as it is put. A convention's first option is the team's own wording. */
export function putQuestion(
  { question, facets, teamText }: Item,
  inRequest: Situation['inRequest'],
): Question {
  const waiting = facets.map(inRequest).find(({ heldBy }) => heldBy === 'dependency');
  if (waiting) return aboutDependency(question, waiting);
  const options = question.options.map((option) =>
    teamText && option.id === 'a' ? { ...option, label: teamText } : option,
  );
  return { ...question, options };
}

/** A full answer outranks the request, so that answering again corrects a facet. A weaker one never harms it. */
function combine(written: Evidence, said: Evidence | null, inConflict: boolean): Evidence {
  let best = written;
  if (said?.credit === 1)
    best = { ...said, sources: [...(written.credit === 1 ? written.sources : []), ...said.sources] };
  else if (said && said.credit > 0 && said.credit >= written.credit)
    best = { ...said, heldBy: said.heldBy ?? written.heldBy };
  return inConflict ? { ...best, credit: 0, heldBy: 'conflict' } : best;
}

export function settle(item: Item, situation: Situation): Outcome {
  const { inRequest, given, proposed, verdict, inConflict, isWaived } = situation;
  const { question } = item;
  const written = item.facets.map(inRequest);
  const isWaiting = written.some(({ heldBy }) => heldBy === 'dependency');
  const isGap = written.some(({ credit }) => credit < 1) && !given?.judgement.credit;
  const takesDefault = isGap && !isWaiting && !isWaived && !proposed;
  const isAssumed =
    takesDefault && (item.mode === 'assumed' || item.assumed) && !(given && verdict?.status === 'rejected');
  const assumption = proposed || isAssumed ? assumptionOf(item, situation) : null;
  const { id, label } = question;
  const convention: StoryConvention | null =
    takesDefault && item.mode === 'convention' && verdict?.status !== 'rejected'
      ? { id, label, text: question.options[0]?.label ?? '', status: item.teamText ? 'confirmed' : 'pending' }
      : null;

  const standIn = (kind: 'assumption' | 'convention' | 'earlier', text: string): Evidence => ({
    credit: 1,
    sources: [{ kind, assumptionId: id, text }],
    heldBy: null,
  });
  let said = given ? answerEvidence(given, question) : null;
  let rows = given?.judgement.credit ? (given.answer.rows ?? answeredRows(question, given.answer)) : [];
  if (assumption?.status === 'confirmed') {
    said = standIn('assumption', assumption.text);
    rows = item.assumed?.rows ?? answeredRows(question, proposed?.answer ?? { optionId: 'a' });
  } else if (convention?.status === 'confirmed' && situation.countsConventions)
    said = standIn('convention', convention.text);
  else if (isWaived && said?.credit !== 1)
    said = standIn('earlier', 'The story was complete before this was asked of stories.');

  const isDefault = !proposed && said?.sources.every((source) => 'assumptionId' in source);
  const evidence = new Map(
    item.facets.map((facet) => {
      // A default must not talk over what the request says itself.
      const yields = isDefault && inRequest(facet).credit === 1 && !item.assumed;
      return [facet.id, combine(inRequest(facet), yields ? null : said, inConflict)];
    }),
  );
  const isSettled = [...evidence.values()].every(({ credit }) => credit === 1);
  const followUp = said?.heldBy === 'dependency' ? AWAITS_DEPENDENCY : (given?.judgement.followUp ?? null);
  return {
    item,
    question: { ...question, followUp: isSettled ? null : followUp },
    isOpen: !isSettled && !inConflict && assumption?.status !== 'pending' && !convention,
    assumption,
    convention,
    evidence,
    given: given?.judgement.credit && !inConflict ? given : null,
    rows: inConflict ? [] : rows,
  };
}
