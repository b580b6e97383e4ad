import { Badge } from '@/components/ui/badge';
import type { OutputOf } from '@/lib/contracts/contract';
import type { previewRules } from '@/lib/contracts/learning/rules';
import { describeChange } from '@/lib/core/learning/change';
import { formatCount, plural } from '@/lib/core/text';
import { Examples } from './examples';

export type Preview = OutputOf<typeof previewRules>;

export function RulePreview({ items }: Preview) {
  return (
    <ul className="flex flex-col gap-4">
      {items.map(({ change, matches, changed, examples }) => {
        const title = describeChange(change);
        return (
          <li key={title} className="flex flex-col gap-2">
            <p className="flex flex-wrap items-center justify-between gap-2">
              <span className="font-medium">{title}</span>
              {matches ? (
                <span className="text-muted">
                  Matches {plural(matches, 'task')}, and changes the tier of {formatCount(changed)}
                </span>
              ) : (
                <Badge tone="warning">Matches nothing</Badge>
              )}
            </p>
            {matches > 0 && <Examples label={`Matches of: ${title}`} examples={examples} />}
          </li>
        );
      })}
    </ul>
  );
}
