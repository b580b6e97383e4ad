'use client';

import { Avatar } from '@/components/ui/avatar';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { QueryPanel } from '@/components/ui/query-panel';
import { useCommand } from '@/lib/client/commands';
import { useRead, useViewer } from '@/lib/client/reads';
import {
  addStakeholder,
  listRoutedQuestions,
  listStakeholders,
} from '@/lib/contracts/conflicts/stakeholders';
import { FUNCTION_LABELS } from '@/lib/core/conflicts/labels';
import { plural } from '@/lib/core/text';
import { AddStakeholderDialog } from './add-stakeholder-dialog';
import { OpenConflictDialog } from './open-conflict-dialog';
import { StakeholderMenu } from './stakeholder-menu';

export function StakeholdersPanel({ storyId }: { storyId: string }) {
  const query = useRead(listStakeholders, { id: storyId }, { live: true });
  const questions = useRead(listRoutedQuestions, { id: storyId }).data?.items ?? [];
  const add = useCommand(addStakeholder);
  const mayEdit = useViewer().can('contributor');
  const empty = (
    <p className="text-xs text-muted">
      Name those who must be heard. Each is asked the questions that concern them, with or without an account.
    </p>
  );
  return (
    <Card
      title="Stakeholders"
      actions={
        mayEdit &&
        query.data && (
          <AddStakeholderDialog
            takenIds={query.data.items.map(({ id }) => id)}
            onAdd={(added) => add.mutateAsync({ id: storyId, ...added })}
          />
        )
      }
    >
      <QueryPanel query={query} empty={empty}>
        {({ items, sendsMail }) => (
          <ul aria-label="Stakeholders" className="flex flex-col gap-3">
            {items.map((stakeholder) => {
              const { id, name, isGuest, hasLink, lastMail } = stakeholder;
              const waiting = questions.filter(({ waitingFor }) =>
                waitingFor.some((person) => person.id === id),
              ).length;
              const notes = [
                FUNCTION_LABELS[stakeholder.function],
                isGuest && (hasLink ? 'guest' : 'guest without a link'),
                lastMail === 'pending' && 'mail queued',
                waiting > 0 && `${plural(waiting, 'question')} to go`,
              ];
              return (
                <li key={id} className="flex items-center gap-2">
                  <Avatar name={name} />
                  <div className="min-w-0 flex-1">
                    {name} {stakeholder.veto && <Badge>Veto</Badge>}{' '}
                    {lastMail === 'failed' && <Badge tone="danger">Mail not delivered</Badge>}
                    <p className="text-xs text-muted">{notes.filter(Boolean).join(' · ')}</p>
                  </div>
                  {mayEdit && (
                    <StakeholderMenu storyId={storyId} stakeholder={stakeholder} sendsMail={sendsMail} />
                  )}
                </li>
              );
            })}
          </ul>
        )}
      </QueryPanel>
      {mayEdit && <OpenConflictDialog storyId={storyId} />}
    </Card>
  );
}
