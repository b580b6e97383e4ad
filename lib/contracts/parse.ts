import type { z } from 'zod';
import { fieldName } from '@/lib/core/field-name';
import { Problem } from '@/lib/core/problem';
import { listOf } from '@/lib/core/text';

const MOST_ERRORS = 5;

/** Words that follow a field's name, in place of zod's own. */
const phrase: z.core.$ZodErrorMap = (issue) => {
  if (issue.input === undefined) return 'is required';
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${/^[aeiou]/.test(issue.expected) ? 'an' : 'a'} ${issue.expected}`;
    case 'invalid_value':
      return `must be ${listOf(issue.values.map(String), 'or')}`;
    case 'too_small':
      return issue.minimum === 1 && issue.origin !== 'number'
        ? 'must not be empty'
        : `must be at least ${issue.minimum}${unitOf(issue.origin)}`;
    case 'too_big':
      return `must be at most ${issue.maximum}${unitOf(issue.origin)}`;
    case 'invalid_format':
      return `is not a valid ${issue.format}`;
    default:
      return undefined;
  }
};

function unitOf(origin: string): string {
  return { string: ' characters', array: ' items' }[origin] ?? '';
}

/** Parses input, or refuses it with a sentence for each field that is wrong. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input, { error: phrase });
  if (result.success) return result.data;

  const errors: Record<string, string> = {};
  for (const { path, message } of result.error.issues.slice(0, MOST_ERRORS)) {
    const field = path.join('.') || 'input';
    // A message in capitals is a whole sentence already.
    errors[field] ??= /^[A-Z]/.test(message) ? message : `The ${fieldName(field)} ${message}.`;
  }
  throw new Problem('invalid', Object.values(errors).join(' '), errors);
}
