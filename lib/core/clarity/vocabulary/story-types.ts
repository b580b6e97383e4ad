import type { Cue } from '../cues';
import type { StoryType } from '../types';

/** Words that decide the type when the request opens with them, as a tag or a verb. */
export const OPENINGS: [StoryType, Cue][] = [
  [
    'bug',
    "bug|bugfix|hotfix|fix|defect|regression|crash|broken|cannot|can't|unable|repair|wrong|incorrect|typo",
  ],
  [
    'research',
    'spike|research|investigate|investigation|evaluate|explore|assess|study|poc|benchmark|feasibility|find out|figure out|look into',
  ],
  [
    'refactoring',
    'refactor|restructure|rewrite|decouple|clean up|cleanup|tidy|deduplicate|modularize|tech debt|technical debt|bump|deps',
  ],
  [
    'enhancement',
    `improve|improvement|enhance|enhancement|optimize|speed up|increase|reduce|extend|tweak|redesign|polish|perf|
    raise|lower|shorten|revamp|simplify|decrease|widen|enlarge|reword`,
  ],
  ['feature', 'feat|feature|add|let|allow|create|implement|build'],
];

const CODE = `module|class|function|method|code|codebase|component|service|package|library|helper|monolith|logic|layer|
  handler|middleware|controller|typescript|hook|framework|dependency|util|#technology`;
const RESHAPING = `extract|split|move|rename|migrate|consolidate|replace|convert|upgrade|merge|port|reorganize|collapse|
  unify|inline|switch|break`;

/** For a command: its verb, what the sentence must hold besides, and the type that they give. */
export const COMMANDS: [StoryType, verb: Cue, rest: Cue][] = [
  ['enhancement', 'use|show|display', 'instead of|rather than & !?'],
  [
    'research',
    'compare|shortlist|prototype',
    'vendor|provider|library|tool|framework|approach|alternative|#technology|#service',
  ],
  ['research', 'interview|survey', '#role'],
  ['refactoring', 'get', 'rid of'],
  ['research', 'determine|decide|understand|analyze|analyse|measure', 'whether|why|which'],
  [
    'refactoring',
    'remove|delete|drop|retire',
    'unused|legacy|deprecated|dead|obsolete|feature flag|#identifier',
  ],
  ['refactoring', 'upgrade|update', 'deps|dependency|package|library|sdk|#technology'],
  [
    'refactoring',
    RESHAPING,
    `${CODE}|schema|ci|repo|monorepo|database|tables into|#identifier & !button|label|page|screen|promo|discount`,
  ],
  [
    'enhancement',
    'change|replace|rename|move|update|adjust|remove|hide|make',
    'the & default|limit|label|button|wording|text|copy|color|colour|dropdown|field|page|screen|menu|column|timeout|link|icon|logo|tab|header|footer',
  ],
];

const NO_WISH = '!shall|must|should|want|need|if|would|let|allow|given|so that|please';

/** Tried in order on the first sentences. */
export const SIGNS: [StoryType, Cue[]][] = [
  [
    'refactoring',
    [
      'refactor|tech debt|technical debt|dead code|without changing behavior|without changing behaviour|no behavior change|no behaviour change',
      `no functional change|duplicated|copy pasted|copies of|three different|two different & ${CODE}`,
      `need to|should|must|let's|time to & ${RESHAPING} & ${CODE} & !#role`,
    ],
  ],
  [
    'research',
    [
      'compare & #technology|#service & !#role',
      'spike|shortlist|proof of concept|feasibility|pros and cons|time box|timebox|should we|which is better|would it take|is it worth|is it feasible|our options',
      'research|investigate|evaluate|find out|figure out|to know|to understand & whether|which|alternatives|why|vs|versus & !#role',
      'research|investigate|evaluate|find out|figure out & options & !#role',
      'how do|how does|how many|how much|why do|why are & ? & !i|not',
      'is|are & overkill|enough|suitable|viable|right choice|good fit & ?',
      'can we|could we|would & use|switch|move|replace|run|cope|scale|handle & #technology|#service & ?',
    ],
  ],
  [
    'bug',
    [
      'i get|i got|we get|we got|but got|but get|but it & error|500|404|exception|instead|expected|blank & !i want|given',
      `crash|broken|not working|doesn't work|does not work|don't work|do not work|stopped working|needs fixing|
     no longer|stack trace|traceback|typeerror|nullpointerexception|segfault|memory leak|regression|
     nothing happens|does nothing|please fix|fix please|fix pls|you fix|fix it|blank page|blank screen|white screen & !shall|must|regression test|crash report|no longer need|no longer want`,
      `fail|hang|freeze|throw|disappear|overlap|times out|wrong|incorrect|incorrectly|is missing|are missing|twice|500|404|
     garbled|corrupted|vanish|loses|flicker|misspell|stops|unresponsive|cut off|off by|nan|undefined|overflow|misaligned|stretched|blurry|distorted|
     out of sync|login loop|redirect loop|infinite loop|being charged|randomly|unexpected|unexpectedly|leak|truncated|ignores|bypass|502|503|403 & ${NO_WISH}`,
      `stuck|doesn't|isn't|aren't|won't|can't|cannot|unable|does not|do not|don't|is not|are not|was not|didn't|an error & ${NO_WISH}|have a|have any|yet`,
      `error|exception|failure & when|while|after|on|in & ${NO_WISH}|message|handling|log|page|report`,
      `every time|whenever i|each time & i|we & ${NO_WISH}`,
      `can & other users'|other customers'|someone else's|without logging|without signing & see|access|edit|delete|read & ${NO_WISH}|admin|administrator|moderator`,
      `duplicate rows|duplicate entries|duplicate records|duplicate emails & in|are & ${NO_WISH}|merge|detect|find`,
    ],
  ],
  [
    'enhancement',
    [
      'is slow|are slow|faster|easier|quicker|clearer|bigger|smaller|shorter|more prominent|more visible|more readable|better|improve|too slow|should also|takes forever|too long|takes ages',
      'is|are|feels & slow|sluggish',

      'confusing|hard to|difficult to|too many|too small|annoying|clunky|cluttered|tedious|ugly|outdated|unclear',
    ],
  ],
];

/** In a remark that asks for nothing, these say that what it describes is not as it should be. */
export const REMARK_OF_FAULT: Cue[] = [
  `not|never|still|instead|but|even though|even after|even when|although|every time|keeps|again|for free|anymore|
  previous|deleted|stale|blank|empty|null|negative|early|the old|late|being|loop|grows|killed|since|same|both|double|silently|without warning|makes the|only works|#platform & ${NO_WISH}`,
];

/** Someone who writes these wants something new. */
export const DESIRES: Cue[] = [
  'an option|a flag|support for|ability to|be able|proposal|how about|pls & !fix',
];

/** No complaint about a missing feature uses these. */
export const PLAIN_FAULTS: Cue[] = [
  `crashes|traceback|stack trace|segfault|panics|typeerror|nullpointerexception|regression|used to work|stopped working|
  to reproduce|nothing happens|seems to happen|is broken & ${NO_WISH}|crash report|regression test`,
];

/** A description with these says that something is missing, not that it is broken. */
export const LACKS: Cue[] = [
  'no way|only way|there is no|yet|by hand|manually|at the moment|right now|currently only',
];

/** A wish to know something, not to have it built. */
export const STUDIES: Cue[] = [
  'understand|find out|figure out|look into|investigate|evaluate & why|whether|options|alternatives',
  'compare & recommend|options|alternatives|replacements',
  'spend & day|week & someone|up to|couple|few',
  'write up & causes|findings|find',
];
