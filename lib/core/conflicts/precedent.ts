import { stem } from '../language/stem';
import { readMeaning } from './meaning/read';

const SHARED_TERMS = 0.75;

/** What a question is about, for `asksTheSame`. */
export function subjectOf(question: string): string[] {
  const opening = /\b(?:who|when|where|how (?:long|many|much|often))\b/i.exec(question)?.[0].toLowerCase();
  return [...readMeaning(question).terms.keys(), ...(opening ? [opening] : [])];
}

export function asksTheSame(a: string[], b: string[]): boolean {
  const shared = a.filter((term) => b.includes(term)).length;
  return shared > 0 && shared / Math.max(a.length, b.length) >= SHARED_TERMS;
}

/** What every form of each searched word begins with: "policies" finds "policy". */
export function searchStems(query: string): string[] {
  return (query.match(/[\p{L}\d][\p{L}\d-]*/gu) ?? []).map((word) => {
    const start = /^[a-z]{4,}$/i.test(word) ? stem(word.toLowerCase()).replace(/[ey]$/, '') : word;
    return word.toLowerCase().startsWith(start) ? start : word;
  });
}
