import Link from 'next/link';
import { JoinAsAccount, JoinWithNewAccount } from '@/components/accounts/join-forms';
import { ProviderButton } from '@/components/accounts/provider-button';
import { Standalone } from '@/components/shell/standalone';
import { Button } from '@/components/ui/button';
import { attempt, load } from '@/lib/actions/prefetch';
import { getAccount, getSetupState } from '@/lib/contracts/teams/accounts';
import { previewInvitation } from '@/lib/contracts/teams/invitations';

export const metadata = { title: 'Invitation' };

export default async function InvitationPage({ params }: { params: Promise<{ token: string }> }) {
  const { token } = await params;
  const invitation = await attempt(previewInvitation, { token });
  if (!invitation.ok) {
    return (
      <Standalone title="This link no longer works" description={invitation.problem.detail}>
        <Button asChild>
          <Link href="/">Open Plumbline</Link>
        </Button>
      </Standalone>
    );
  }

  const { teamName, teamSlug, invitedBy, role, email } = invitation.value;
  const account = await attempt(getAccount, {});
  const { provider, passwords } = await load(getSetupState, {});
  return (
    <Standalone title={`Join ${teamName}`} description={`${invitedBy.name} invited you as ${role}.`}>
      {account.ok && <JoinAsAccount token={token} email={account.value.email} />}
      {!account.ok && provider && (
        <ProviderButton
          provider={provider}
          next={`/t/${teamSlug}/inbox`}
          invitation={token}
          only={!passwords}
        />
      )}
      {!account.ok && passwords && <JoinWithNewAccount token={token} email={email} />}
    </Standalone>
  );
}
