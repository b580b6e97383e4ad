import type { Example } from '@/lib/core/tiers/example';
import { train } from '@/lib/core/tiers/training/train';
import type { Weights } from '@/lib/core/tiers/weights';

const FOLDS = 5;

/** Nobody read the commits of these while writing the rules. Whoever does must take the name out. */
export const UNREAD = [
  'argoproj/argo-cd',
  'btcpayserver/btcpayserver',
  'dbt-labs/dbt-core',
  'excalidraw/excalidraw',
  'getredash/redash',
  'juanfont/headscale',
  'pocketbase/pocketbase',
  'rubygems/rubygems.org',
  'scrapy/scrapy',
  'thunderbird/thunderbird-android',
];

/** For each example, weights that saw neither it nor its repository. */
export function heldOutWeights(examples: Example[]): (example: Pick<Example, 'repo' | 'text'>) => Weights {
  const groupOf = ({ repo, text }: Pick<Example, 'repo' | 'text'>) => repo ?? text;
  const folds = new Map([...new Set(examples.map(groupOf))].map((group, index) => [group, index % FOLDS]));
  const weights = Array.from({ length: FOLDS }, (_, fold) =>
    train(examples.filter((example) => folds.get(groupOf(example)) !== fold)),
  );
  return (example) => weights[folds.get(groupOf(example)) ?? 0] as Weights;
}

export const percent = (share: number | null) => (share === null ? '-' : `${(share * 100).toFixed(1)}%`);
