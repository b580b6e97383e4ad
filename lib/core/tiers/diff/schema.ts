import { z } from 'zod';
import { TIERS } from '../tier';
import { DIFF_RULE_IDS, EDITS, TRAITS, type DiffFinding, type FileReading } from './finding';

const rule = z.enum(DIFF_RULE_IDS);

export const fileReadingSchema = z.object({
  edit: z.enum(EDITS).optional(),
  findings: z
    .array(z.object({ rule, line: z.int().min(1), name: z.string().max(100).optional() }))
    .max(100)
    .optional(),
  traits: z.array(z.enum(TRAITS)).max(TRAITS.length).optional(),
}) satisfies z.ZodType<FileReading>;

export const diffFindingSchema = z.object({
  rule,
  file: z.string(),
  line: z.int(),
  message: z.string(),
  floor: z.enum(TIERS),
}) satisfies z.ZodType<DiffFinding>;
