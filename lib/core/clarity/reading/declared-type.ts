import { matches, type Cue } from '../cues';
import { STORY_TYPES, type StoryType } from '../types';
import type { Passage } from './passages';

/** Words that name the type when a request opens with them, as a tag, a verb or a user story. */
const OPENINGS: [RegExp, StoryType[]][] = [
  [/^\W*(?:bug|bugfix|hotfix|fix|defect)\b/i, ['bug']],
  [/^\W*(?:spike|investigate|find out|poc)\b/i, ['research']],
  [/^\W*(?:\w+ ){0,3}(?:refactor|tech debt)\b/i, ['refactoring']],
  [
    /^\W*as an? [^.]{1,80}\bi(?: want| need| would like|'d like)\b/i,
    ['feature', 'enhancement', 'refactoring', 'research'],
  ],
  [/^\W*(?:feat|feature request|enhancement)\b/i, ['feature', 'enhancement']],
];

/** The types that a request can have, going by what its writer declares with a tag or a template's sections. */
export function declaredTypes(passages: readonly Passage[]): readonly StoryType[] {
  if (passages.length === 0) return ['feature'];
  const has = (cue: Cue) => passages.some(({ terms }) => matches(terms, [cue]));
  const opened = OPENINGS.find(([opening]) => opening.test(passages[0]?.text ?? ''));
  if (opened) return opened[1];
  if (has('#reproduce')) return ['bug'];
  if (passages.some(({ text }) => /\b(?:MUST|SHALL|shall)\b/.test(text))) return ['feature', 'enhancement'];
  if (has('#criteria')) return STORY_TYPES.filter((type) => type !== 'bug' || has('#actual'));
  return has('#actual') && has('#expected') ? ['bug'] : STORY_TYPES;
}
