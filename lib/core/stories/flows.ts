import { FUNCTION_WORDS } from '../language/function-words';
import { splitWords } from '../language/tokens';
import { capitalize, excerpt } from '../text';

export function contentStems(text: string): Set<string> {
  return new Set(
    splitWords(text).flatMap(({ text: word, stem }) => (FUNCTION_WORDS.has(word) ? [] : [stem])),
  );
}

/** Finds which of some texts another is about, by the words that not all of them have. Null if it has none. */
export function nearestOf(candidates: string[]): (text: string) => number | null {
  const stems = candidates.map(contentStems);
  const telling = stems.map((own) => [...own].filter((stem) => stems.some((other) => !other.has(stem))));
  return (text) => {
    const words = contentStems(text);
    const shared = telling.map((own) => own.filter((stem) => words.has(stem)).length);
    const most = Math.max(0, ...shared);
    return most > 0 ? shared.indexOf(most) : null;
  };
}

/** The sentences and lines of a text, as written. */
export function sentencesOf(text: string): string[] {
  return text
    .split(/\n|(?<=[\p{L}\d)%]{2}[.!?]["”]?)(?<!\b(?:Dr|Mrs?|Ms|vs|No)\.) +(?=[\p{Lu}\d])/u)
    .map((sentence) => sentence.trim())
    .filter((sentence) => /[\p{L}\d]/u.test(sentence));
}

/**
 * Deals sentences out to a story's flows. One that names no flow goes where the one before it went, and one that
 * names several is cut between its clauses.
 */
export function sentencesByFlow(sentences: string[], flows: string[]): string[][] {
  const nearest = nearestOf(flows);
  const dealt = flows.map((): string[] => []);
  let current = 0;
  for (const piece of sentences.flatMap((sentence) => cutAtFlows(sentence, flows))) {
    // "Sign up" and "sign in" differ only in a word that `nearest` leaves out.
    const named = flows.filter((flow) =>
      piece.toLowerCase().includes(flow.toLowerCase().split(' ', 2).join(' ')),
    );
    current = named.length === 1 ? flows.indexOf(named[0] ?? '') : (nearest(piece) ?? current);
    dealt[current]?.push(piece);
  }
  return dealt;
}

/** A flow in the requester's own words, from its verb on. */
export function titleOfFlow(flow: string, [first = '']: string[], otherwise = flow): string {
  const verb = splitWords(first).find(({ stem }) => stem === splitWords(flow)[0]?.stem);
  const isImperative = verb?.text === splitWords(flow)[0]?.text;
  const phrase = verb && isImperative ? first.slice(verb.start) : otherwise;
  // "See" and "Have several links" say nothing without the rest of their sentence.
  const words = splitWords(phrase);
  const standsAlone = words.length > 1 && !FUNCTION_WORDS.has(words[0]?.text ?? '');
  return capitalize(excerpt((standsAlone ? phrase : first || phrase).replace(/\.$/, ''), 80));
}

/** A new piece starts at each clause that holds a flow's verb. One that starts with the verb gets the sentence's subject. */
export function cutAtFlows(sentence: string, flows: string[]): string[] {
  const verbs = flows.map((flow) => splitWords(flow)[0]?.stem);
  const verbAt = (text: string) => splitWords(text).find(({ stem }) => verbs.includes(stem))?.start;
  const subject = sentence.slice(0, verbAt(sentence));
  const pieces: string[] = [];
  for (const clause of sentence.split(/(?=,? and |[,;] )(?<!,)/)) {
    const last = pieces.at(-1);
    const words = clause.replace(/^(?:,? and|[,;]) /, '');
    if (last === undefined) pieces.push(clause);
    else if (verbAt(last) === undefined || verbAt(words) === undefined) pieces.splice(-1, 1, last + clause);
    else pieces.push(verbAt(words) === 0 ? subject + words : words);
  }
  return pieces;
}
