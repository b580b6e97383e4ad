import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { confirmStory, exportStory } from '@/lib/contracts/stories/document';
import { editStory, getStory, resumeStory } from '@/lib/contracts/stories/stories';
import { markdownText } from '@/lib/core/markdown';
import { callerFor } from '@/lib/operations/executor';
import { newInstallation, temporaryFolder } from '@/test/installation';
import { answerAll } from '@/test/stories';

function released() {
  const folder = temporaryFolder();
  writeFileSync(
    join(folder, 'plumbline.db'),
    brotliDecompressSync(readFileSync('db/fixtures/format-2.db.br')),
  );
  const { app } = newInstallation({ PLUMBLINE_DATA: folder }, '2030-01-01T00:00:00.000Z');
  const all = (query, ...values) =>
    app.db.$client
      .prepare(query)
      .pluck()
      .all(...values);
  const [userId] = all("select user_id from members where role = 'owner'");
  const call = callerFor(app, { userId, team: 'sample' });
  const idsOf = (status) => {
    const ids = all(`select id from stories where status in (${status})`);
    expect(ids).not.toEqual([]);
    return ids;
  };
  return {
    all,
    call,
    idsOf,
    file: async (id) => (await call(exportStory, { id })).content.split('\n## Rounds')[0],
  };
}

test('ready stories keep their score and their words, and through a revision too', async () => {
  const { all, call, idsOf, file } = released();
  for (const id of idsOf("'ready'")) {
    const [stored] = all(
      'select document from story_snapshots where story_id = ? and confirmed order by number desc',
      id,
    );
    const { assumptions, rules, errors } = JSON.parse(stored);
    const story = await call(resumeStory, { id });
    expect(story).toMatchObject({ status: 'ready', score: 100, blockers: [], questions: [] });
    const before = await file(id);
    for (const { text } of [...assumptions, ...rules]) expect(before).toContain(markdownText(text));

    expect(await call(editStory, { id, text: `${story.text} ` })).toMatchObject({
      status: 'confirming',
      score: 100,
    });
    const after = await file(id);
    const answers = story.settled.flatMap((part) => part.answers.slice(-1)).filter(({ rows }) => !rows);
    for (const text of [
      ...assumptions.map((each) => each.text),
      ...answers.map(({ statement }) => statement),
      ...errors.table.rows.flat(),
    ])
      expect(after).toContain(markdownText(text));
  }
});

test('a story that waited for its yes still does, with what was assumed', async () => {
  const { call, idsOf, file } = released();
  for (const id of idsOf("'confirming'")) {
    expect(await call(confirmStory, { id, verdict: 'yes' })).toMatchObject({ status: 'ready', score: 100 });
    expect(await file(id)).toContain('Nothing is calculated beyond what this story states.');
  }
});

test('stories under way keep their answers, and can be finished', async () => {
  const { all, call, idsOf, file } = released();
  for (const id of idsOf("'clarifying', 'blocked', 'escalated'")) {
    const count = () => all('select count(*) from story_answers where story_id = ? and not archived', id)[0];
    const given = count();
    const { fall, settled, facets } = await call(resumeStory, { id });
    expect([count(), fall?.answer ?? null]).toEqual([given, null]);
    const agreed = settled.filter(({ key }) => !facets.some((facet) => facet.key === key && facet.heldBy));
    for (const { rows, statement } of agreed.flatMap(({ answers }) => answers.slice(-1)))
      expect(await file(id)).toContain(markdownText(rows?.[0][0] ?? statement));
  }
  const [id] = idsOf("'clarifying'");
  expect((await call(getStory, { id })).questions).not.toEqual([]);
  expect((await answerAll(call, id)).score).toBeGreaterThan(90);
});
