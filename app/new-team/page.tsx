import Link from 'next/link';
import { NewTeamForm } from '@/components/accounts/new-team-form';
import { SignOutLink } from '@/components/accounts/session';
import { Standalone } from '@/components/shell/standalone';
import { load } from '@/lib/actions/prefetch';
import { getAccount } from '@/lib/contracts/teams/accounts';
import { listOf } from '@/lib/core/text';

export const metadata = { title: 'New team' };

export default async function NewTeamPage() {
  const { teams, deactivatedIn, administrator, email } = await load(getAccount, {});
  if (teams.length === 0 && deactivatedIn.length > 0 && !administrator) {
    return (
      <Standalone
        title="You were deactivated"
        description={`${email} no longer has access to ${listOf(deactivatedIn)}. An owner of the team can let you back in with Reactivate, under Settings, Members.`}
      >
        <SignOutLink>Sign out</SignOutLink>
      </Standalone>
    );
  }
  const withoutTeam = (
    <>
      You are in no team. Create one, open an invitation link, or <SignOutLink>sign out</SignOutLink>.
    </>
  );
  return (
    <Standalone
      title="New team"
      description="A team has its own members, rules and records. You will be its owner."
      footer={
        teams.length > 0 ? (
          <Link href="/" className="link">
            Back to your inbox
          </Link>
        ) : (
          withoutTeam
        )
      }
    >
      <NewTeamForm />
    </Standalone>
  );
}
