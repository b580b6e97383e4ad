import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { MODEL_APIS, type ModelJob } from '@/lib/core/model/jobs';
import type { ProposalKind, Said } from '@/lib/core/model/proposal';
import { json, teamId, teamRecord } from './columns';

export const modelConnections = sqliteTable('model_connections', {
  teamId: teamId().primaryKey(),
  api: text({ enum: MODEL_APIS }).notNull(),
  url: text().notNull(),
  model: text().notNull(),
  encryptedKey: text(),
  jobs: json<ModelJob[]>().notNull(),
  monthlyTokens: integer().notNull(),
  timeoutSeconds: integer().notNull(),
  version: integer().notNull(),
});

/** One call of the team's model: what it said, or why it said nothing. */
export const modelProposals = sqliteTable(
  'model_proposals',
  {
    ...teamRecord('MP'),
    kind: text().$type<ProposalKind | 'test'>().notNull(),
    /** 0 where a stored reply served. */
    tokens: integer().notNull(),
    subjectId: text().notNull(),
    /** The task, story, conflict or plan that shows it. */
    pageId: text().notNull(),
    model: text().notNull(),
    promptVersion: text().notNull(),
    inputHash: text().notNull(),
    failure: text(),
    /** Null after a failure, and where the subject changed while the model was reading it. */
    said: json<Said>(),
    /** As the model gave it, for when the same input comes again. */
    reply: json<unknown>(),
  },
  (table) => [
    index('model_proposals_by_time').on(table.teamId, table.createdAt, table.kind, table.tokens),
    index('model_proposals_by_page').on(table.pageId),
    index('model_proposals_by_input').on(table.inputHash),
  ],
);

export type ModelConnection = typeof modelConnections.$inferSelect;
export type ModelProposal = typeof modelProposals.$inferSelect;
