import { Badge } from '@/components/ui/badge';
import type { Likelihood } from '@/lib/core/history/risk';
import { percent } from '@/lib/core/text';

export function RiskBadge({ risk: { value, level } }: { risk: Likelihood }) {
  return (
    <Badge
      tone={level === 'high' ? 'warning' : 'neutral'}
      title="The chance that a fix rewrites some of its lines within 90 days"
    >
      Risk {percent(value)}
    </Badge>
  );
}
