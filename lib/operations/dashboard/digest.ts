import { and, eq, max } from 'drizzle-orm';
import { deliveries, jobs, teams } from '@/db/schema';
import { digestSettings, getDigest, sendDigest, type Overview } from '@/lib/contracts/overview';
import { formatTarget, formatValue } from '@/lib/core/metrics/format';
import { nextMondayMorning } from '@/lib/core/metrics/period';
import { Problem } from '@/lib/core/problem';
import { excerpt, formatCount, percent, plural } from '@/lib/core/text';
import { SYSTEM } from '@/lib/platform/actor';
import { withinTeam, type App, type Context } from '@/lib/platform/context';
import { memberIdsWithRole } from '@/lib/platform/members';
import { queueForWebhooks, queueMail } from '@/lib/platform/outbox/queue';
import { schedule } from '@/lib/platform/scheduler';
import { readSettings } from '@/lib/platform/settings';
import { transact } from '@/lib/platform/transaction';
import { operation } from '../operation';
import { overview } from './overview';

export const DIGEST_JOB = 'digest.send';

function changeLines({ changes }: Overview): string[] {
  if (!changes || changes.isEarlier) return [];
  const { risky, byAgents, fixed, regressed, untested, unreviewed } = changes.figures;
  const count = ({ part }: { part: number }) => formatCount(part);
  return [
    `${plural(risky.sample, 'change')} merged in 7 days, ${count(byAgents)} by agents. Reverted or regressed: ${count(regressed)}.${changes.isScanned ? ` With a follow-up fix so far: ${count(fixed)}.` : ''}`,
    ...(risky.part > 0
      ? [
          `STRICT or of high risk: ${count(risky)}. Of those, ${count(untested)} came without tests and ${count(unreviewed)} with no sign of review.`,
        ]
      : []),
    ...changes.worthALook.map(
      ({ taskId, subject, tier, risk }) =>
        `Worth a look: ${taskId} ${excerpt(subject, 80)} (${tier}, risk ${percent(risk.value)})`,
    ),
    ...changes.hotFolders
      .slice(0, 3)
      .map(({ folder, fixes }) => `Hot folder: ${folder}, ${plural(fixes.part, 'fix', 'fixes')} in 90 days`),
  ];
}

function digestOf(context: Context) {
  // A week seldom has enough records for a verdict.
  const offTarget = overview(context, { period: '30d' }).offTarget.map(
    ({ label, value, unit, target }) =>
      `Off target over 30 days: ${label}, ${formatValue(value, unit)} (target ${formatTarget(target ?? {}, unit)})`,
  );
  return {
    title: `The week in ${context.team.name}`,
    lines: [...changeLines(overview(context, { period: '7d' })), ...offTarget],
  };
}

function send(context: Context) {
  const digest = digestOf(context);
  const { mail, webhooks } = readSettings(context, digestSettings);
  const message = { type: 'digest.weekly', subjectId: null, path: '/dashboard?period=7d', ...digest };
  if (digest.lines.length === 0) return digest;
  if (mail) for (const id of memberIdsWithRole(context, 'maintainer')) queueMail(context, id, message);
  if (webhooks) queueForWebhooks(context, message, ['json', 'slack']);
  return digest;
}

function scheduleNext(context: Context): void {
  schedule(context, DIGEST_JOB, context.team.id, nextMondayMorning(context.now, context.team.timeZone));
}

export function sendWeekly(context: Context): void {
  send(context);
  scheduleNext(context);
}

/** Gives each team its first job. From then on each digest schedules the next, which also outlasts downtime. */
export function scheduleDigests(app: App): void {
  transact(app, (base) => {
    const unscheduled = base.db
      .select()
      .from(teams)
      .leftJoin(jobs, and(eq(jobs.kind, DIGEST_JOB), eq(jobs.subjectId, teams.id)))
      .all();
    for (const row of unscheduled) if (!row.jobs) scheduleNext(withinTeam(base, row.teams, SYSTEM));
  });
}

export const digestOperations = [
  operation(getDigest, digestOf),
  operation(sendDigest, (context) => {
    const lastQueued = () =>
      context.db
        .select({ last: max(deliveries.number) })
        .from(deliveries)
        .get()?.last;
    const before = lastQueued();
    const digest = send(context);
    if (digest.lines.length === 0)
      throw new Problem('conflict', 'There is nothing to tell this week, so nothing was sent.');
    if (lastQueued() === before)
      throw new Problem('conflict', 'The digest has nowhere to go. Turn on email, or add a webhook.');
    return digest;
  }),
];
