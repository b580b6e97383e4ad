import type { deliveries, Team } from '@/db/schema';
import type { App } from '../context';

export type Delivery = typeof deliveries.$inferSelect;

/** Sends one message, and resolves once the other side has taken it. Any other error than these two counts against that side. */
export type Transport = (app: App, team: Team, delivery: Delivery) => Promise<void>;

/** A refusal that trying again cannot mend. It says nothing about the other side's health. */
export class Undeliverable extends Error {}

/** The other side works, and asks for this message later: after `waitMs`, if it said when. */
export class Deferred extends Error {
  constructor(
    message: string,
    readonly waitMs = 0,
  ) {
    super(message);
  }
}
