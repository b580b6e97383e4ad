'use client';

import { useState } from 'react';
import { Section } from '@/components/ui/card';
import { CodeBlock } from '@/components/ui/code';
import { Disclosure } from '@/components/ui/disclosure';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { QueryPanel } from '@/components/ui/query-panel';
import { Select } from '@/components/ui/select';
import { useDebounced } from '@/components/ui/use-debounced';
import { useRead } from '@/lib/client/reads';
import { previewModelRequest } from '@/lib/contracts/model/connection';
import { JOB_LABELS, JOB_OF } from '@/lib/core/model/jobs';
import { PROPOSAL_KINDS, type ProposalKind } from '@/lib/core/model/proposal';

const SUBJECTS: Record<ProposalKind, string> = {
  analyst: 'A story, such as S-17',
  answer: 'An answer, such as A-17-1',
  comparison: 'A pair of answers, such as AC-4',
  conflict: 'A conflict, such as C-3',
  tier: 'A task, such as T-142',
  'plan-review': 'A plan, such as P-2',
};

const JOBS = PROPOSAL_KINDS.map((kind) => ({
  value: kind,
  label: JOB_LABELS[JOB_OF[kind]] + (kind === 'comparison' ? ', before a vote' : ''),
}));

export function RequestPreview() {
  const [kind, setKind] = useState<ProposalKind>('analyst');
  const [typed, setTyped] = useState('');
  const subjectId = useDebounced(typed.trim(), 400) || undefined;
  const query = useRead(previewModelRequest, { kind, subjectId }, { keepPrevious: true });
  return (
    <Section
      title="What would be sent"
      description="Secrets are masked, and no author’s name is added. Looking here sends nothing."
    >
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <Field label="Job">
          <Select options={JOBS} value={kind} onValueChange={setKind} />
        </Field>
        <Field label="Record (optional)" hint="Without one, an example is shown.">
          <Input
            placeholder={SUBJECTS[kind]}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Field>
      </div>
      <QueryPanel query={query}>
        {({ instructions, input, promptVersion }) => (
          <>
            {input ? (
              <CodeBlock>{input}</CodeBlock>
            ) : (
              <p className="text-muted">Nothing would be sent about this record as it stands.</p>
            )}
            <Disclosure summary={`The prompt that goes with it, version ${promptVersion}`}>
              <CodeBlock>{instructions}</CodeBlock>
            </Disclosure>
          </>
        )}
      </QueryPanel>
    </Section>
  );
}
