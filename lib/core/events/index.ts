import type { ApprovalEvents } from './approvals';
import type { ConflictEvents } from './conflicts';
import type { ForgeEvents } from './forges';
import type { LearningEvents } from './learning';
import type { ModelEvents } from './model';
import type { StoryEvents } from './stories';
import type { SystemEvents } from './system';
import type { TaskEvents } from './tasks';
import type { TeamEvents } from './teams';
import type { VerificationEvents } from './verification';

/**
 * Every event by name, with the data that it carries (`null` for none). Webhooks and the audit trail hold these
 * names, so a released one never changes.
 */
export type Events = ApprovalEvents &
  ConflictEvents &
  ForgeEvents &
  LearningEvents &
  ModelEvents &
  StoryEvents &
  SystemEvents &
  TaskEvents &
  TeamEvents &
  VerificationEvents;

export type EventType = keyof Events;

/** The `data` field of an event of this type: required if the type carries any. */
export type WithData<Type extends EventType> = null extends Events[Type]
  ? { data?: Events[Type] }
  : { data: Events[Type] };
