import { settles, standingAnswers } from '@/lib/core/stories/assess-story';
import { findQuestion } from '@/lib/core/stories/questions';
import type { Disputes, Story } from '@/lib/core/stories/story';

/** What people have settled, without the names of those who did. */
export function peoplesAnswers(story: Story, disputes: Disputes, exceptQuestionId?: string) {
  return standingAnswers(story, disputes)
    .filter(
      (answer) => settles(answer) && answer.author.kind !== 'agent' && answer.questionId !== exceptQuestionId,
    )
    .map(({ questionId, statement }) => ({
      question: findQuestion(story, questionId).text,
      answer: statement,
    }));
}
