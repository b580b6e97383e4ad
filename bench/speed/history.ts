import { rateTask } from '@/lib/contracts/learning/ratings';
import { reportMerge } from '@/lib/contracts/tasks/progress';
import { overrideTier } from '@/lib/contracts/tasks/overrides';
import { createTask } from '@/lib/contracts/tasks/tasks';
import type { BenchInstallation } from './installation';
import { REQUESTS } from './texts';

const SEED_TASKS = 500;
const DAYS = 365;

/** Real tasks in ten repositories: a tenth overridden, a tenth rated, nine in ten done. */
export async function seedHistory({ call }: BenchInstallation): Promise<void> {
  for (const [index, { text }] of REQUESTS.slice(0, SEED_TASKS).entries()) {
    const { id, tier } = await call(createTask, {
      text,
      paths: [`src/m${index % 40}/f${index}.ts`],
      repository: `shop-${index % 10}`,
    });
    if (index % 11 === 0)
      await call(overrideTier, {
        id,
        tier: tier === 'STRICT' ? 'STANDARD' : 'STRICT',
        reason: 'We know better',
      });
    if (index % 9 !== 0) await call(reportMerge, { id });
    if (index % 10 === 3) await call(rateTask, { id, rating: 'right' });
  }
}

/** Copies the seed, with its overrides, ratings and merged changes, over the last year until the team has this many tasks. */
export function growHistory({ sqlite }: BenchInstallation, size: number): void {
  const earlier = (column: string) => `strftime('%Y-%m-%dT%H:%M:%fZ', ${column}, -:days || ' days')`;
  const copier = (table: string, seed: string, changed: Record<string, string> = {}) => {
    const columns = sqlite
      .prepare(`select name from pragma_table_info('${table}') where name <> 'number'`)
      .pluck()
      .all() as string[];
    const values = columns.map(
      (column) => changed[column] ?? (column.endsWith('_at') ? earlier(column) : `"${column}"`),
    );
    return sqlite.prepare(
      `insert into ${table} ("${columns.join('", "')}") select ${values.join()} from ${table} where ${seed}`,
    );
  };
  const ofSeedTask = `task_id in (select id from tasks where number <= ${SEED_TASKS})`;
  const moved = { task_id: `'T-' || cast(substr(task_id, 3) + :tasks as integer)` };
  const copiers = [
    copier('tasks', `number <= ${SEED_TASKS}`, {
      task_ms: '600000 + number * 7000',
      process_ms: 'number * 900',
    }),
    ...['task_overrides', 'lessons', 'ratings', 'changes'].map((table) => copier(table, ofSeedTask, moved)),
  ];

  const present = sqlite.prepare('select max(number) from tasks').pluck().get() as number;
  sqlite.transaction(() => {
    for (let tasks = present; tasks < size; tasks += SEED_TASKS) {
      const days = (DAYS * (size - tasks - SEED_TASKS)) / (size - present);
      for (const copy of copiers) copy.run({ tasks, days: Math.max(0, days) });
    }
  })();
}
