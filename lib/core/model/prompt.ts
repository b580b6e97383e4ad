import { z } from 'zod';
import { maskSecrets } from '../secrets';
import { excerpt, withoutControls } from '../text';

/** One thing that a model can be asked. Its words are in `prompts/NAME.md`. */
export interface Prompt<Data = unknown, Reply = unknown> {
  name: string;
  reply: z.ZodType<Reply>;
  /** Shown to an owner who wants to see what would be sent. */
  example: Data;
}

/** A limit guides the model. A reply past it is shortened, not thrown away, since it has been paid for. */
export const sentence = (maxLength = 300) =>
  z
    .string()
    .overwrite((text) => excerpt(maskSecrets(withoutControls(text)), maxLength))
    .meta({ maxLength });

export const listUpTo = <Item extends z.ZodType>(maxItems: number, item: Item) =>
  z
    .array(item)
    .overwrite((items) => items.slice(0, maxItems))
    .meta({ maxItems });

export const quoteField = z.string().meta({ maxLength: 500 });

/** The text's own passage for a model's quote, or null if it has none. Only white space may differ. */
export function findQuote(text: string, quote: string): string | null {
  const words = quote.trim().split(/\s+/);
  if (words.join('').length < 2 || quote.length > text.length * 2) return null;
  const pattern = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('\\s+');
  return new RegExp(pattern).exec(text)?.[0] ?? null;
}
