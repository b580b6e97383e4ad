import { Problem } from '../problem';
import { quoted } from './plan';

export interface GraphNode {
  key: string;
  dependsOn: readonly string[];
}

export interface Graph {
  /** Steps that can run together, each in its earliest batch and in the order given. */
  batches: string[][];
  batchOf: (key: string) => number;
  /** The steps that depend on any of these, directly or not. */
  dependentsOf: (keys: readonly string[]) => readonly string[];
  dependentCount: (key: string) => number;
}

interface Vertex extends GraphNode {
  index: number;
  next: Vertex[];
  unmet: number;
  batch: number;
  /** Bit n is set when the nth step depends on this one. */
  reach: bigint;
  dependents?: number;
}

/** Refuses a repeated key, an unknown dependency or a cycle, by name. */
export function buildGraph(nodes: readonly GraphNode[]): Graph {
  const vertices = link(nodes);
  const order = [...vertices.values()].filter(({ unmet }) => unmet === 0);
  for (const vertex of order) {
    for (const next of vertex.next) {
      next.batch = Math.max(next.batch, vertex.batch + 1);
      if (--next.unmet === 0) order.push(next);
    }
  }
  if (order.length < nodes.length) {
    refuse(
      `These steps form a cycle, each depending on the next: ${findCycle(vertices).map(quoted).join(' → ')}.`,
    );
  }
  let hasReach = false;
  /** Worked out when first asked for, since a list of plans never does. */
  function reachOf(key: string): bigint {
    for (const vertex of hasReach ? [] : order.toReversed()) {
      for (const next of vertex.next) vertex.reach |= next.reach | (1n << BigInt(next.index));
    }
    hasReach = true;
    return vertices.get(key)?.reach ?? 0n;
  }

  const batches: string[][] = [];
  for (const { key, batch } of vertices.values()) (batches[batch] ??= []).push(key);
  return {
    batches,
    batchOf: (key) => vertices.get(key)?.batch ?? 0,
    dependentsOf: (keys) =>
      keysIn(
        keys.reduce((mask, key) => mask | reachOf(key), 0n),
        nodes,
      ),
    dependentCount(key) {
      const vertex = vertices.get(key);
      return vertex ? (vertex.dependents ??= bitsIn(reachOf(key))) : 0;
    },
  };
}

function bitsIn(mask: bigint): number {
  let count = 0;
  for (let rest = mask; rest > 0n; rest >>= 32n)
    for (let word = Number(BigInt.asIntN(32, rest)); word !== 0; word &= word - 1) count++;
  return count;
}

function keysIn(mask: bigint, nodes: readonly GraphNode[]): string[] {
  const bits = mask.toString(2).padStart(nodes.length, '0');
  return nodes.filter((_, index) => bits[nodes.length - 1 - index] === '1').map(({ key }) => key);
}

function refuse(message: string): never {
  throw new Problem('invalid', message, { steps: message });
}

function link(nodes: readonly GraphNode[]): Map<string, Vertex> {
  const vertices = new Map<string, Vertex>();
  for (const [index, { key, dependsOn }] of nodes.entries()) {
    if (vertices.has(key)) refuse(`Two steps have the key ${quoted(key)}. Give each its own.`);
    vertices.set(key, { key, dependsOn, index, next: [], unmet: dependsOn.length, batch: 0, reach: 0n });
  }
  for (const vertex of vertices.values()) {
    for (const key of vertex.dependsOn) {
      const dependency =
        vertices.get(key) ??
        refuse(`The step ${quoted(vertex.key)} depends on ${quoted(key)}, which is not a step of this plan.`);
      dependency.next.push(vertex);
    }
  }
  return vertices;
}

/** Every step left unsorted depends on another such step, so following them must come round. */
function findCycle(vertices: Map<string, Vertex>): string[] {
  const isUnsorted = (key: string) => Boolean(vertices.get(key)?.unmet);
  const path: string[] = [];
  let key = [...vertices.keys()].find(isUnsorted);
  while (key !== undefined && !path.includes(key)) {
    path.push(key);
    key = vertices.get(key)?.dependsOn.find(isUnsorted);
  }
  return key === undefined ? path : [...path.slice(path.indexOf(key)), key];
}
