import { Badge } from '@/components/ui/badge';
import { Time } from '@/components/ui/time';
import type { ConnectionView } from '@/lib/contracts/forges';

export function HealthBadge({ failing }: Pick<ConnectionView, 'failing'>) {
  return failing ? <Badge tone="danger">Failing</Badge> : <Badge tone="success">Connected</Badge>;
}

export function LastError({ lastError, lastErrorAt }: Pick<ConnectionView, 'lastError' | 'lastErrorAt'>) {
  if (!lastErrorAt) return <span className="text-muted">None</span>;
  return (
    <span className="wrap-anywhere">
      <Time value={lastErrorAt} />: {lastError}
    </span>
  );
}
