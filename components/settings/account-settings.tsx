'use client';

import { useMutation } from '@tanstack/react-query';
import { NewPasswordField } from '@/components/accounts/fields';
import { loadAfresh } from '@/components/accounts/session';
import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/card';
import { contractForm, read, type ValuesOf } from '@/components/ui/contract-form';
import { Form, FormError } from '@/components/ui/form';
import { Input } from '@/components/ui/input';
import { toast } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import { useViewer } from '@/lib/client/reads';
import { callSession } from '@/lib/client/session';
import { changePassword, renameAccount } from '@/lib/contracts/teams/accounts';
import { signIn } from '@/lib/contracts/teams/sessions';

const nameForm = contractForm(renameAccount, { name: read.text });
const passwordForm = contractForm(changePassword, { currentPassword: read.text, password: read.text });

export function ProfileSettings() {
  const { member } = useViewer();
  const rename = useCommand(renameAccount);
  const onSuccess = () => toast.success('Name saved');
  return (
    <Section title="Account" description={`You sign in as ${member?.email}.`} className="max-w-sm">
      <Form form={nameForm} onSubmit={(values) => rename.mutateAsync(values, { onSuccess })}>
        <nameForm.Field name="name" label="Your name" hint="Shown in every team that you are in.">
          <Input autoComplete="name" defaultValue={member?.name} required />
        </nameForm.Field>
        <FormError />
        <Button type="submit" pending={rename.isPending} className="self-start">
          Save name
        </Button>
      </Form>
    </Section>
  );
}

export function PasswordSettings() {
  const { member } = useViewer();
  const change = useCommand(changePassword, { refresh: false });
  const submit = useMutation({
    async mutationFn({ currentPassword, password }: ValuesOf<typeof passwordForm>) {
      await change.mutateAsync({ currentPassword, password });
      // The change ends every session, this one included.
      const { secondFactorNeeded } = await callSession(signIn, { email: member?.email ?? '', password });
      if (secondFactorNeeded) loadAfresh(`/sign-in?step=code&next=${location.pathname}`);
      toast.success('Password changed');
    },
  });
  return (
    <Section
      title="Password"
      description="Changing it signs you out of every other browser."
      className="max-w-sm"
    >
      <Form form={passwordForm} clearOnSuccess onSubmit={(values) => submit.mutateAsync(values)}>
        <passwordForm.Field name="currentPassword" label="Current password">
          <Input type="password" autoComplete="current-password" required />
        </passwordForm.Field>
        <NewPasswordField label="New password" />
        <FormError />
        <Button type="submit" pending={submit.isPending} className="self-start">
          Change password
        </Button>
      </Form>
    </Section>
  );
}
