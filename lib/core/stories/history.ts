import { settles, standingAnswers } from './assess-story';
import { isPrompt } from './questions';
import type { Disputes, Round, Story } from './story';

export interface AskedInRound {
  question: string;
  answers: { name: string; statement: string }[];
}

/**
 * A round's questions, each with the answer that stands or the tries that settled nothing.
 * An answer that was replaced or outvoted is left out, so that nobody builds from it. The story's history has those.
 */
export function askedIn(story: Story, disputes: Disputes, round: Round): AskedInRound[] {
  const standing = standingAnswers(story, disputes).filter(settles);
  return story.questions
    .filter((question) => round.questionIds.includes(question.id) && !isPrompt(question))
    .map(({ id, text }) => {
      const isLastToAsk =
        story.progress.rounds.findLast(({ questionIds }) => questionIds.includes(id))?.number ===
        round.number;
      const tries = story.answers.filter((answer) => answer.round === round.number && !settles(answer));
      const answers = [...tries, ...(isLastToAsk ? standing : [])].filter(
        ({ questionId }) => questionId === id,
      );
      return {
        question: text,
        answers: answers.map(({ author, statement }) => ({ name: author.name, statement })),
      };
    });
}
