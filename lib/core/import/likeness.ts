import { FUNCTION_WORDS } from '../language/function-words';
import { stem } from '../language/stem';

const COMPARED_LENGTH = 5000;
/** "Export invoices as a user" and "Export orders as a user" must stay below it. */
const LEAST_SHARED = 0.7;

function contentWords(text: string): Set<string> {
  const words =
    text
      .slice(0, COMPARED_LENGTH)
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? [];
  return new Set(words.filter((word) => !FUNCTION_WORDS.has(word)).map((word) => stem(word)));
}

/** Whether one text is plainly an edit of the other: it only adds or only drops words, or keeps most of them. */
export function isAlike(before: string, after: string): boolean {
  const [old, fresh] = [contentWords(before), contentWords(after)];
  const shared = [...old].filter((word) => fresh.has(word)).length;
  return (
    shared > 0 &&
    (shared === Math.min(old.size, fresh.size) || shared / (old.size + fresh.size - shared) >= LEAST_SHARED)
  );
}
