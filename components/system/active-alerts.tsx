import { Callout } from '@/components/ui/callout';
import { Code } from '@/components/ui/code';
import { Time } from '@/components/ui/time';
import type { SystemStatus } from '@/lib/contracts/system/status';
import { ALERTS, SEVERITIES } from '@/lib/core/running/alerts';

export function ActiveAlerts({ alerts }: Pick<SystemStatus, 'alerts'>) {
  if (alerts.length === 0) {
    return (
      <Callout tone="success" title="No alerts">
        Disk, load, errors, breakers and stuck stories are checked every minute.
      </Callout>
    );
  }
  return alerts.map(({ id, kind, detail, createdAt }) => {
    const { title, severity, response, playbook } = ALERTS[kind];
    const { respondWithin, opensIncident } = SEVERITIES[severity];
    return (
      <Callout key={id} tone={opensIncident ? 'danger' : 'warning'} title={`${title} (${severity})`}>
        <p>
          {detail} {response}
        </p>
        <p className="mt-2 font-medium">
          Raised <Time value={createdAt} />. Respond within {respondWithin}:
        </p>
        <ol className="list-decimal pl-5">
          {playbook.map((step) => (
            <li key={step}>
              {step.split('`').map((part, at) => (at % 2 ? <Code key={at}>{part}</Code> : part))}
            </li>
          ))}
        </ol>
      </Callout>
    );
  });
}
