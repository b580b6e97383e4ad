import { DIMENSIONS } from '../clarity/dimensions';
import type { Assessment } from '../clarity/types';
import type { Author } from '../people';
import { Problem } from '../problem';
import { excerpt, listOf, plural } from '../text';
import type { Instant } from '../time';
import { settles } from './assess-story';
import { emit, type Draft } from './draft';
import { isPrompt, OPTIONS_ONLY_AFTER, vagueAnswerCount } from './questions';
import { resetBaseline, type Story } from './story';
import { RESOLUTIONS, type Resolution } from './vocabulary';

const MOST_ROUNDS = 5;
const MOST_QUESTIONS = 50;
const MOST_REGRESSIONS = 3;
const MOST_REJECTIONS = 3;
const MOST_VAGUE_ANSWERS = OPTIONS_ONLY_AFTER + 2;

interface Rule {
  recommendation: Resolution;
  advice: string;
  /** Says what happened, if the story has crossed this rule's line. */
  check: (story: Story, assessment: Assessment) => string | false;
}

const RULES = {
  regressions: {
    recommendation: 'decide',
    advice: 'Decide the points that keep reopening, so that they stay settled.',
    check: (story) => {
      const rounds = countedRounds(story);
      const count = rounds.filter(({ regression }) => regression).length;
      if (count >= MOST_REGRESSIONS) return `${count} rounds unsettled what had been settled.`;
      const inARow = count >= 2 && rounds.slice(-2).every(({ regression }) => regression);
      return inARow && 'Two rounds in a row unsettled what had been settled.';
    },
  },
  vague_answers: {
    recommendation: 'research',
    advice: 'Nobody seems to know the answer. A short research spike can find it.',
    check: (story, { questions }) => {
      const stuck = story.questions.find(
        ({ id, key }) =>
          questions.some((open) => open.id === key) && vagueAnswerCount(story, id) >= MOST_VAGUE_ANSWERS,
      );
      return stuck !== undefined && `${MOST_VAGUE_ANSWERS} vague answers to "${excerpt(stuck.text, 120)}"`;
    },
  },
  rejections: {
    recommendation: 'workshop',
    advice: 'The answers and the wish differ. Half an hour together is quicker than another round.',
    check: ({ progress: { confirmations, baseline } }) =>
      confirmations.slice(baseline.confirmation).filter(({ verdict }) => verdict !== 'yes').length >=
        MOST_REJECTIONS && `The requester sent the document back ${MOST_REJECTIONS} times.`,
  },
  questions: {
    recommendation: 'split',
    advice: 'This is more than one story. Split it along its flows.',
    check: ({ questions, progress }, { score }) => {
      const count = questions.slice(progress.baseline.question).filter((each) => !isPrompt(each)).length;
      return score < 100 && count > MOST_QUESTIONS && `${count} questions have been asked.`;
    },
  },
  rounds: {
    recommendation: 'workshop',
    advice: 'More rounds are unlikely to help. Settle the open points together.',
    check: (story, { score, questions }) => {
      const rounds = countedRounds(story).filter(({ partial }) => !partial);
      const sinceFull = rounds.slice(rounds.findLastIndex(({ endScore }) => endScore === 100) + 1);
      const isStuck = sinceFull.length >= MOST_ROUNDS && questions.length > 0;
      return isStuck && `${sinceFull.length} rounds have brought the score to ${score}.`;
    },
  },
} satisfies Record<string, Rule>;

export type EscalationCause = keyof typeof RULES;
const ESCALATION_CAUSES = Object.keys(RULES) as EscalationCause[];

export interface Escalation extends Omit<Rule, 'check'> {
  kind: EscalationCause;
  /** The architect. Format 2 gave some to the product owner, and those stay there. */
  recipient: 'architect' | 'product_owner';
  summary: string;
  scores: number[];
  openPoints: string[];
  likelyCauses: string[];
  at: Instant;
  /** `overtaken` means that answers completed the story while it waited. */
  outcome: { kind: Resolution | 'overtaken'; note: string | null; author: Author; at: Instant } | null;
}

export function openEscalation({ progress }: Story): Escalation | undefined {
  return progress.escalations.find(({ outcome }) => !outcome);
}

/** What the last escalation's recipient had to say, until the next round has ended. */
export function escalationNote({ progress }: Story) {
  const { outcome } = progress.escalations.at(-1) ?? {};
  const isFresh = outcome && !progress.rounds.some(({ endedAt }) => endedAt && endedAt > outcome.at);
  return isFresh && outcome.kind === 'continue' && outcome.note ? { ...outcome, note: outcome.note } : null;
}

export function escalateIfDue(draft: Draft, assessment: Assessment): void {
  const { story, now } = draft;
  if (openEscalation(story)) return;
  for (const kind of ESCALATION_CAUSES) {
    const { check, ...rule }: Rule = RULES[kind];
    const summary = check(story, assessment);
    if (!summary) continue;
    const { rounds } = story.progress;
    story.progress.escalations.push({
      ...rule,
      kind,
      recipient: 'architect',
      summary,
      scores: [
        rounds[0]?.startScore ?? assessment.score,
        ...rounds.map(({ endScore }) => endScore ?? assessment.score),
      ],
      openPoints: mostAskedFirst(story, assessment),
      likelyCauses: likelyCauses(story, assessment),
      at: now,
      outcome: null,
    });
    return emit(draft, 'story.escalated', `set off an escalation: ${summary}`, { cause: kind });
  }
}

/** Closes the escalation and starts every count anew, so that the story can go on. */
export function closeEscalation(
  draft: Draft,
  kind: Resolution | 'overtaken',
  note: string | null,
): Escalation {
  const { story, author, now } = draft;
  const escalation = openEscalation(story);
  if (!escalation) throw new Problem('conflict', `${story.id} has no open escalation.`);
  escalation.outcome = { kind, note, author, at: now };
  resetBaseline(story);
  const how = kind === 'overtaken' ? 'no point is open any more' : RESOLUTIONS[kind].toLowerCase();
  emit(
    draft,
    'story.escalation_resolved',
    `resolved the escalation: ${how}${note ? `. ${excerpt(note, 500)}` : ''}`,
    { resolution: kind },
  );
  return escalation;
}

function mostAskedFirst(story: Story, { questions }: Assessment): string[] {
  const tries = (key: string) =>
    vagueAnswerCount(story, story.questions.find((each) => each.key === key)?.id ?? '');
  return questions.toSorted((a, b) => tries(b.id) - tries(a.id)).map(({ text }) => text);
}

function countedRounds({ progress }: Story) {
  return progress.rounds.slice(progress.baseline.round).filter(({ endedAt }) => endedAt);
}

function likelyCauses({ answers, progress }: Story, { complexity, blockers }: Assessment): string[] {
  const weak = answers.filter((answer) => !settles(answer)).length;
  const changed = answers.filter(
    (answer) =>
      settles(answer) &&
      answers.some((later) => later.number > answer.number && later.questionId === answer.questionId),
  ).length;
  const objections = progress.confirmations.flatMap(({ verdict, note }) =>
    verdict !== 'yes' && note ? [note] : [],
  );
  const gaps = listOf(blockers.map((id) => DIMENSIONS[id].label.toLowerCase()));
  const causes = [
    weak > 0 &&
      `${weak} of ${plural(answers.length, 'answer')} settled nothing: the right person may not have been asked.`,
    changed > 1 && `${changed} clear answers were later replaced: the wish may still be changing.`,
    complexity.level === 'complex' &&
      `At a complexity of ${complexity.score}, it is probably several stories.`,
    gaps && `Too little is known of ${gaps}.`,
    ...objections.map((note) => `The requester objected: ${excerpt(note, 160)}`),
  ].filter((cause) => typeof cause === 'string' && cause !== '') as string[];
  return causes.length > 0 ? causes : ['Each answer opens new questions: the request may name too little.'];
}
