import { isReadOnly, type Call, type Contract, type OutputOf } from '@/lib/contracts/contract';
import { parseInput } from '@/lib/contracts/parse';
import { Problem } from '@/lib/core/problem';
import { identify, type Credentials } from '@/lib/platform/auth/callers';
import {
  baseContext,
  withinTeam,
  type App,
  type BaseContext,
  type Context,
  type InstallationContext,
} from '@/lib/platform/context';
import { transactInGroup } from '@/lib/platform/group-commit';
import { OPERATIONS } from './areas';
import { authorize } from './authorize';
import { keyedRequest, once, onceWithSlowStep } from './idempotency';
import { RecordedRefusal } from './operation';

interface Request {
  operation: string;
  credentials: Credentials;
  input: unknown;
  idempotencyKey?: string;
}

/** The one way in: authorizes, parses, and runs a command in a transaction with its events and messages. */
export async function execute(app: App, request: Request): Promise<unknown> {
  const operation = OPERATIONS.get(request.operation);
  if (!operation) throw new Problem('not_found', 'There is no such operation.');
  const { contract } = operation;

  const context = admit(baseContext(app), contract, request.credentials);
  const input = parseInput(contract.input, request.input);
  const prepare = () => operation.prepare?.(context, input);
  const run = (within: typeof context, prepared: unknown) =>
    contract.output.parse(operation.run(within, input, prepared));
  if (isReadOnly(contract)) return run(context, operation.prepare && (await prepare()));

  const keyed = keyedRequest(context, contract, input, request.idempotencyKey);
  const commit = async (prepared?: unknown) => {
    const result = await transactInGroup(app, (base) => {
      // The caller may have lost their place in the team while the command waited.
      const within = admit(base, contract, request.credentials);
      try {
        return once(within, keyed, () => run(within, prepared));
      } catch (error) {
        if (error instanceof RecordedRefusal) return error;
        throw error;
      }
    });
    if (result instanceof RecordedRefusal) throw result;
    return result;
  };
  if (!operation.prepare) return commit();
  return onceWithSlowStep(app, keyed, async () => commit(await prepare()));
}

/** Typed calls on behalf of one caller. */
export function callerFor(app: App, credentials: Credentials): Call {
  return (contract, input, options) =>
    execute(app, { operation: contract.name, credentials, input, ...options }) as Promise<
      OutputOf<typeof contract>
    >;
}

function admit(
  base: BaseContext,
  contract: Contract,
  credentials: Credentials,
): Context | InstallationContext {
  const caller = identify(base.app, credentials);
  authorize(contract, caller);
  return typeof contract.access === 'object' && caller.inTeam
    ? withinTeam(base, caller.inTeam.team, caller.inTeam.actor)
    : { ...base, user: caller.user };
}
