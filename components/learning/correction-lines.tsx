import { Checkbox } from '@/components/ui/checkbox';
import { Disclosure } from '@/components/ui/disclosure';
import type { Change } from '@/lib/core/learning/change';
import type { ReviewedProposal } from '@/lib/core/learning/review';
import { plural } from '@/lib/core/text';
import { describeCorrection } from '@/lib/core/tiers/corrections';
import type { Correction } from '@/lib/core/tiers/rule-set';
import { Examples } from './examples';

/** A fitted correction, line by line. With `onEdit`, each line can be left out. */
export function CorrectionLines({
  proposal,
  onEdit,
}: {
  proposal: ReviewedProposal;
  onEdit?: (change: Change) => void;
}) {
  const { change, edited, lineExamples = [] } = proposal;
  if (change.kind !== 'set_corrections') return null;
  const kept = new Set((edited?.kind === change.kind ? edited : change).corrections.map(describeCorrection));
  const isKept = (line: Correction) => kept.has(describeCorrection(line));
  const toggle = (toggled: Correction) =>
    onEdit?.({
      ...change,
      corrections: change.corrections.filter((line) => isKept(line) !== (line === toggled)),
    });

  return (
    <ul aria-label="Fitted lines" className="flex flex-col gap-2 border-l pl-3">
      {change.corrections.map((line, index) => {
        const [label, examples = []] = [describeCorrection(line), lineExamples[index]];
        return (
          <li key={label}>
            <Checkbox label={label} checked={isKept(line)} disabled={!onEdit} onChange={() => toggle(line)} />
            {examples.length > 0 && (
              <div className="pl-6">
                <Disclosure summary={plural(examples.length, 'example')}>
                  <Examples label={`Examples for: ${label}`} examples={examples} />
                </Disclosure>
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
