import { createClassifier, type Classifier } from '@/lib/core/tiers/classify';
import type { Example } from '@/lib/core/tiers/example';
import { train } from '@/lib/core/tiers/training/train';

export const FOLDS = 5;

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

/** For each example, a classifier whose weights saw neither it nor its repository. */
export function heldOutClassifiers(
  examples: Example[],
): (example: Pick<Example, 'repo' | 'text'>) => Classifier {
  const groupOf = ({ repo, text }: Pick<Example, 'repo' | 'text'>) => repo ?? text;
  const folds = new Map([...new Set(examples.map(groupOf))].map((group, index) => [group, index % FOLDS]));
  const classifiers = Array.from({ length: FOLDS }, (_, fold) =>
    createClassifier(train(examples.filter((example) => folds.get(groupOf(example)) !== fold))),
  );
  return (example) => classifiers[folds.get(groupOf(example)) ?? 0] as Classifier;
}
