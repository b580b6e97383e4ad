import { setTimeout as pause } from 'node:timers/promises';
import { withinTeam, type Context } from './context';
import { transactInGroup } from './group-commit';

const SLICE_MS = 20;

/** Answering another request takes several turns of the event loop, so one turn is not enough. */
export const letOthersRun = () => pause(2);

/** The items in turn, with a pause for other requests whenever the work on them has taken a while. */
export async function* paced<Item>(items: Iterable<Item>): AsyncGenerator<Item> {
  let since = performance.now();
  for (const item of items) {
    yield item;
    if (performance.now() - since < SLICE_MS) continue;
    await letOthersRun();
    since = performance.now();
  }
}

export async function runPaced(steps: Iterable<void>): Promise<void> {
  for await (const step of paced(steps)) void step;
}

/**
 * Does a long command's writing in short transactions, for the slow step of a `preparedOperation`. `slice` works
 * while `hasTime` and says whether more is left. What it has committed stays if a later slice fails.
 */
export async function commitInSlices(
  { app, team, actor }: Context,
  slice: (context: Context, hasTime: () => boolean) => boolean,
): Promise<void> {
  const next = () =>
    transactInGroup(app, (base) => {
      const deadline = performance.now() + SLICE_MS;
      return slice(withinTeam(base, team, actor), () => performance.now() < deadline);
    });
  while (await next()) await letOthersRun();
}
