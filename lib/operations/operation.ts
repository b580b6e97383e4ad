import type { z } from 'zod';
import type { Contract, TeamAccess } from '@/lib/contracts/contract';
import { Problem } from '@/lib/core/problem';
import type { Chore, Context, InstallationContext, JobHandler, Reaction } from '@/lib/platform/context';

type ContextOf<C extends Contract> = C['access'] extends TeamAccess ? Context : InstallationContext;
type Input<C extends Contract> = z.output<C['input']>;
type Output<C extends Contract> = z.input<C['output']>;

export interface Operation {
  contract: Contract;
  prepare?(context: Context | InstallationContext, input: unknown): Promise<unknown>;
  run(context: Context | InstallationContext, input: unknown, prepared: unknown): unknown;
}

/** All that one part of the product adds to the server. */
export interface Area {
  operations: Operation[];
  reactions?: Reaction[];
  jobs?: Record<string, JobHandler>;
  chores?: Chore[];
}

/** Joins a contract to its handler. A command's handler runs in a transaction, so it cannot await. */
export function operation<C extends Contract>(
  contract: C,
  run: (context: ContextOf<C>, input: Input<C>) => Output<C>,
): Operation {
  return { contract, run };
}

/** An operation with slow work (hashing, a replay) that awaits, and only reads, before the handler runs. */
export function preparedOperation<C extends Contract, Prepared>(
  contract: C,
  prepare: (context: ContextOf<C>, input: Input<C>) => Promise<Prepared>,
  run: (context: ContextOf<C>, input: Input<C>, prepared: Prepared) => Output<C>,
): Operation {
  return { contract, prepare, run };
}

/** A refusal that keeps what the handler wrote, as when a task that cannot be done yet is sent for review. */
export class RecordedRefusal extends Problem {}
