import { inArray } from 'drizzle-orm';
import { stories } from '@/db/schema';
import { listConventions, setConventions } from '@/lib/contracts/stories/conventions';
import { CONVENTIONS } from '@/lib/core/clarity/surfaces';
import { Problem } from '@/lib/core/problem';
import { adoptConventions } from '@/lib/core/stories/assumptions';
import { excerpt } from '@/lib/core/text';
import { authorOf } from '@/lib/platform/actor';
import { on, record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { inTeam } from '@/lib/platform/records';
import { readSettings, writeSettings } from '@/lib/platform/settings';
import { operation } from '../operation';
import { changeStory } from './change';
import { confirmedConventions, teamKnowledge } from './knowledge';

function viewConventions(context: Context) {
  const { byId } = readSettings(context, confirmedConventions);
  const { standingAnswers } = teamKnowledge(context);
  const items = CONVENTIONS.filter(({ standing }) => !(standing && standingAnswers[standing])).map(
    ({ id, group, label, text: suggested }) => {
      const { text = suggested, by = null, at = null } = byId[id] ?? {};
      return { id, group, label, text, suggested, confirmedBy: by, confirmedAt: at };
    },
  );
  return { items, nextCursor: null };
}

function saveConventions(context: Context, changes: { id: string; text: string | null }[]): void {
  const { byId } = readSettings(context, confirmedConventions);
  for (const { id, text } of changes) {
    if (text === null) delete byId[id];
    else byId[id] = { text, by: authorOf(context.actor).name, at: context.now };
  }
  writeSettings(context, confirmedConventions, { byId });

  // Stories that wait for the same conventions need not ask again.
  const { conventions } = teamKnowledge(context);
  const waiting = context.db
    .select({ id: stories.id })
    .from(stories)
    .where(inTeam(context, stories, inArray(stories.status, ['clarifying', 'blocked', 'escalated'])))
    .all();
  for (const { id } of waiting) changeStory(context, id, (draft) => adoptConventions(draft, conventions));
}

export const conventionOperations = [
  operation(listConventions, viewConventions),

  operation(setConventions, (context, { conventions }) => {
    const unknown = conventions.find(({ id }) => !CONVENTIONS.some((each) => each.id === id));
    if (unknown) throw new Problem('invalid', `There is no convention "${excerpt(unknown.id, 40)}".`);
    saveConventions(context, conventions);
    record(context, 'settings.changed', {
      subjectId: context.team.id,
      summary: "changed the team's conventions",
      data: { section: confirmedConventions.name, values: { conventions } },
    });
    return viewConventions(context);
  }),
];

export const keepConfirmedConventions = on('story.conventions_confirmed', (context, { data }) => {
  const { byId } = readSettings(context, confirmedConventions);
  saveConventions(
    context,
    CONVENTIONS.filter(({ id }) => data.ids.includes(id) && !byId[id]),
  );
});
