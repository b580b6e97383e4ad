import { excerpt } from '../text';

/** A finished task that was reverted, or that broke something. */
export interface Regression {
  id: string;
  text: string;
  repository: string | null;
  paths: string[];
}

const MOST_RECALLED = 3;

/** The earlier regressions in these files, each with the paths in common. A bare file name stands for any folder's. */
export function regressionsIn(paths: readonly string[], earlier: readonly Regression[]): Regression[] {
  const isMeant = (path: string) => paths.some((each) => path === each || path.endsWith(`/${each}`));
  return earlier
    .map((regression) => ({ ...regression, paths: regression.paths.filter(isMeant) }))
    .filter((regression) => regression.paths.length > 0)
    .slice(0, MOST_RECALLED);
}

export function regressionText({ id, text, paths }: Regression): string {
  return `${paths[0]} regressed before, in ${id} (“${excerpt(text, 60)}”).`;
}
