import { regressionsIn, type Regression } from '../../tasks/regressions';
import { decideRoute } from '../../verification/route';
import { DEFAULT_VERIFY_SETTINGS } from '../../verification/settings';
import { buildChecklist, type ChecklistItem, type Ticks } from '../checklist';
import type { Strategy, VerifyRoute } from '../options';
import type { Tier } from '../tier';
import { adversarialQuestions } from './adversarial';
import { batchesOf } from './batches';
import { domainsOf, type Domain, type Scope } from './domains';
import { helperServers, type HelperNames, type HelperServer } from './helpers';
import { namedFiles } from './named-files';
import { procedureFor, type Procedure } from './procedure';

export interface Brief extends Procedure {
  /** The tier that is enforced. */
  tier: Tier;
  strategy: Strategy;
  checklist: ChecklistItem[];
  adversarialQuestions: string[];
  verification: { route: VerifyRoute; warnAfterSeconds: number | null };
  personas: string[];
  helperServers: HelperServer[];
  /** What may run at once, or null where it was not asked for. */
  parallel: { verifiers: number; activeAgents: number } | null;
  delegate: { tasks: number; activeAgents: number } | null;
  /** With either of those: in order, the parts that may be worked on together. */
  batches: string[][];
  regressions: Regression[];
}

export interface BriefInput extends Scope {
  tier: Tier;
  ticks: Ticks;
  waived: boolean;
  peerReview: boolean;
  testsFailing: boolean;
  skipping?: boolean;
  /** The team's latest, of which the brief keeps those in the same files. */
  regressions?: Regression[];
}

const ROUTE_OPTIONS = { CRITICAL: 'critical', STANDARD: 'standard', TRIVIAL: 'skip' } as const;
export const WARN_AFTER_SECONDS: Record<VerifyRoute, number | null> = {
  critical: 60,
  standard: 30,
  skip: null,
};
const AT_ONCE = { verifiers: 3, activeAgents: 5, delegatedTasks: 10 };
const LARGE_SCOPE = { paths: 5, domains: 2 };
const BASE_PERSONAS = ['architect', 'analyzer', 'qa', 'refactorer'];

export function buildBrief(input: BriefInput, helperNames: HelperNames = {}): Brief {
  const { tier, options, risks } = input;
  const domains = domainsOf(input);
  const route = verificationRoute(input);
  const strategy = options.strategy === 'auto' ? strategyFor(input, domains) : options.strategy;
  const files = [...input.paths, ...namedFiles(input.text)];
  const { verifiers, activeAgents, delegatedTasks } = AT_ONCE;
  return {
    tier,
    strategy,
    checklist: checklistFor(input),
    adversarialQuestions: tier === 'STRICT' || route === 'critical' ? adversarialQuestions(risks) : [],
    verification: { route, warnAfterSeconds: WARN_AFTER_SECONDS[route] },
    personas: personasFor(tier, domains, route),
    helperServers: helperServers({ tier, domains, options }, helperNames),
    ...procedureFor(tier, strategy, route),
    parallel: options.parallel ? { verifiers, activeAgents } : null,
    delegate: options.delegate ? { tasks: delegatedTasks, activeAgents } : null,
    batches: options.parallel || options.delegate ? batchesOf(files, activeAgents) : [],
    regressions: regressionsIn(files, input.regressions ?? []),
  };
}

export function checklistFor(input: BriefInput): ChecklistItem[] {
  const migrates = input.tier === 'STRICT' && input.risks.includes('schema');
  return buildChecklist({
    ...input,
    destructive: migrates || input.risks.includes('destructive'),
    signOff: input.options.strategy === 'enterprise',
  });
}

/** The route that `verify` will take, as far as the task's paths tell. */
function verificationRoute({ paths, options, ...task }: BriefInput): VerifyRoute {
  const files = (paths.length > 0 ? paths : ['unknown.ts']).map((path) => ({
    path,
    lines: 1,
    status: 'modified' as const,
  }));
  const { criticalSourceFiles } = DEFAULT_VERIFY_SETTINGS;
  return ROUTE_OPTIONS[
    decideRoute({ ...task, files, criticalSourceFiles, criticalPaths: [], wish: options.verify }).name
  ];
}

/** Never enterprise: governance is a choice that scope cannot make. */
function strategyFor({ tier, paths, risks }: BriefInput, domains: Domain[]): Strategy {
  if (tier === 'LIGHT' || tier === 'EXEMPT') return 'agile';
  const large =
    paths.length > LARGE_SCOPE.paths || domains.length >= LARGE_SCOPE.domains || risks.includes('refactor');
  return large ? 'systematic' : 'agile';
}

function personasFor(tier: Tier, domains: Domain[], route: VerifyRoute): string[] {
  const personas = new Set([...BASE_PERSONAS, ...domains.filter((domain) => domain !== 'end_to_end')]);
  if (tier === 'STRICT') personas.add('security');
  if (route === 'critical') personas.add('quality-engineer');
  return [...personas];
}
