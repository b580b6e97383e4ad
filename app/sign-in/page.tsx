import Link from 'next/link';
import { ProviderButton } from '@/components/accounts/provider-button';
import { SecondFactorForm, SignInForm } from '@/components/accounts/sign-in-form';
import { Standalone } from '@/components/shell/standalone';
import { Callout } from '@/components/ui/callout';
import { Code } from '@/components/ui/code';
import { load } from '@/lib/actions/prefetch';
import { getSetupState } from '@/lib/contracts/teams/accounts';
import { explainProviderRefusal, ownPage } from '@/lib/core/sign-in';

export const metadata = { title: 'Sign in' };

export default async function SignInPage({
  searchParams,
}: {
  searchParams: Promise<Record<string, unknown>>;
}) {
  const { next: asked, step, error } = await searchParams;
  const next = ownPage(asked);
  if (step === 'code') {
    const startAgain = (
      <Link href={`/sign-in?next=${encodeURIComponent(next)}`} className="link">
        Start again
      </Link>
    );
    return (
      <Standalone title="Second factor" footer={startAgain}>
        <SecondFactorForm next={next} />
      </Standalone>
    );
  }

  const { needed, passwords, passwordReset, provider } = await load(getSetupState, {});
  const footer = (
    <>
      No account? Ask your team’s owner for an invitation link.{' '}
      {passwordReset && (
        <Link href="/reset-password" className="link">
          Lost your password?
        </Link>
      )}
      {passwords && !passwordReset && 'Lost your password? The administrator can reset it.'}
    </>
  );
  return (
    <Standalone title="Sign in" footer={footer}>
      {needed && (
        <Callout tone="accent" title="This installation is not set up yet">
          Open the set-up link that <Code>plumbline serve</Code> printed when it started.
        </Callout>
      )}
      {typeof error === 'string' && (
        <Callout tone="danger" role="alert">
          {explainProviderRefusal(error)}
        </Callout>
      )}
      {provider && <ProviderButton provider={provider} next={next} only={!passwords} />}
      {passwords && <SignInForm next={next} />}
    </Standalone>
  );
}
