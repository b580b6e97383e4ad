import { SECOND } from '../time';
import { CALLS } from '../breaker';

export const BATCH_CEILINGS = { maxChanges: 15, concurrency: 3 };

/** The `verify:` section of plumbline.yaml, where it says nothing. */
export const DEFAULT_VERIFY_SETTINGS = {
  /** The branch that work is merged into. Found from the remote when null. */
  base: null as string | null,
  /** Program and arguments. `{paths}` stands for the affected paths. */
  test: null as string[] | null,
  reviewer: null as string[] | null,
  testSeconds: 600,
  reviewerSeconds: CALLS.reviewer.callLimitMs / SECOND,
  reviewerRetries: 2,
  /** This many source files make the route CRITICAL. */
  criticalSourceFiles: 3,
  /** Whether STRICT work without a packet fails, where it would only be warned about. */
  requirePacket: false,
  batch: {
    targetChanges: 3,
    maxChanges: 5,
    maxFiles: 20,
    maxTokens: 8000,
    changeSeconds: 30,
    batchSeconds: 120,
    concurrency: 2,
  },
};

export type VerifySettings = typeof DEFAULT_VERIFY_SETTINGS;
