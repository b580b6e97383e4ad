import Link from 'next/link';
import { RequestResetForm } from '@/components/accounts/password-reset-forms';
import { Standalone } from '@/components/shell/standalone';

export const metadata = { title: 'Lost password' };

export default function RequestResetPage() {
  const back = (
    <Link href="/sign-in" className="link">
      Back to sign-in
    </Link>
  );
  return (
    <Standalone
      title="Lost your password?"
      description="You get a link by mail, to choose a new one."
      footer={back}
    >
      <RequestResetForm />
    </Standalone>
  );
}
