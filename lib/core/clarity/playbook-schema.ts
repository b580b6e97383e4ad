import { z } from 'zod';
import { DIMENSION_IDS, STAKEHOLDER_FUNCTIONS } from './dimensions';
import type { Playbook } from './playbook';
import { STANDING_TOPICS, SURFACES, TABLE_COLUMNS, TRAIT_IDS, type TableKind } from './types';
import { STANDARD_FACETS } from './vocabulary/facets';
import { SLOTS } from './wording';

const RESERVED_IDS = ['general', 'edge', 'vague', 'bug', 'research', 'refactoring'];
const FACET_IDS = ['edge_cases.*', ...Object.keys(STANDARD_FACETS)];
const SLOT_NAMES = new Set(SLOTS.map((slot) => slot.toLowerCase()));

const id = z
  .string()
  .regex(/^[a-z][a-z0-9_]{0,39}$/, 'Use up to 40 lower-case letters, digits and underscores.');
const words = z
  .string()
  .trim()
  .min(1)
  .max(500)
  .refine(
    (text) => [...text.matchAll(/\{(\w+)\}/g)].every(([, name = '']) => SLOT_NAMES.has(name.toLowerCase())),
    `Braces may hold only ${SLOTS.join(', ')}.`,
  );
const cues = z.array(z.string().trim().min(1).max(1000)).max(20);
const rows = z.array(z.array(words).min(1).max(6)).max(20);
const tableKind = z.enum(Object.keys(TABLE_COLUMNS) as TableKind[]);
const fitsColumns = (kind: TableKind, given: string[][] = []) =>
  given.every((row) => row.length === TABLE_COLUMNS[kind].length);
const ROW_WIDTH = 'Each row needs one cell for each column of its table.';
const surfaces = z.array(z.enum(SURFACES)).min(1).optional();
const part = z.number().int().min(0).max(10).optional();

const topicSchema = z.strictObject({
  id,
  dimension: z.enum(DIMENSION_IDS),
  label: words,
  text: words,
  why: words,
  options: z
    .array(z.tuple([words, words]))
    .min(2)
    .max(4),
  risk: z.enum(['high', 'medium', 'low']).optional(),
  settles: z.array(z.enum(FACET_IDS)).min(1).optional(),
  cues: cues.optional(),
  when: cues.optional(),
  unless: cues.optional(),
  surfaces,
  recommend: z.boolean().optional(),
  table: z
    .strictObject({ kind: tableKind, rows: rows.min(1) })
    .refine((table) => fitsColumns(table.kind, table.rows), ROW_WIDTH)
    .optional(),
  functions: z.array(z.enum(STAKEHOLDER_FUNCTIONS)).optional(),
  standing: z.enum(Object.keys(STANDING_TOPICS) as (keyof typeof STANDING_TOPICS)[]).optional(),
});

/** A team's own playbook. One with the id of a built-in playbook replaces it. */
export const playbookSchema = z.strictObject({
  id: id.refine((value) => !RESERVED_IDS.includes(value), 'That id is taken by the standard questions.'),
  name: words,
  cues,
  surfaces,
  verbs: z.array(z.string().trim().toLowerCase().min(1).max(40)).max(40).optional(),
  act: words.optional(),
  actor: words.optional(),
  traits: z.array(z.enum(TRAIT_IDS)).optional(),
  implies: z
    .strictObject({
      flows: z.array(words).max(12).optional(),
      entities: part,
      integrations: part,
      logic: part,
    })
    .optional(),
  rows: z
    .partialRecord(tableKind, rows)
    .refine((tables) => tableKind.options.every((kind) => fitsColumns(kind, tables[kind])), ROW_WIDTH)
    .optional(),
  topics: z
    .array(topicSchema)
    .min(1)
    .max(20)
    .refine(
      (topics) => new Set(topics.map((topic) => topic.id)).size === topics.length,
      'Two topics have the same id.',
    ),
}) satisfies z.ZodType<Playbook>;
