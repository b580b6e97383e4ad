import type { Playbook } from '../playbook';
import { PERMISSIONS, SHARING, SIGN_IN, TENANCY } from './access';
import { EXPORT, IMPORT, UPLOAD } from './files';
import { REPORTS, SEARCH } from './finding';
import { COLLABORATION, INTEGRATION, OFFLINE } from './integration';
import { ALERTING, NOTIFICATION, WEBHOOKS } from './messages';
import { BACKUPS, BULK, CACHING, PERSONAL_DATA, RATE_LIMITS, RETIREMENT, RETRIES } from './operation';
import { PAYMENT } from './payment';
import { ACCESSIBILITY, SETTINGS, SPEED, TIME_ZONES, TRANSLATION } from './qualities';
import { APPROVAL, CREATE_EDIT, DELETE, STATUS_CHANGE } from './records';
import { SCHEDULING, TIMED_JOB } from './scheduling';
import { SIGN_UP } from './sign-up';

/** The more particular come first, because a story takes the first that fit. */
const BUILT_IN: Playbook[] = [
  ...[
    SPEED,
    COLLABORATION,
    TRANSLATION,
    WEBHOOKS,
    TENANCY,
    OFFLINE,
    ACCESSIBILITY,
    SIGN_UP,
    SIGN_IN,
    APPROVAL,
  ],
  ...[PAYMENT, PERMISSIONS, IMPORT, EXPORT, UPLOAD, NOTIFICATION, ALERTING, SCHEDULING, INTEGRATION, REPORTS],
  ...[SEARCH, DELETE, STATUS_CHANGE, SHARING, RATE_LIMITS, RETRIES, CACHING, BULK, BACKUPS, PERSONAL_DATA],
  ...[RETIREMENT, TIME_ZONES, TIMED_JOB, SETTINGS, CREATE_EDIT],
];

/** The team's own, then the built-in ones that none of those replaces. A team's first option is its recommendation. */
export function allPlaybooks(team: readonly Playbook[] = []): Playbook[] {
  return [
    ...team.map((own) => ({ ...own, topics: own.topics.map((topic) => ({ recommend: true, ...topic })) })),
    ...BUILT_IN.filter(({ id }) => !team.some((own) => own.id === id)),
  ];
}
