import { contractForm, read } from '@/components/ui/contract-form';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { completeSetup } from '@/lib/contracts/teams/accounts';
import { SHORTEST_PASSWORD } from '@/lib/core/sign-in';

export const ACCOUNT_READERS = { name: read.text, email: read.text, password: read.text };

export const accountForm = contractForm(completeSetup, ACCOUNT_READERS);

export function NewPasswordField({ label }: { label: string }) {
  return (
    <accountForm.Field name="password" label={label} hint={`At least ${SHORTEST_PASSWORD} characters.`}>
      <Input type="password" autoComplete="new-password" minLength={SHORTEST_PASSWORD} required />
    </accountForm.Field>
  );
}

export function NewAccountFields({ email, password = true }: { email?: string | null; password?: boolean }) {
  return (
    <>
      <accountForm.Field name="name" label="Your name">
        <Input autoComplete="name" required autoFocus />
      </accountForm.Field>
      <accountForm.Field name="email" label="Email">
        <Input
          type="email"
          autoComplete="username"
          defaultValue={email ?? ''}
          readOnly={Boolean(email)}
          required
        />
      </accountForm.Field>
      {password && <NewPasswordField label="Password" />}
    </>
  );
}

export function TeamNameField({ name }: { name: string }) {
  return (
    <Field name={name} label="Team name">
      <Input autoComplete="organization" required />
    </Field>
  );
}

/** A new team starts in the time zone of whoever creates it. */
export function newTeamOf(name: string) {
  return { name, timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone };
}
