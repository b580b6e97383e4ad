import { DigestSettings } from '@/components/dashboard/digest-settings';
import { MailStatus } from '@/components/settings/mail-status';
import { OnlyFor } from '@/components/settings/only-for';
import { Webhooks } from '@/components/settings/webhooks';
import { list, Prefetched } from '@/lib/actions/prefetch';
import { listWebhooks } from '@/lib/contracts/teams/webhooks';

export const metadata = { title: 'Notifications' };

export default function NotificationsPage() {
  return (
    <Prefetched queries={[list(listWebhooks, {})]}>
      <MailStatus />
      <DigestSettings />
      <OnlyFor least="owner">
        <Webhooks />
      </OnlyFor>
    </Prefetched>
  );
}
