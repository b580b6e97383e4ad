/** Pure work that yields now and then, so that a server can answer others in between. */
export type Steps<Result> = Generator<void, Result, void>;

/** Does all the steps in one go. */
export function finish<Result>(steps: Steps<Result>): Result {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}
