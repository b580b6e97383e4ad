import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { getConflict, listConflicts, reopenConflict } from '@/lib/contracts/conflicts/conflicts';
import { vote } from '@/lib/contracts/conflicts/resolution';
import { callerFor } from '@/lib/operations/executor';
import { newInstallation, temporaryFolder } from '@/test/installation';

it('goes on with the conflicts of format 2: ballots stay, the veto binds, and a decision can be reopened', async () => {
  const folder = temporaryFolder();
  writeFileSync(
    join(folder, 'plumbline.db'),
    brotliDecompressSync(readFileSync('db/fixtures/format-2.db.br')),
  );
  const { app, setTime } = newInstallation({ PLUMBLINE_DATA: folder });
  const userId = app.db.$client.prepare("select user_id from members where role = 'owner'").pluck().get();
  const call = callerFor(app, { userId, team: 'sample' });
  const [open] = (await call(listConflicts, { status: 'open' })).items;
  setTime(open.openedAt);

  const idOf = (label) => open.options.find((option) => option.label === label).id;
  await expect(call(vote, { id: open.id, optionId: idOf('Immediately') })).rejects.toThrow(/ruled out/);
  const { options } = await call(vote, { id: open.id, optionId: idOf('14 days') });
  expect(options.find(({ label }) => label === '14 days')).toMatchObject({ votes: 2, awaits: [] });

  const [decided] = (await call(listConflicts, { status: 'decided' })).items;
  await call(reopenConflict, { id: decided.id, reason: 'Things have changed.' });
  expect((await call(getConflict, { id: decided.id })).status).toBe('open');
});
