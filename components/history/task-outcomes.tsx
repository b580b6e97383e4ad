import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/card';
import { Link } from '@/components/ui/link';
import { List, ListRow } from '@/components/ui/list';
import { Time } from '@/components/ui/time';
import { toastError } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import { useRead, useViewer } from '@/lib/client/reads';
import type { OutputOf } from '@/lib/contracts/contract';
import { dismissFollowUp, getTaskOutcomes } from '@/lib/contracts/history';
import { taskPath } from '@/lib/core/pages';
import { RiskBadge } from './risk-badge';
import { factsAbout } from './wording';

type FollowUp = OutputOf<typeof getTaskOutcomes>['changes'][number]['followUps'][number];

function FollowUpRow({ id, taskId, subject, landedAt, dismissedBy }: FollowUp) {
  const dismiss = useCommand(dismissFollowUp);
  const verb = dismissedBy ? 'Restore' : 'Dismiss';
  return (
    <li className="flex items-center justify-between gap-3">
      <span className="min-w-0">
        <Link className="link" href={taskPath(taskId)}>
          {subject}
        </Link>
        <span className="block text-xs text-muted">
          Follow-up fix, <Time value={landedAt} />
          {dismissedBy && ` · dismissed by ${dismissedBy.name}`}
        </span>
      </span>
      {useViewer().can('maintainer') && (
        <Button
          size="sm"
          aria-label={`${verb} ${subject}`}
          pending={dismiss.isPending}
          onClick={() => dismiss.mutate({ id, dismissed: !dismissedBy }, { onError: toastError })}
        >
          {verb}
        </Button>
      )}
    </li>
  );
}

export function TaskOutcomes({ id }: { id: string }) {
  const changes = useRead(getTaskOutcomes, { id }).data?.changes ?? [];
  if (changes.length === 0) return null;
  const hasHints = changes.some(({ followUps }) => followUps.length > 0);
  return (
    <Section
      title="Merged"
      description={
        hasHints &&
        'A follow-up fix rewrote lines of the change within 90 days. It is a hint, not a confirmed regression.'
      }
    >
      <List label="Merged changes">
        {changes.map((change, index) => (
          <ListRow
            key={index}
            title={change.subject}
            description={factsAbout(change).join(' · ')}
            trailing={<RiskBadge risk={change.risk} />}
          >
            {change.followUps.length > 0 && (
              <ul aria-label="Follow-up fixes" className="space-y-2 border-l-2 pl-3">
                {change.followUps.map((followUp) => (
                  <FollowUpRow key={followUp.id} {...followUp} />
                ))}
              </ul>
            )}
          </ListRow>
        ))}
      </List>
    </Section>
  );
}
