import type { Call } from '@/lib/contracts/contract';
import { classifyText } from '@/lib/contracts/tasks/tasks';
import { readLimits } from '@/lib/core/limits';
import { maskSecrets } from '@/lib/core/secrets';
import { classify } from '@/lib/core/tiers/classify';
import { SECOND } from '@/lib/core/time';
import { breakerStatus, CALLS, CLOSED_BREAKER, recordCall } from '@/lib/core/breaker';
import type { FormBreaker, Host } from '@/lib/mcp/host';
import { isBreakerOpen, noteCall } from '@/lib/workspace/breakers';
import { readConfig } from '@/lib/workspace/config';
import { findRepository, type Repository } from '@/lib/workspace/repository';
import { describeStaleRules, noteRulesVersion, staleRules } from '@/lib/workspace/rules-version';
import { shareBreakers } from '../share-breakers';
import { findServer, noServer } from '../server';
import { localCheckout } from './checkout';

const SERVER_LIMIT_MS = 15 * SECOND;
/** Short, because the offline rules can answer in the server's place. */
const CLASSIFY_LIMIT_MS = 2 * SECOND;

/** Looked up for each call, so that `plumbline login` takes effect without a restart. */
function server() {
  const found = findServer(SERVER_LIMIT_MS, { asAgent: true });
  if (!found) throw noServer();
  return found;
}

export function localHost(cwd: string): Host {
  const repository = findRepository(cwd);
  const call: Call = async (...request) => server().call(...request);
  return {
    call,
    linkTo: async (path) => server().linkTo(path),
    limits: readLimits(process.env),
    classify: classifierIn(cwd),
    forms: repository ? sharedBreaker(call, repository) : breakerInMemory(),
    checkout: localCheckout(call, cwd),
  };
}

function classifierIn(cwd: string): Host['classify'] {
  return async (input) => {
    const verdict = await findServer(CLASSIFY_LIMIT_MS)
      ?.call(classifyText, input)
      .catch(() => null);
    if (verdict) {
      noteRulesVersion(verdict.ruleSetVersion, cwd);
      return verdict;
    }
    const { rules } = await readConfig(cwd);
    const stale = staleRules(rules, cwd);
    return {
      ...classify({ ...input, text: maskSecrets(input.text) }, rules),
      ...(stale && { notice: describeStaleRules(stale) }),
    };
  };
}

function sharedBreaker(call: Call, repository: Repository): FormBreaker {
  return {
    unreturned: new Map(),
    isOpen: () => isBreakerOpen(repository, 'form'),
    async note(outcome) {
      await noteCall(repository, 'form', outcome);
      await shareBreakers(call, repository);
    },
  };
}

/** Outside a repository there is nowhere to keep it. */
function breakerInMemory(): FormBreaker {
  let breaker = CLOSED_BREAKER;
  return {
    unreturned: new Map(),
    isOpen: () => breakerStatus(breaker, new Date().toISOString()) === 'open',
    async note(outcome) {
      breaker = recordCall(breaker, outcome, CALLS.form, new Date().toISOString());
    },
  };
}
