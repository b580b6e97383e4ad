import type { QuestionView, StoryView } from '@/lib/contracts/stories/fields';

/** The assumptions, the reading and the choice of scope have forms of their own. */
export function formQuestions({ questions }: StoryView): QuestionView[] {
  return questions.filter(({ kind }) => kind !== 'assumptions' && kind !== 'scope' && kind !== 'reading');
}
