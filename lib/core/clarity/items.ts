import type { Candidate } from './candidates';
import { DIMENSIONS, type DimensionId } from './dimensions';
import type { FacetPlan } from './facets';
import type { Topic } from './playbook';
import type { Analysis } from './read';
import { mentionsAny } from './reading/ruled-out';
import { TABLE_COLUMNS, type PastQuestion, type Question, type Table, type TraitId } from './types';
import { STANDARD_FACETS } from './vocabulary/facets';
import { fill } from './wording';

/** A question of one story, with the facets that it answers for. */
export interface Item {
  question: Question;
  facets: FacetPlan[];
  /** What becomes of it while nobody has answered: it is asked, or a default stands in. */
  mode: 'asked' | 'assumed' | 'convention';
  /** For a convention: the team's wording, once it is confirmed. */
  teamText?: string;
  assumed?: PastQuestion['assumed'];
  background?: boolean;
  /** The trait whose edge cases it covers. */
  trait?: TraitId;
}

const OPTION_IDS = ['a', 'b', 'c', 'd'];

export function facetNamed(id: string, label: string): FacetPlan {
  const standard = Object.hasOwn(STANDARD_FACETS, id) ? STANDARD_FACETS[id] : undefined;
  return { id, dimension: id.split('.')[0] as DimensionId, label, cues: [], ...standard };
}

function tableOf({ table }: Topic, { playbooks, wording, ruledOut }: Analysis): Table | null {
  if (!table) return null;
  const usual = playbooks.flatMap(({ rows }) => rows?.[table.kind] ?? []);
  const rows = (usual.length > 0 ? usual : table.rows)
    .filter(([name], index, all) => all.findIndex((row) => row[0] === name) === index)
    .filter(([name = '']) => !mentionsAny(name, ruledOut))
    .map((row) => row.map((cell) => fill(cell, wording)));
  return rows.length > 0 ? { kind: table.kind, columns: [...TABLE_COLUMNS[table.kind]], rows } : null;
}

/** The topic in the story's words, without the options that the request rules out. Null if too little is left. */
export function questionOf({ key, topic, words, origin }: Candidate, analysis: Analysis): Question | null {
  const inWords = (text: string) => fill(text, words ?? analysis.wording);
  const isRuledOut = (text: string) =>
    origin === 'playbook' && mentionsAny(text.replace(/\{\w+\}/g, ''), analysis.ruledOut);
  const offered = topic.options.filter(([label]) => !isRuledOut(label));
  const table = tableOf(topic, analysis);
  const keepsFirst = offered[0] === topic.options[0];
  const needsFirst = topic.table || topic.risk === 'low';
  if (isRuledOut(topic.text) || offered.length < Math.min(2, topic.options.length)) return null;
  if ((topic.table && !table) || (needsFirst && !keepsFirst)) return null;
  return {
    id: key,
    label: inWords(topic.label),
    text: inWords(topic.text),
    why: inWords(topic.why),
    dimension: topic.dimension,
    facetIds: [],
    options: offered.slice(0, OPTION_IDS.length).map(([label, consequence], index) => ({
      id: OPTION_IDS[index] ?? '',
      label: inWords(label),
      consequence: inWords(consequence),
      recommended: index === 0 && keepsFirst && Boolean(topic.recommend),
    })),
    table,
    functions: topic.functions ?? DIMENSIONS[topic.dimension].functions,
    followUp: null,
    openedBy: null,
  };
}

/** A question that no topic stands behind: a member's own, or one that an earlier reading asked. */
export function itemOf(past: PastQuestion, why: string, facets: FacetPlan[]): Item {
  const { id, text, dimension, options, label = text, table = null, assumed } = past;
  const facetIds = facets.map((facet) => facet.id);
  const { functions } = DIMENSIONS[dimension];
  return {
    mode: 'asked',
    facets,
    assumed,
    question: {
      id,
      text,
      label,
      why,
      dimension,
      options,
      table,
      facetIds,
      functions,
      followUp: null,
      openedBy: null,
    },
  };
}
