import type { Complexity, ComplexityLevel } from './types';

export interface Counts {
  /** A short title for each. */
  flows: string[];
  statedFlows: string[];
  entities: number;
  integrations: number;
  /** Already from 0 to 10. */
  logic: number;
}

/** The part, from 0 to 10, for each count; past the end it is 10. */
const FLOW_OR_ENTITY_PARTS = [0, 1, 3, 5, 6, 7, 8, 9];
const INTEGRATION_PARTS = [0, 3, 5, 6, 8, 9];

const EXPECTED: Record<ComplexityLevel, Complexity['expected']> = {
  simple: { questions: [3, 8], edgeCases: [5, 7], minutes: [10, 20] },
  moderate: { questions: [8, 15], edgeCases: [8, 10], minutes: [30, 60] },
  complex: { questions: [15, 30], edgeCases: [10, 20], minutes: [60, 90] },
};

export function complexityOfParts(parts: Complexity['parts']): Omit<Complexity, 'flows' | 'statedFlows'> {
  const score = (parts.flows * 30 + parts.entities * 25 + parts.integrations * 25 + parts.logic * 20) / 10;
  const aboveSimple = score > 70 ? 'complex' : 'moderate';
  const level = score < 40 ? 'simple' : aboveSimple;
  return { score, level, parts, expected: EXPECTED[level] };
}

export function complexityOf({ flows, statedFlows, entities, integrations, logic }: Counts): Complexity {
  const parts = {
    flows: FLOW_OR_ENTITY_PARTS[flows.length] ?? 10,
    entities: FLOW_OR_ENTITY_PARTS[entities] ?? 10,
    integrations: INTEGRATION_PARTS[integrations] ?? 10,
    logic,
  };
  return { ...complexityOfParts(parts), flows, statedFlows };
}
