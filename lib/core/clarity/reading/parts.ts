import { matches } from '../cues';
import type { ReadPassage } from './stance';
import type { Parts } from '../types';
import { isAdverb } from '../words';
import type { Token } from '../../language/tokens';
import { userStory, type Clause } from './clause';
import type { Passage } from './passages';
import { textOf, wordAt, type Range } from './phrases';
import { request } from './request';

/** The sentence that says what is wanted. */
export interface MainSentence {
  passage: Passage;
  clause: Clause;
}

const SENTENCES_TRIED = 12;

/** Higher for a sentence that names more, and for one that asks rather than describes. */
function completeness({ form, actor, verb, object }: Clause): number {
  if (!verb) return 0;
  return (form === 'report' ? 1 : 2) + (actor ? 0.5 : 0) + (object ? 0.25 : 0);
}

/** A specification of many stories is about whom most of them are for. */
function ofCommonestActor(stories: readonly MainSentence[]): MainSentence | null {
  const actors = stories.map(({ passage, clause }) =>
    clause.actor ? textOf(passage.tokens, clause.actor).toLowerCase() : '',
  );
  const counts = new Map<string, number>();
  for (const actor of actors) counts.set(actor, (counts.get(actor) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return stories[actors.findIndex((actor) => counts.get(actor) === most)] ?? null;
}

/** An "As a…" sentence; else the opening, unless a later sentence says more clearly what is asked. */
export function mainSentence(passages: readonly ReadPassage[], isReport: boolean): MainSentence | null {
  const prose = passages.filter(
    ({ kind, stance, terms }) =>
      kind !== 'code' && kind !== 'row' && stance !== 'aside' && !matches(terms, ['#section|#environment']),
  );
  const stories = prose.flatMap((passage) => {
    const clause = userStory(passage.tokens);
    return clause ? [{ passage, clause }] : [];
  });
  if (stories.length > 0) return ofCommonestActor(stories);
  const wanted = isReport ? [] : prose.filter(({ stance }) => stance === 'wanted');
  const candidates = (wanted.length > 0 ? wanted : prose)
    .filter((passage) => passage.kind === 'sentence' || passage === prose[0])
    .slice(0, SENTENCES_TRIED)
    .flatMap((passage) => {
      const clause = request(passage.tokens);
      return clause ? [{ passage, clause }] : [];
    });
  const asking = candidates.find(({ clause }) => completeness(clause) >= (isReport ? 0 : 2));
  const scenario = candidates.find(
    ({ passage, clause }) => wordAt(passage.tokens, 0) === 'given' && clause.actor,
  );
  if (scenario && !isReport && !asking?.clause.actor) return scenario;
  return asking ?? candidates.find(({ clause }) => clause.verb) ?? candidates[0] ?? null;
}

/** The verb with the words that belong to it: "quickly find", "be notified", "would like". */
function wholeVerb(tokens: readonly Token[], verb: Range): Range {
  let { from, to } = verb;
  const belongs = (word: string) => isAdverb(word) && !/^(?:not|also|then|just|again|now|first)$/.test(word);
  const before = wordAt(tokens, from - 1);
  const hasSubject = tokens.slice(0, from).some(({ lower }) => lower === 'i');
  if ((before === 'would' && wordAt(tokens, from) === 'like') || (before === 'be' && hasSubject)) from--;
  else if (belongs(before)) from--;
  else if (hasSubject && belongs(wordAt(tokens, to)) && !/ed$/.test(wordAt(tokens, to + 1))) to++;
  return { from, to };
}

/** "view" for "view/edit". Short names such as "CI/CD" and paths stay whole. */
function firstAlternative(text: string): string {
  return /^([\p{L} -]*\p{Ll}{3})\/\p{L}{3,}$/u.exec(text)?.[1] ?? text;
}

const GOAL_MARKERS = [['so', 'that'], ['in', 'order', 'to'], ['so', 'as', 'to'], ['so'], ['because']];

function goalOf(tokens: readonly Token[]): string | null {
  for (const marker of GOAL_MARKERS) {
    const start = tokens.findIndex((_, at) =>
      marker.every((word, step) => wordAt(tokens, at + step) === word),
    );
    if (start < 0 || /^(?:on|far|many|much|slow|long)$/.test(wordAt(tokens, start + marker.length))) continue;
    const comma = start === 0 ? tokens.findIndex(({ lower }) => lower === ',' || lower === 'as') : -1;
    const to = comma > 0 ? comma : tokens.findLastIndex(({ text }) => !/^[.!,;]$/.test(text)) + 1;
    return textOf(tokens, { from: start + marker.length, to }) || null;
  }
  return null;
}

export function partsOf(main: MainSentence | null): Parts {
  if (!main) return { actor: null, action: null, object: null, goal: null };
  const { tokens } = main.passage;
  const { actor, verb, object } = main.clause;
  return {
    actor: actor && textOf(tokens, actor),
    action: verb && firstAlternative(textOf(tokens, wholeVerb(tokens, verb))),
    object: object && firstAlternative(textOf(tokens, object)),
    goal: goalOf(tokens),
  };
}
