import { setFlagsFromString } from 'node:v8';

/**
 * For a command that ends within seconds. V8 would compile the classifier's many small functions again inside
 * each of their callers, on other threads, and that takes more CPU time than the faster code wins back.
 */
export function compileForShortRun(): void {
  setFlagsFromString('--no-turbo-inlining');
}
