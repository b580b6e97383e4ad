'use client';

import { useMutation } from '@tanstack/react-query';
import { Button } from '@/components/ui/button';
import { FormError } from '@/components/ui/form';
import { enterThroughProvider } from './session';

interface Props {
  provider: string;
  next: string;
  invitation?: string;
  /** No password form follows. */
  only: boolean;
}

export function ProviderButton({ provider, next, invitation, only }: Props) {
  const start = useMutation({ mutationFn: () => enterThroughProvider(next, invitation) });
  return (
    <>
      <Button variant={only ? 'primary' : undefined} pending={start.isPending} onClick={() => start.mutate()}>
        Continue with {provider}
      </Button>
      <FormError error={start.error} />
      {!only && <p className="text-center text-xs text-muted">or with a password</p>}
    </>
  );
}
