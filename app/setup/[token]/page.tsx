import { redirect } from 'next/navigation';
import { SetupForm } from '@/components/accounts/setup-form';
import { Standalone } from '@/components/shell/standalone';
import { load } from '@/lib/actions/prefetch';
import { getSetupState } from '@/lib/contracts/teams/accounts';

export const metadata = { title: 'Set up' };

export default async function SetupPage({ params }: { params: Promise<{ token: string }> }) {
  const { needed, passwords } = await load(getSetupState, {});
  if (!needed) redirect('/');
  return (
    <Standalone
      title="Set up Plumbline"
      description="Create your account and your first team. You will be this installation’s administrator."
    >
      <SetupForm token={(await params).token} passwords={passwords} />
    </Standalone>
  );
}
