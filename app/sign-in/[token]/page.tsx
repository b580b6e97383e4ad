import { SignInLinkForm } from '@/components/accounts/sign-in-form';
import { Standalone } from '@/components/shell/standalone';

export const metadata = { title: 'Sign in' };

export default async function SignInLinkPage({ params }: { params: Promise<{ token: string }> }) {
  return (
    <Standalone title="Sign in with a link" description="The administrator made this link. It works once.">
      <SignInLinkForm token={(await params).token} />
    </Standalone>
  );
}
