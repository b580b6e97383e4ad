import { createHash } from 'node:crypto';
import type { InputOf } from '@/lib/contracts/contract';
import { recordCommits } from '@/lib/contracts/tasks/scan';
import { FOLLOW_UP_DAYS } from '@/lib/core/history/files';
import { chanceOf, factsOf } from '@/lib/core/history/risk';
import { pickFrom, seededRandom } from '@/lib/core/random';
import { after, DAY } from '@/lib/core/time';
import { DAYS, type Scene } from '../stage';
import { AREAS } from './task-ideas';

type Commit = InputOf<typeof recordCommits>['commits'][number];

const CHANGES_A_DAY = 2;
/** Two areas get more than their share of the work, and so of the fixes. */
const BUSY_AREAS = [...AREAS, 'cart', 'cart', 'cart', 'shipping', 'shipping'];
const WORK = [
  ['Add swipe actions to the % screen', 'screen.tsx'],
  ['Keep the % list while offline', 'store.ts'],
  ['Load the % screen a page at a time', 'store.ts'],
  ['Refresh the session token before loading %', 'api.ts'],
  ['Sort % by what was used last', 'store.ts'],
  ['Retry a failed % request', 'api.ts'],
  ['Add pull to refresh to the % screen', 'screen.tsx'],
  ['Share a link to the % screen', 'screen.tsx'],
  ['Show prices with tax on the % screen', 'screen.tsx'],
] as const;
const FAULTS = ['a crash on an empty list', 'a stale count', 'a double tap', 'the order after a refresh'];

const shaOf = (text: string) => createHash('sha1').update(text).digest('hex');

function revertOf(commit: Commit): Commit {
  return {
    ...commit,
    sha: shaOf(commit.sha),
    subject: `Revert "${commit.subject}"`,
    reverts: { shas: [commit.sha] },
    outcome: undefined,
  };
}

/** Half a year of an app's commits, as a scan sends them. Each needs a fix about as often as its risk says. */
export function commitsUpTo(end: string): Commit[] {
  const random = seededRandom(2);
  const commits: Commit[] = [];
  const fixes: { day: number; path: string }[] = [];
  const dueFixes: { day: number; area: string; path: string; sha: string }[] = [];

  function commit(day: number, subject: string, path: string, added: number, fixed: string[] = []) {
    const count = fixes.filter((fix) => fix.path === path && day - fix.day <= FOLLOW_UP_DAYS).length;
    const facts = factsOf({ files: [{ path, added }], earlierFixes: new Map([[path, count]]) });
    const sha = shaOf(`sample app ${commits.length}`);
    const at = after(end, (day - DAYS + 1) * DAY);
    const writer = random() < 0.45 ? 'agent' : 'person';
    const outcome = {
      facts,
      fixed,
      writer,
      traced: true,
      withTests: random() < 0.65,
      reviewed: random() < 0.8,
    } as const;
    commits.push({
      sha,
      subject,
      paths: [path],
      files: 1,
      lines: added,
      committedAt: at,
      landedAt: at,
      outcome,
    });
    return { sha, risk: chanceOf(facts) };
  }

  for (let day = 0; day < DAYS; day++) {
    for (const { area, path, sha } of dueFixes.filter((fix) => fix.day === day)) {
      commit(day, `Fix ${pickFrom(FAULTS, random)} in ${area}`, path, 4, [sha]);
      fixes.push({ day, path });
    }
    for (let count = 0; count < CHANGES_A_DAY; count++) {
      const [area, [text, file]] = [pickFrom(BUSY_AREAS, random), pickFrom(WORK, random)];
      const path = `app/${area}/${file}`;
      const { sha, risk } = commit(
        day,
        `APP-${commits.length + 1} ${text.replace('%', area)}`,
        path,
        Math.ceil(3 * 250 ** random()),
      );
      if (random() < risk / 6) commits.push(revertOf(commits.at(-1)!));
      else if (random() < risk) dueFixes.push({ day: day + 1 + Math.floor(random() * 20), area, path, sha });
    }
  }
  return commits;
}

export const historyScene: Scene = (stage) => {
  stage.at(DAYS - 1, 18, () =>
    stage.cast.owner.call(recordCommits, { repository: 'sample/app', commits: commitsUpTo(stage.now()) }),
  );
};
