import type { TaskOptions } from '../options';
import type { Tier } from '../tier';
import type { Domain } from './domains';

export const HELPER_IDS = ['reasoning', 'docs', 'memory', 'browser', 'ui', 'bulkEdit'] as const;
export type HelperId = (typeof HELPER_IDS)[number];

export const HELPERS: Record<HelperId, { name: string; purpose: string; fallback: string }> = {
  reasoning: { name: 'Sequential', purpose: 'reasoning', fallback: 'your own reasoning' },
  docs: { name: 'Context7', purpose: 'library docs', fallback: 'web search' },
  memory: { name: 'Serena', purpose: 'memory', fallback: 'no lasting memory' },
  browser: { name: 'Playwright', purpose: 'browser tests', fallback: 'a manual test' },
  ui: { name: 'Magic', purpose: 'UI components', fallback: 'components written by hand' },
  bulkEdit: { name: 'Morphllm', purpose: 'bulk edits', fallback: 'edits file by file' },
};

const SERVER_NAMES: Record<HelperId, RegExp> = {
  reasoning: /sequential|reasoning|thinking/i,
  docs: /context7|docs/i,
  memory: /serena|memory/i,
  browser: /playwright|puppeteer|browser|chrome/i,
  ui: /magic/i,
  bulkEdit: /morph/i,
};

/** Which helper an MCP server is, going by its name. */
export function helperOf(serverName: string): HelperId | undefined {
  return HELPER_IDS.find((id) => SERVER_NAMES[id].test(serverName));
}

/** A team's own names for helper servers. Null drops one. */
export type HelperNames = Partial<Record<HelperId, string | null>>;

export interface HelperServer {
  id: HelperId;
  name: string;
  purpose: string;
  fallback: string;
}

export function helperServers(
  { tier, domains, options }: { tier: Tier; domains: readonly Domain[]; options: TaskOptions },
  names: HelperNames,
): HelperServer[] {
  const wanted: Record<HelperId, boolean> = {
    reasoning: true,
    docs: true,
    memory: true,
    browser: tier === 'STRICT' && (domains.includes('frontend') || domains.includes('end_to_end')),
    ui: options.withUi,
    bulkEdit: options.withBulkEdit,
  };
  return HELPER_IDS.filter((id) => wanted[id] && names[id] !== null).map((id) => ({
    id,
    ...HELPERS[id],
    name: names[id] ?? HELPERS[id].name,
  }));
}
