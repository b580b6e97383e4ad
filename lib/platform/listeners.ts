import type { Message } from '@/db/schema';
import type { EventType } from '@/lib/core/events';
import type { App } from './context';

/** Tells the log and the metrics of something that happened. One that fails cannot fail the caller. */
export function announce(app: App, event: Message & { type: EventType; teamId?: string }): void {
  for (const listener of app.listeners) {
    try {
      listener(event);
    } catch (error) {
      app.log.error({ err: error }, 'a listener failed');
    }
  }
}
