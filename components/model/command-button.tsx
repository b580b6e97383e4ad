'use client';

import { Button, type ButtonProps } from '@/components/ui/button';
import { toast, toastError } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import type { Contract, InputOf } from '@/lib/contracts/contract';

export function CommandButton<C extends Contract>({
  command,
  input,
  done,
  ...button
}: Omit<ButtonProps, 'command'> & { command: C; input: InputOf<C>; done?: string }) {
  const { mutate, isPending } = useCommand(command);
  const run = () => mutate(input, { onError: toastError, onSuccess: () => done && toast.success(done) });
  return <Button size="sm" pending={isPending} onClick={run} {...button} />;
}
