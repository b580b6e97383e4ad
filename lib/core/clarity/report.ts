import { listOf, plural } from '@/lib/core/text';
import { BAND_LABELS, DIMENSIONS } from './dimensions';
import { chooseRound } from './round';
import type { Assessment, Question, Reading } from './types';

/** An assessment as the command line and agents get it. Its questions are the first round. */
export type ClarityReport = Pick<
  Reading,
  'type' | 'surface' | 'parts' | 'constraints' | 'vagueTerms' | 'playbooks' | 'note'
> &
  Pick<
    Assessment,
    | 'score'
    | 'band'
    | 'dimensions'
    | 'blockers'
    | 'traits'
    | 'complexity'
    | 'questions'
    | 'assumptions'
    | 'conventions'
    | 'facets'
  >;

export function reportOf(assessment: Assessment): ClarityReport {
  const { score, band, dimensions, blockers, traits, complexity, assumptions, conventions, facets } =
    assessment;
  const { type, surface, parts, constraints, vagueTerms, playbooks, note } = assessment.reading;
  const questions = chooseRound(assessment.questions);
  return {
    score,
    band,
    dimensions,
    blockers,
    type,
    surface,
    parts,
    traits,
    vagueTerms,
    complexity,
    questions,
    assumptions,
    conventions,
    constraints,
    playbooks,
    facets,
    note,
  };
}

function questionLines({ text, dimension, options, table }: Question, index: number): string[] {
  return [
    '',
    `${index + 1}. ${text} [${DIMENSIONS[dimension].label}]`,
    ...(table?.rows.map((row) => `   | ${row.join(' | ')}`) ?? []),
    ...options.map(
      ({ id, label, recommended }) => `   ${id}) ${label}${recommended ? ' (recommended)' : ''}`,
    ),
  ];
}

export function reportText(report: ClarityReport): string {
  const { score, band, type, complexity, parts, traits, vagueTerms, questions, assumptions } = report;
  const facts = Object.entries({
    Type: `${type}, ${complexity.level} (complexity ${complexity.score})`,
    Surface: report.surface,
    Actor: parts.actor,
    Action: parts.action,
    Object: parts.object,
    Goal: parts.goal,
    Traits: traits.join(', '),
    Vague: listOf([...new Set(vagueTerms.map(({ term }) => `“${term}”`))]),
    Note: report.note,
  });
  return [
    `Clarity ${score} of 100: ${BAND_LABELS[band].toLowerCase()}`,
    '',
    ...facts.flatMap(([name, value]) => (value ? `${name.padEnd(8)}${value}` : [])),
    '',
    ...report.dimensions.map(
      (each) =>
        `${each.label.padEnd(16)}${each.score.toFixed(1).padStart(4)}${each.blocking ? `  blocks under ${each.blocksUnder}` : ''}`,
    ),
    ...questions.flatMap(questionLines),
    ...(assumptions.length > 0 ? ['', `${plural(assumptions.length, 'assumption')} to confirm:`] : []),
    ...assumptions.map(({ label, text }) => `- ${label}: ${text.replaceAll('\n', '\n  ')}`),
  ].join('\n');
}
