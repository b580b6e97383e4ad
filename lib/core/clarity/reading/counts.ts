import { capitalize } from '@/lib/core/text';
import { sumOf } from '../../numbers';
import type { Counts } from '../complexity';
import { countMatches, matches, type Cue } from '../cues';
import type { Playbook } from '../playbook';
import { ENTITIES, SERVICES } from '../vocabulary/names';
import { BUILDING_VERBS, VERBS } from '../vocabulary/verbs';
import { singular } from '../words';
import { userStory, type Clause } from './clause';
import type { Passage } from './passages';
import { nounPhrase, textOf, wordAt } from './phrases';
import { objectAfter, verbPhrase } from './verb-phrases';
import { request } from './request';

const LOGIC_LEVELS: [level: number, cue: Cue][] = [
  [
    9,
    'algorithm|machine learning|recommendation engine|access matrix|permission matrix|rbac|fraud|conflict resolution|route optimization',
  ],
  [
    6,
    'calculate|calculation|formula|workflow|approval|prorate|proration|tax|discount|commission|forecast|reconcile|state machine',
  ],
  [3, 'validate|validation|verify|must be|at least|at most|unique|reject|only if'],
];
const MOST_PASSAGES_PARSED = 1000;
const MOST_FLOWS = 12;

/** The actions of one sentence: three for "create, edit and delete invoices". */
function actionsOf({ tokens }: Passage, clause: Clause): string[] {
  if (!clause.verb) return [];
  const goal = tokens.findIndex(({ lower }) => lower === 'so' || lower === 'because');
  const starts = [clause.verb.from];
  for (
    let index = clause.verb.to;
    index < (goal < 0 ? tokens.length : goal) && starts.length < MOST_FLOWS;
    index++
  ) {
    if (/^(?:,|and|or)$/.test(wordAt(tokens, index - 1)) && VERBS.has(wordAt(tokens, index)))
      starts.push(index);
  }
  return starts.flatMap((start) => {
    const verb = verbPhrase(tokens, start);
    const object = verb && objectAfter(tokens, verb.to);
    if (!verb || (!object && start !== starts[0])) return [];
    return [capitalize([verb, object].flatMap((range) => (range ? textOf(tokens, range) : [])).join(' '))];
  });
}

/** The features in "a shop with search, payments and reviews". */
function listedFeatures({ tokens }: Passage, clause: Clause): string[] {
  const end = clause.object?.to ?? 0;
  if (!BUILDING_VERBS.has(wordAt(tokens, clause.verb?.from ?? -1)) || clause.form !== 'order') return [];
  const items = tokens.slice(end, end + 80).flatMap(({ lower }, index) => {
    const item = /^(?:with|including|,|:|and)$/.test(lower) ? nounPhrase(tokens, end + index + 1) : null;
    return item ? [capitalize(textOf(tokens, item))] : [];
  });
  return items.length >= 3 ? items : [];
}

function flowsOf(passages: readonly Passage[]): string[] {
  const headed = passages.flatMap(({ kind, text }) => {
    const title =
      kind === 'heading' && /^(?:user story|requirement|use case) \d{1,3} ?[:–-] ([^(]+)/i.exec(text)?.[1];
    return title ? [title.trim()] : [];
  });
  if (headed.length > 1) return headed;
  return passages.slice(0, MOST_PASSAGES_PARSED).flatMap((passage, index) => {
    const isDetail = ['#criteria', '#steps', '#reproduce', '#tests', '#edge', '#errors'].some((mark) =>
      passage.terms.has(mark),
    );
    if (passage.kind !== 'sentence' || isDetail) return [];
    const clause = userStory(passage.tokens) ?? request(passage.tokens);
    if (!clause || (clause.form !== 'story' && index > 0)) return [];
    const features = listedFeatures(passage, clause);
    return features.length > 0 ? features : actionsOf(passage, clause);
  });
}

function distinctWords(passages: readonly Passage[], known: ReadonlySet<string>): number {
  const words = passages.flatMap(({ tokens }) =>
    tokens.map(({ lower }) => (known.has(lower) ? lower : singular(lower))),
  );
  return new Set(words.filter((word) => known.has(word))).size;
}

function logicOf(passages: readonly Passage[]): number {
  for (const [level, cue] of LOGIC_LEVELS) {
    const mentions = sumOf(passages, ({ terms }) => countMatches(terms, cue));
    if (mentions > 0) return Math.min(10, level + Math.min(2, Math.floor(mentions / 2)));
  }
  return 1;
}

export function countsOf(passages: readonly Passage[], playbooks: readonly Playbook[]): Counts {
  const prose = passages.filter(({ kind, terms }) => kind !== 'code' && !matches(terms, ['#excluded']));
  const implied = playbooks.map(({ implies }) => implies ?? {});
  const total = (part: 'entities' | 'integrations') => sumOf(implied, (each) => each[part] ?? 0);
  const stated = [...new Set(flowsOf(prose))].slice(0, MOST_FLOWS);
  const usual = implied.flatMap(({ flows }) => flows ?? []);
  const flows = usual.length > stated.length ? usual : stated;
  return {
    flows: flows.length > 0 ? flows : ['The request as a whole'],
    statedFlows: stated,
    entities: Math.max(1, total('entities'), distinctWords(prose, ENTITIES)),
    integrations: Math.max(total('integrations'), distinctWords(prose, SERVICES)),
    logic: Math.max(...implied.map(({ logic = 0 }) => logic), logicOf(prose)),
  };
}

/** Answers add the services that they name, and the new actions that they ask for with "also". */
export function grownCounts(
  counts: Counts,
  request: readonly Passage[],
  answers: readonly Passage[],
): Counts {
  const additions = answers.filter(({ terms }) =>
    matches(terms, ['also|as well|in addition|additionally|plus']),
  );
  const added = (passages: readonly Passage[], known: ReadonlySet<string>) =>
    distinctWords([...request, ...passages], known) - distinctWords(request, known);
  return {
    statedFlows: counts.statedFlows,
    flows: [...new Set([...counts.flows, ...additions.flatMap((passage) => flowsOf([passage]))])].slice(
      0,
      MOST_FLOWS,
    ),
    entities: counts.entities + (additions.length > 0 ? added(additions, ENTITIES) : 0),
    integrations: Math.max(counts.integrations, distinctWords([...request, ...answers], SERVICES)),
    logic: Math.max(counts.logic, logicOf(additions)),
  };
}
