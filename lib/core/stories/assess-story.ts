import { assess, type AssessInput } from '../clarity/assess';
import type { AnswerKind, Assessment } from '../clarity/types';
import type { Disputes, Story, StoryAnswer } from './story';

const REMEMBERED = 50;
const recent = new Map<string, Assessment>();

/** A command, its reactions and the pages that poll all assess the same state. The result is shared: never change it. */
function assessOnce(input: AssessInput): Assessment {
  const key = JSON.stringify(input);
  const assessment = recent.get(key) ?? assess(input);
  recent.delete(key);
  recent.set(key, assessment);
  const [oldest = key] = recent.keys();
  if (recent.size > REMEMBERED) recent.delete(oldest);
  return assessment;
}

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
  const byPeople = given.filter(({ author }) => author.kind !== 'agent');
  const lastWords = new Set(new Map(byPeople.map((answer) => [answer.author.id, answer])).values());
  const current = byPeople.filter((answer) => lastWords.has(answer));
  return (
    given.findLast(({ decision }) => decision) ??
    current.find(({ id }) => pinnedIds.includes(id)) ??
    current.findLast(settles) ??
    given.at(-1)
  );
}

export function assessStory(
  story: Story,
  disputes: Disputes,
  answers = standingAnswers(story, disputes),
): Assessment {
  const { knowledge, corrections, assumptions, holds } = story.progress;
  const keys = new Map(story.questions.map(({ id, key }) => [id, key]));
  const contradictedIds = holds.flatMap((hold) => (hold.kind === 'contradiction' ? [hold.questionId] : []));
  return assessOnce({
    ...knowledge,
    text: story.text,
    type: corrections.type ?? undefined,
    traits: corrections.traits,
    assumptions: Object.fromEntries(Object.entries(assumptions).map(([key, { status }]) => [key, status])),
    conflicts: [...disputes.conflictedIds, ...contradictedIds].flatMap((id) => keys.get(id) ?? []),
    extraQuestions: story.questions
      .filter(({ kind }) => kind === 'added')
      .map(({ key, text, dimension, options }) => ({
        id: key,
        text,
        dimension,
        options: options.map(({ label }) => label),
      })),
    answers: answers.map(({ id, questionId, text, optionId, rows, author, decision }) => ({
      id,
      questionId: keys.get(questionId) ?? questionId,
      text,
      optionId,
      rows,
      byAgent: author.kind === 'agent',
      decided: decision,
    })),
  });
}

export function pendingAssumptions({ assumptions }: Assessment) {
  return assumptions.filter(({ status }) => status === 'pending');
}
