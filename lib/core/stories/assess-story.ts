import { assess, type AssessInput } from '../clarity/assess';
import { CREDIT } from '../clarity/judge';
import type { Playbook } from '../clarity/playbook';
import { analyse, analyseInSteps, type Corrections } from '../clarity/read';
import type { AnswerKind, Assessment, Assumption, Judgement, PastQuestion } from '../clarity/types';
import { rememberLast } from '../memoize';
import type { Steps } from '../steps';
import type { Disputes, Story, StoryAnswer } from './story';

const analyseLast = rememberLast(10, analyse);

const onlyCorrections = ({ type, surface, playbookIds }: Corrections = {}) => ({
  type: type ?? null,
  surface: surface ?? null,
  playbookIds: playbookIds ?? null,
});

/** Most of an assessment is reading the request, which no answer changes. */
const analyseOnce: typeof analyse = (text, team = [], corrections) =>
  analyseLast(text, team, onlyCorrections(corrections));

/** Reads a new request in steps, so that its assessment finds the reading done. */
export function* analyseAhead(text: string, team: readonly Playbook[] = []): Steps<void> {
  analyseLast.keep([text, team, onlyCorrections()], yield* analyseInSteps(text, team));
}

/** A command, its reactions and the pages that poll all assess the same state. */
export const assessOnce = rememberLast(50, (input: AssessInput) => assess(input, analyseOnce));

export function settles({ kind }: { kind: AnswerKind }): boolean {
  return kind === 'concrete' || kind === 'not_applicable';
}

/** The answer that counts for each question, oldest first. */
export function standingAnswers(
  { answers }: Story,
  { standingAnswerIds, combined }: Disputes,
): StoryAnswer[] {
  const byQuestion = new Map<string, StoryAnswer[]>();
  for (const answer of answers) {
    byQuestion.set(answer.questionId, [...(byQuestion.get(answer.questionId) ?? []), answer]);
  }
  const standing = new Set([...byQuestion.values()].map((given) => standingAmong(given, standingAnswerIds)));
  return answers
    .filter((answer) => standing.has(answer))
    .map((answer) => ({ ...answer, ...combined[answer.id] }));
}

/** A decision comes first. People can take back their own word, but one person's shrug undoes nobody else's. */
function standingAmong(given: StoryAnswer[], pinnedIds: string[]): StoryAnswer | undefined {
  const current = lastOfEachPerson(given);
  return (
    given.findLast(({ decision }) => decision) ??
    current.find(({ id }) => pinnedIds.includes(id)) ??
    current.findLast(settles) ??
    given.at(-1)
  );
}

function lastOfEachPerson(given: StoryAnswer[]): StoryAnswer[] {
  const byPeople = given.filter(({ author }) => author.kind !== 'agent');
  const lastWords = new Set(new Map(byPeople.map((answer) => [answer.author.id, answer])).values());
  return byPeople.filter((answer) => lastWords.has(answer));
}

/** What others said who agree with the standing answer, in words of their own. A decision replaces them all. */
function wordsAlongside({ answers }: Story, standing: StoryAnswer): string[] {
  const others = lastOfEachPerson(answers.filter(({ questionId }) => questionId === standing.questionId))
    .filter((answer) => answer.id !== standing.id && settles(answer) && !standing.decision)
    .map(({ rows, text, statement }) => (rows && standing.rows ? (text ?? '') : statement));
  return [...new Set(others)].filter((words) => !standing.statement.includes(words));
}

/** An answer is judged once, when it is given. Until then it has no statement. */
function storedJudgement({ kind, statement, judgement }: StoryAnswer): Judgement | undefined {
  if (!statement) return undefined;
  const { followUp = settles({ kind }) ? null : 'This did not settle it yet.', traits = [] } =
    judgement ?? {};
  return { kind, credit: CREDIT[kind], statement, followUp, traits, doubtsFeasibility: false };
}

function pastQuestions({ questions, progress: { earlier } }: Story): PastQuestion[] {
  const { parts = [], pinned = [] } = earlier ?? {};
  const asked = questions
    .filter(({ kind, key }) => kind === 'analyst' && !parts.some(({ id }) => id === key))
    .map(({ key, text, dimension, options, shape }) => ({
      id: key,
      text,
      dimension,
      // The first release did not store a question's table.
      options: options.filter(({ label }) => shape || !label.endsWith('in the table.')),
      pinned: pinned.includes(key),
      ...shape,
    }));
  return [...asked, ...parts];
}

export function assessStory(
  story: Story,
  disputes: Disputes,
  answers = standingAnswers(story, disputes),
): Assessment {
  const { knowledge, corrections, assumptions, holds, earlier } = story.progress;
  const keys = new Map(story.questions.map(({ id, key }) => [id, key]));
  const contradictedIds = holds.flatMap((hold) => (hold.kind === 'contradiction' ? [hold.questionId] : []));
  return assessOnce({
    ...knowledge,
    ...corrections,
    text: story.text,
    assumptions,
    asked: pastQuestions(story),
    waived: earlier?.waived,
    conflicts: [...disputes.conflictedIds, ...contradictedIds].flatMap((id) => keys.get(id) ?? []),
    extraQuestions: story.questions
      .filter(({ kind }) => kind === 'added')
      .map(({ key, text, dimension, options }) => ({
        id: key,
        text,
        dimension,
        options: options.map(({ label }) => label),
      })),
    answers: answers.map((answer) => ({
      id: answer.id,
      questionId: keys.get(answer.questionId) ?? answer.questionId,
      text: answer.text,
      optionId: answer.optionId,
      rows: answer.rows,
      reason: answer.decision ? null : answer.reason,
      byAgent: answer.author.kind === 'agent',
      decided: answer.decision,
      judgement: storedJudgement(answer),
      alongside: wordsAlongside(story, answer),
    })),
  });
}

export const CONVENTIONS_ID = 'conventions';

/** The story's own assumptions, and one more for the conventions that the team has yet to confirm. */
export function allAssumptions({ assumptions, conventions }: Assessment): Assumption[] {
  const pending = conventions.filter(({ status }) => status === 'pending');
  const together: Assumption = {
    id: CONVENTIONS_ID,
    label: 'Team conventions, confirmed once for all such stories',
    text: pending.map(({ label, text }) => `${label}: ${text}`).join('\n'),
    dimension: 'technical',
    facetIds: [],
    origin: 'standing',
    status: 'pending',
  };
  return pending.length > 0 ? [...assumptions, together] : assumptions;
}

export function pendingAssumptions(assessment: Assessment): Assumption[] {
  return allAssumptions(assessment).filter(({ status }) => status === 'pending');
}
