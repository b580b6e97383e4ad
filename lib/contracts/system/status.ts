import { z } from 'zod';
import { ALERT_KINDS } from '@/lib/core/running/alerts';
import { USES } from '@/lib/core/running/usage';
import { BREAKER_STATUSES, CALL_NAMES } from '@/lib/core/breaker';
import { contract } from '../contract';
import { byId, id, instant, maskedWords, nothing, pageOf, paging } from '../fields';

const alert = z.object({
  id,
  kind: z.enum(ALERT_KINDS),
  detail: z.string(),
  samples: z.array(z.string()).nullable(),
  createdAt: instant,
  clearedAt: instant.nullable(),
});

const finding = z.string().max(10_000);

const incident = z.object({
  id,
  alert,
  timeline: z.array(z.object({ at: instant, by: z.string(), text: z.string() })),
  cause: finding,
  prevention: finding,
  lessons: finding,
  version: z.number(),
});

export const getSystemStatus = contract({
  name: 'system.status',
  description: "The installation's health, active alerts, breakers and backups.",
  route: 'GET /system',
  access: 'administrator',
  input: nothing,
  output: z.object({
    clarifications: z.object({
      active: z.number(),
      capacity: z.number(),
      medianMs: z.number().nullable(),
      longestMs: z.number().nullable(),
    }),
    disk: z.object({ freeBytes: z.number(), databaseBytes: z.number() }),
    errorsInLastHour: z.number(),
    usage: z.record(z.enum(USES), z.number()).describe('Counts for the last 30 days.'),
    alerts: z.array(alert),
    breakers: z.array(
      z.object({
        call: z.enum(CALL_NAMES),
        place: z.string().nullable(),
        status: z.enum(BREAKER_STATUSES),
        trips: z.number(),
      }),
    ),
    backups: z.array(z.object({ name: z.string(), bytes: z.number(), createdAt: instant })),
    dataFolder: z.string().describe('The backups are in its folder `backups`.'),
    mailEnabled: z.boolean(),
  }),
});

export const backUpNow = contract({
  name: 'system.backUp',
  description: 'Write a backup into the data folder now. It replaces no earlier one.',
  route: 'POST /system/backups',
  access: 'administrator',
  input: nothing,
  output: nothing,
});

export const listIncidents = contract({
  name: 'system.incidents',
  description: 'The incidents that critical and high alerts opened, newest first.',
  route: 'GET /system/incidents',
  access: 'administrator',
  input: paging,
  output: pageOf(incident),
});

export const writeUpIncident = contract({
  name: 'system.writeUpIncident',
  description: "Record an incident's cause, prevention and lessons, and add a note to its timeline.",
  route: 'PUT /system/incidents/{id}',
  access: 'administrator',
  input: incident.omit({ alert: true, timeline: true }).extend({ note: maskedWords(2000).optional() }),
  output: nothing,
});

export const listDeliveries = contract({
  name: 'system.deliveries',
  description: 'The outbox, newest first. It shows how each message fared, never what it said.',
  route: 'GET /system/deliveries',
  access: 'administrator',
  input: paging.extend({ unsent: z.boolean().default(false) }),
  output: pageOf(
    z.object({
      id,
      channel: z.enum(['mail', 'webhook']),
      type: z.string(),
      status: z.enum(['pending', 'sent', 'failed']),
      attempts: z.number(),
      lastError: z.string().nullable(),
      createdAt: instant,
    }),
  ),
});

export const retryDelivery = contract({
  name: 'system.retryDelivery',
  description: 'Put a message that failed back in the outbox.',
  route: 'POST /system/deliveries/{id}/retry',
  access: 'administrator',
  input: byId,
  output: nothing,
});

export type SystemStatus = z.output<typeof getSystemStatus.output>;
export type Incident = z.output<typeof incident>;
