import type { Graph } from './graph';
import type { Gate, Step } from './plan';
import type { GateClass } from './vocabulary';

type Classifiable = Pick<Step, 'key' | 'reversible'> & Partial<Pick<Step, 'reclassified'>>;
export type GateOutline = Pick<Gate, 'key' | 'stepKeys' | 'kind'>;

interface Candidate extends GateOutline {
  reversible: boolean;
  batch: number;
  dependents: number;
}

const MANY_DEPENDENTS = 2;

export function computedClass({ key, reversible }: Classifiable, graph: Graph): GateClass {
  const farReaching = graph.dependentCount(key) >= MANY_DEPENDENTS;
  if (reversible) return farReaching ? 'optional' : 'none';
  return farReaching ? 'must' : 'optional';
}

export function gateClass(step: Classifiable, graph: Graph): GateClass {
  return step.reclassified?.to ?? computedClass(step, graph);
}

/**
 * The plan's gates, brought as near to the budget as optional gates allow. A step that is classed
 * `optional` and is under none of them is a notification.
 */
export function layOutGates(steps: readonly Classifiable[], graph: Graph, budget: number): GateOutline[] {
  const gates = new Set(steps.flatMap((step) => candidateFor(step, graph)));
  const optional = () =>
    [...gates].filter(({ kind }) => kind === 'optional').sort((a, b) => a.dependents - b.dependents);

  function merge(groupOf: (gate: Candidate) => string): void {
    const hosts = new Map<string, Candidate>();
    for (const gate of optional()) {
      const host = hosts.get(groupOf(gate));
      if (!host) hosts.set(groupOf(gate), gate);
      else if (gates.size > budget) {
        host.stepKeys.push(gate.key, ...gate.stepKeys.slice(1));
        host.dependents += gate.dependents;
        gates.delete(gate);
      }
    }
  }

  // Gates of one batch fall due together, so merging them costs least.
  merge(({ batch, reversible }) => `${batch} ${reversible}`);
  for (const gate of optional()) {
    if (gate.reversible && gates.size > budget) gates.delete(gate);
  }
  // A step that is hard to reverse never becomes a notification: it shares a gate instead.
  merge(({ reversible }) => String(reversible));

  return [...gates]
    .sort((a, b) => a.batch - b.batch)
    .map(({ key, stepKeys, kind }) => ({ key, stepKeys, kind }));
}

function candidateFor(step: Classifiable, graph: Graph): Candidate[] {
  const { key, reversible } = step;
  const kind = gateClass(step, graph);
  if (kind === 'none') return [];
  const dependents = graph.dependentCount(key);
  return [{ key, stepKeys: [key], kind, reversible, batch: graph.batchOf(key), dependents }];
}

/** The steps that depend on a gate's own, directly or not. */
export function dependentsOfGate({ stepKeys }: GateOutline, graph: Graph): string[] {
  const own = new Set(stepKeys);
  return graph.dependentsOf(stepKeys).filter((key) => !own.has(key));
}
