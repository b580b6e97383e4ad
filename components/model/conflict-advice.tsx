'use client';

import { List } from '@/components/ui/list';
import { addOption, ruleOnOption } from '@/lib/contracts/conflicts/resolution';
import type { ConflictDetail } from '@/lib/contracts/conflicts/views';
import type { SaidOf } from '@/lib/core/model/proposal';
import { listOf } from '@/lib/core/text';
import { CommandButton } from './command-button';
import { ModelCard } from './model-card';
import { Suggestion } from './suggestion';
import { useProposals } from './use-proposals';

const quoted = (text: string) => `“${text}”`;

export function ConflictAdvice({ conflict }: { conflict: ConflictDetail }) {
  const proposals = useProposals(conflict.id);
  return (
    <ModelCard proposals={proposals}>
      {proposals.current('conflict').map((advice) => (
        <Advice key={advice.id} advice={advice} conflict={conflict} />
      ))}
    </ModelCard>
  );
}

function Advice({
  advice: { same, breaks, compromise },
  conflict,
}: {
  advice: SaidOf<'conflict'>;
  conflict: ConflictDetail;
}) {
  const isNew = compromise && conflict.options.every(({ label }) => label !== compromise.label);
  const mayRuleOut = (optionId: string) =>
    conflict.can.veto &&
    conflict.options.some(({ id, ruledOutBy }) => id === optionId && ruledOutBy.length === 0);
  if (same.length + breaks.length === 0 && !isNew)
    return <p className="text-muted">It reads the options as different, and has nothing to add.</p>;
  return (
    <List label="The model’s advice">
      {same.map((labels, index) => (
        <Suggestion key={index} title={`${listOf(labels.map(quoted))} may mean the same`}>
          Only their authors can say that they do.
        </Suggestion>
      ))}
      {breaks.map(({ optionId, label, statement, reason }, index) => (
        <Suggestion
          key={index}
          title={`${quoted(label)} may break the constraint ${quoted(statement)}`}
          actions={
            mayRuleOut(optionId) && (
              <CommandButton command={ruleOnOption} input={{ id: conflict.id, optionId, allowed: false }}>
                Rule it out
              </CommandButton>
            )
          }
        >
          {reason} Its holder decides.
        </Suggestion>
      ))}
      {isNew && (
        <Suggestion
          title={`A compromise: ${compromise.label}`}
          actions={
            conflict.can.propose && (
              <CommandButton
                command={addOption}
                input={{ id: conflict.id, label: compromise.label, pros: [`Drafted by the team’s model`] }}
              >
                Add as an option
              </CommandButton>
            )
          }
        >
          {compromise.reason}
        </Suggestion>
      )}
    </List>
  );
}
