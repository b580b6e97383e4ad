import type { Assessment } from '../clarity/types';
import { listOf } from '../text';
import { assessStory, standingAnswers } from './assess-story';
import { emit, type Draft } from './draft';
import { closeEscalation, openEscalation } from './escalation';
import { closeRound } from './life-cycle';
import { contentStems, nearestOf, sentencesByFlow, sentencesOf, titleOfFlow } from './flows';
import { ask, isPrompt, register } from './questions';
import {
  NO_DISPUTES,
  partId,
  type AskedQuestion,
  type Disputes,
  type Story,
  type StoryAnswer,
} from './story';

const MOST_PROPOSED = 7;

/** A first draft of the parts: each flow that the story holds, with the sentences that speak of it. */
export function proposeParts({ text }: Story, { complexity }: Assessment): string[] {
  const flows = (complexity.statedFlows.length > 1 ? complexity.statedFlows : complexity.flows).slice(
    0,
    MOST_PROPOSED,
  );
  const dealt = sentencesByFlow(sentencesOf(text), flows);
  return flows.map((flow, index) =>
    [titleOfFlow(flow, dealt[index] ?? []), dealt[index]?.join('\n')].filter(Boolean).join('\n\n'),
  );
}

/** The parts, with each sentence of the request whose words they leave out added to the nearest. */
export function completeParts({ text }: Story, parts: string[]): string[] {
  const kept = contentStems(parts.join('\n'));
  const sentences = sentencesOf(text);
  const missing = sentences.filter((sentence) => [...contentStems(sentence)].some((stem) => !kept.has(stem)));
  const nearest = nearestOf(parts);
  let current = 0;
  const homes = sentences.map((sentence) => (current = nearest(sentence) ?? current));
  return parts.map((part, index) => {
    const own = sentences.filter((sentence, place) => homes[place] === index && missing.includes(sentence));
    return [part, own.join('\n')].filter(Boolean).join('\n\n');
  });
}

export function markSplit(draft: Draft, childIds: string[], note: string | null): void {
  const { story } = draft;
  if (openEscalation(story)) closeEscalation(draft, 'split', note);
  closeRound(draft);
  story.status = 'split';
  story.progress.holds = [];
  emit(draft, 'story.split', `split it into ${listOf(childIds)}`, { childIds });
}

/** A question of the parent's, with the answers that go along. */
interface Share {
  asked: AskedQuestion;
  answers: StoryAnswer[];
}

/**
 * Shares out the questions that were answered or are still open. Each goes to every child that asks it too, or else
 * to the child whose words are nearest, so that none is lost. One in dispute takes each person's answer along.
 */
export function shareQuestions(parent: Story, disputes: Disputes, children: Story[]): Share[][] {
  const standing = standingAnswers(parent, disputes);
  const openKeys = assessStory(parent, disputes).questions.map(({ id }) => id);
  const keysByChild = children.map((child) =>
    assessStory(child, NO_DISPUTES).allQuestions.map(({ id }) => id),
  );
  const nearest = nearestOf(children.map(({ text }) => text));
  const shares = children.map((): Share[] => []);
  for (const asked of parent.questions.filter((question) => !isPrompt(question))) {
    const isDisputed = disputes.conflictedIds.includes(asked.id);
    const given = (isDisputed ? parent.answers : standing).filter(
      ({ questionId, decision }) => questionId === asked.id && !(isDisputed && decision),
    );
    if (given.length === 0 && !isDisputed && !openKeys.includes(asked.key)) continue;
    const askers = shares.filter((_, index) => keysByChild[index]?.includes(asked.key));
    const home = nearest([asked.text, ...given.map(({ statement }) => statement)].join(' ')) ?? 0;
    for (const share of askers.length > 0 ? askers : shares.slice(home, home + 1))
      share.push({ asked, answers: given });
  }
  return shares;
}

/** Gives a child its share of the parent's questions and answers, with their authors, and the parent's assumptions. */
export function inherit(draft: Draft, parent: Story, shares: Share[]): void {
  const { story } = draft;
  const { allQuestions } = assessStory(story, NO_DISPUTES);
  story.progress.assumptions = { ...parent.progress.assumptions };
  for (const { asked, answers } of shares) {
    const own = allQuestions.find(({ id }) => id === asked.key);
    if (own && answers.length === 0) continue;
    // Where the child's reading would not ask it, it is open as a question that someone added.
    const staysAsItWas = asked.kind === 'analyst' && answers.length > 0;
    const question = own
      ? ask(draft, own)
      : register(draft, staysAsItWas ? asked : { ...asked, kind: 'added', key: `inherited.${asked.id}` });
    for (const answer of answers) {
      // An option is worded for its story, so in a child the same letter can mean something else.
      const label = ({ options }: AskedQuestion) => options.find(({ id }) => id === answer.optionId)?.label;
      const fits = answer.rows || label(question) === label(asked);
      const number = ++story.progress.answerCount;
      story.answers.push({
        ...answer,
        ...(!fits && { text: answer.statement, optionId: null }),
        id: partId('A', story, number),
        number,
        questionId: question.id,
        round: 0,
      });
    }
  }
}
