import type { Cue } from '../cues';

/** Words with which people say that something is not as it should be. */
export const FAULT: Cue = `fail|crash|hang|freeze|throw|error|exception|wrong|incorrect|broken|ignore|missing|instead|
  nothing|stuck|twice|blank|never|not|doesn't|isn't|don't|can't|cannot|won't|still|die|500|typo|bug|leak`;
