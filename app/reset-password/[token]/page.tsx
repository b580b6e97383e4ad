import Link from 'next/link';
import { NewPasswordForm } from '@/components/accounts/password-reset-forms';
import { Standalone } from '@/components/shell/standalone';

export const metadata = { title: 'New password' };

export default async function NewPasswordPage({ params }: { params: Promise<{ token: string }> }) {
  const again = (
    <Link href="/reset-password" className="link">
      Ask for a new link
    </Link>
  );
  return (
    <Standalone title="Choose a new password" description="It signs you out of every browser." footer={again}>
      <NewPasswordForm token={(await params).token} />
    </Standalone>
  );
}
