import { capitalize } from '@/lib/core/text';
import type { DimensionId } from './dimensions';
import { rowsInWords } from './judge';
import type { Analysis } from './read';
import type { Outcome } from './settle';
import {
  TABLE_COLUMNS,
  type Scenario,
  type Source,
  type Statement,
  type StoryContent,
  type Table,
  type TableKind,
} from './types';

const STEP_FACETS = ['action.steps', 'action.bug_steps'];
const FEWEST_SCENARIOS = 2;

const withoutStop = (text: string) => text.trim().replace(/[.,;]$/, '');
const inSentence = (text: string) =>
  withoutStop(text).replace(/^\p{Lu}(?=\p{Ll}| )/u, (first) => first.toLowerCase());

function wordsOf(source: Source, { passages }: Analysis): string {
  return source.kind === 'passage'
    ? (passages.find(({ start }) => start === source.start)?.text ?? source.text)
    : source.text;
}

const isWanted = (source: Source, { passages }: Analysis) =>
  passages.some(({ start, stance }) => 'start' in source && start === source.start && stance === 'wanted');

type Placed = Statement & { dimension: DimensionId };

/** The request's words on each facet. */
function quotesOf({ item, evidence }: Outcome, analysis: Analysis): Placed[] {
  return item.facets.flatMap(({ id, dimension, label }) => {
    const { credit = 0, sources = [] } = evidence.get(id) ?? {};
    return sources
      .filter(({ kind }) => kind === 'passage' && credit === 1)
      .map((source): Placed => {
        const words = wordsOf(source, analysis);
        const text = id === 'actor.role' ? capitalize(analysis.reading.parts.actor ?? words) : words;
        return {
          label,
          text,
          facetId: id,
          source: 'passage',
          dimension,
          ...((item.background || !isWanted(source, analysis)) && { background: true }),
        };
      });
  });
}

/** What was answered or assumed, once in each dimension that it bears on. A table is stated only by its notes. */
function answersOf({ item, question, given, assumption, rows }: Outcome): Placed[] {
  const isAssumed = assumption?.status === 'confirmed';
  const said = [
    ...(isAssumed ? [assumption.text] : []),
    ...(given ? [given.judgement.statement, ...(given.answer.alongside ?? [])] : []),
  ];
  const texts = said
    .map((text) => (question.table ? text.replace(rowsInWords(rows), '') : text).trim())
    .filter(Boolean);
  const isDismissed = given?.judgement.kind === 'not_applicable';
  const answered = isDismissed ? 'not_applicable' : 'answer';
  const isBackground = item.background || (!isAssumed && given?.judgement.credit !== 1);
  const places = item.facets.filter(
    ({ dimension }, index) => item.facets.findIndex((each) => each.dimension === dimension) === index,
  );
  return places.flatMap(({ id, dimension }, index) => {
    const place = { facetId: id, dimension, source: given ? answered : 'assumption' } as const;
    const reason = index === 0 && given?.answer.reason;
    return [
      ...texts.map((text): Placed => ({
        ...place,
        label: question.label,
        text,
        ...(isBackground && { background: true }),
      })),
      ...(reason
        ? [{ ...place, label: `${question.label}, why`, text: reason, background: true as const }]
        : []),
    ];
  });
}

function scenarioIn(text: string): Scenario[] {
  const [given = -1, when = -1, then = -1] = [/\bgiven\b/i, /\bwhen\b/i, /\bthen\b/i].map((word) =>
    text.search(word),
  );
  if (when < 0 || then < when || given > when) return [];
  const context = given < 0 ? 'the feature is in use' : text.slice(given + 5, when);
  return [
    {
      given: withoutStop(context),
      when: withoutStop(text.slice(when + 4, then)),
      then: withoutStop(text.slice(then + 4)),
    },
  ];
}

/** Only a new line starts a new step: where a sentence ends is too easily mistaken. */
function stepsIn({ text }: Statement): string[] {
  return text
    .split('\n')
    .map((step) => step.replace(/^\s*(?:\d{1,2}[.)]|[-*]) /, '').trim())
    .filter(Boolean);
}

/** Sorts what is settled into the sections of the document. */
export function contentOf(outcomes: readonly Outcome[], analysis: Analysis): StoryContent {
  const { anActor, theActor, acts, subject } = analysis.wording;
  const quotes = outcomes
    .flatMap((outcome) => quotesOf(outcome, analysis))
    .filter(
      (each, index, all) =>
        all.findIndex(({ text, dimension }) => text === each.text && dimension === each.dimension) === index,
    );
  const all = [...quotes, ...outcomes.flatMap(answersOf)];
  const section = (wanted: DimensionId): Statement[] =>
    all.flatMap(({ dimension, ...statement }) => (dimension === wanted ? [statement] : []));
  const table = (kind: TableKind): Table => ({
    kind,
    columns: [...TABLE_COLUMNS[kind]],
    rows: outcomes.flatMap(({ question, rows }) => (question.table?.kind === kind ? rows : [])),
  });

  const isStep = ({ facetId, label, source }: Statement) =>
    STEP_FACETS.includes(facetId) && source !== 'not_applicable' && !label.endsWith(', why');
  const isCriterion = ({ facetId, source, background }: Statement) =>
    facetId === 'acceptance.criteria' && source !== 'not_applicable' && !background;
  const errors = { table: table('errors'), notes: section('error_handling') };
  const rules = section('business_rules');
  const edgeCases = [
    ...section('edge_cases'),
    ...table('edge_cases').rows.map(([label = '', text = '']): Statement => ({
      label,
      text,
      facetId: 'edge_cases.table',
      source: 'answer',
    })),
  ];
  const hasActor = analysis.headline.has('#actor');
  const when = hasActor ? `${theActor} ${acts}` : `the work on ${subject} is checked`;
  const written = section('acceptance').filter(isCriterion);
  const agreed = table('criteria').rows.map(([given = '', action = '', then = '']) => ({
    given,
    when: action,
    then,
  }));
  const failures = errors.table.rows.map(([failure = '', message = '', recovery = '']) => ({
    given: inSentence(failure),
    when,
    then: `the message is “${message}”, and ${inSentence(recovery)}`,
  }));
  const scenarios = [...agreed, ...written.flatMap(({ text }) => scenarioIn(text)), ...failures];
  const binds = ({ background, source }: Statement) => !background && source !== 'not_applicable';
  const conventions = outcomes.flatMap(({ convention }) =>
    convention?.status === 'confirmed'
      ? [{ id: convention.id, label: convention.label, text: convention.text }]
      : [],
  );
  const binding = [
    ...section('output'),
    ...rules,
    ...errors.notes,
    ...edgeCases,
    ...section('input'),
    ...section('action'),
    ...section('acceptance'),
  ].filter(binds);
  const spare = [...binding, ...conventions.map((each) => ({ ...each, facetId: '' }))].map(
    ({ label, text, facetId }) => ({
      given:
        facetId.startsWith('output') && hasActor ? `${anActor} who is allowed to` : `the case “${label}”`,
      when,
      then: inSentence(text),
      standIn: true as const,
    }),
  );
  const isDecided = ({ source, background }: Statement) => source === 'answer' && !background;
  const asCriteria = (statements: Statement[]) =>
    statements.filter(isDecided).map(({ label, text }) => `${label}: ${text}`);
  const criteria = [
    ...new Set([
      ...written.map(({ text }) => text),
      ...[...agreed, ...failures].map(
        (each) => `Given ${each.given}, when ${each.when}, then ${withoutStop(each.then)}.`,
      ),
      ...asCriteria([...rules, ...section('output'), ...errors.notes]),
    ]),
  ];

  return {
    requested: analysis.statements
      .filter(({ kind, stance }) => kind === 'sentence' && stance === 'wanted')
      .map(({ text }) => text),
    conventions,
    actors: section('actor'),
    steps: [
      ...table('steps').rows.map(([step = '']) => step),
      ...section('action').filter(isStep).flatMap(stepsIn),
    ],
    action: section('action').filter((statement) => !isStep(statement)),
    inputs: { table: table('fields'), notes: section('input') },
    output: section('output'),
    errors,
    rules,
    edgeCases,
    criteria: criteria.length > 0 ? criteria : asCriteria(binding),
    acceptance: section('acceptance').filter((statement) => !isCriterion(statement)),
    scenarios: [...scenarios, ...spare.slice(0, Math.max(0, FEWEST_SCENARIOS - scenarios.length))],
    dependencies: section('dependencies'),
    constraints: section('technical'),
  };
}
