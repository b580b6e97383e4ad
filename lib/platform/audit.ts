import { inserterFor } from '@/db/quick-insert';
import { events } from '@/db/schema';
import type { Events, EventType, WithData } from '@/lib/core/events';
import { maskSecrets } from '@/lib/core/secrets';
import { excerpt } from '@/lib/core/text';
import { authorOf } from './actor';
import type { Context, Reaction, RecordedEvent } from './context';
import { queueForWebhooks } from './outbox/queue';
import { newRow } from './records';

export const OUTGOING_LENGTH = 200;

const insertEvent = inserterFor(events);

type NewEvent<Type extends EventType> = WithData<Type> & {
  subjectId: string | null;
  /** Follows the author's name on a timeline: "raised the tier to STRICT". */
  summary: string;
};

/** Writes an event to the audit trail, queues it for webhooks and runs the reactions to it. */
export function record<Type extends EventType>(
  context: Context,
  type: Type,
  { subjectId, summary, data }: NewEvent<NoInfer<Type>>,
): void {
  const event = insertEvent(context.db, {
    ...newRow(context),
    type,
    author: authorOf(context.actor),
    subjectId,
    summary: maskSecrets(summary),
    data,
  });
  context.recorded.push(event);
  queueForWebhooks(context, outgoing(event), ['json']);
  for (const reaction of context.app.reactions) {
    if (reaction.type === type) reaction.run(context, event);
  }
}

export function on<Type extends EventType>(
  type: Type,
  run: (context: Context, event: RecordedEvent<Events[Type]> & { subjectId: string }) => void,
): Reaction {
  return { type, run: run as Reaction['run'] };
}

/** What logs and webhooks get of an event: plain values, and only the start of any text. */
export function outgoing({ type, subjectId, author, summary, data }: RecordedEvent) {
  const plainValues = Object.entries(data ?? {})
    .filter(([, value]) => typeof value !== 'object')
    .map(([key, value]) => [key, typeof value === 'string' ? excerpt(value, OUTGOING_LENGTH) : value]);
  return {
    type: type as EventType,
    subjectId,
    title: excerpt(`${author.name} ${summary}`, OUTGOING_LENGTH),
    data: Object.fromEntries(plainValues) as object,
  };
}
