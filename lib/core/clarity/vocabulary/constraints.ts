import type { Cue } from '../cues';

/** Words that set a bound or a condition. */
export const CONSTRAINTS: Cue[] = [
  'within|under|at most|at least|no more than|up to|maximum|max|minimum|exceed|limit|less than|capped & #number',
  'must not|shall not|never|only|without|unless|except|comply|gdpr|hipaa|wcag|pci',
];
