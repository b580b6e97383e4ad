'use client';

import { useRouter } from 'next/navigation';
import { QRCodeSVG } from 'qrcode.react';
import { useState } from 'react';
import { codeForm } from '@/components/accounts/sign-in-form';
import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/card';
import { Code, CodeBlock } from '@/components/ui/code';
import { contractForm, read } from '@/components/ui/contract-form';
import { Form, FormActions, FormError } from '@/components/ui/form';
import { FormDialog } from '@/components/ui/form-dialog';
import { Input } from '@/components/ui/input';
import { callSession } from '@/lib/client/session';
import type { OutputOf } from '@/lib/contracts/contract';
import {
  giveSecondFactor,
  renewRecoveryCodes,
  setUpSecondFactor,
  turnOffSecondFactor,
} from '@/lib/contracts/teams/sessions';
import { ShownOnce } from './shown-once';

type Secret = OutputOf<typeof setUpSecondFactor>;

const passwordForm = contractForm(setUpSecondFactor, { password: read.text });

function AfterPassword({
  label,
  onSubmit,
}: {
  label: string;
  onSubmit: (values: { password: string }) => Promise<unknown>;
}) {
  return (
    <FormDialog
      title={label}
      trigger={<Button>{label}</Button>}
      submitLabel="Continue"
      form={passwordForm}
      onSubmit={onSubmit}
    >
      <passwordForm.Field name="password" label="Password">
        <Input type="password" autoComplete="current-password" required />
      </passwordForm.Field>
    </FormDialog>
  );
}

function FirstCode({
  secret,
  onDone,
  onCancel,
}: {
  secret: Secret;
  onDone: () => void;
  onCancel: () => void;
}) {
  return (
    <Form form={codeForm} onSubmit={(values) => callSession(giveSecondFactor, values).then(onDone)}>
      <QRCodeSVG value={secret.uri} size={176} marginSize={4} title="QR code for your authenticator app" />
      <p>
        Scan this with your authenticator app, or type the key{' '}
        <Code>{new URL(secret.uri).searchParams.get('secret')}</Code>
      </p>
      <codeForm.Field name="code" label="Code" hint="The six digits that the app shows.">
        <Input autoComplete="one-time-code" inputMode="numeric" pattern="\d{3} ?\d{3}" required />
      </codeForm.Field>
      <FormError />
      <FormActions className="justify-start">
        <Button type="submit" variant="primary">
          Turn on
        </Button>
        <Button variant="ghost" onClick={onCancel}>
          Cancel
        </Button>
      </FormActions>
    </Form>
  );
}

export function SecondFactor({ isOn, provider }: { isOn: boolean; provider: string | null }) {
  const [secret, setSecret] = useState<Secret>();
  const [codes, setCodes] = useState<string[]>();
  const router = useRouter();

  function changed(recoveryCodes?: string[]) {
    setSecret(undefined);
    setCodes(recoveryCodes);
    router.refresh();
  }

  const state = isOn
    ? 'On: your password needs a code from your authenticator app.'
    : 'Off: your password alone signs you in.';
  return (
    <Section
      title="Second factor"
      description={`${state}${provider ? ` With ${provider}, its own rules apply instead.` : ''}`}
      className="max-w-sm"
    >
      {codes && (
        <ShownOnce title="Your recovery codes" onDone={() => setCodes(undefined)}>
          <p className="mb-2">Each signs you in once, if you lose the app.</p>
          <CodeBlock>{codes.join('\n')}</CodeBlock>
        </ShownOnce>
      )}
      {secret && (
        <FirstCode
          secret={secret}
          onDone={() => changed(secret.recoveryCodes)}
          onCancel={() => setSecret(undefined)}
        />
      )}
      <div className="flex flex-wrap gap-2">
        {!isOn && !secret && !codes && (
          <AfterPassword
            label="Set up a second factor"
            onSubmit={(values) => callSession(setUpSecondFactor, values).then(setSecret)}
          />
        )}
        {isOn && (
          <>
            <AfterPassword
              label="New recovery codes"
              onSubmit={async (values) =>
                changed((await callSession(renewRecoveryCodes, values)).recoveryCodes)
              }
            />
            <AfterPassword
              label="Turn off"
              onSubmit={(values) => callSession(turnOffSecondFactor, values).then(() => changed())}
            />
          </>
        )}
      </div>
    </Section>
  );
}
