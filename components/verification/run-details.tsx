import { Badge } from '@/components/ui/badge';
import { Code, CodeBlock } from '@/components/ui/code';
import { Disclosure } from '@/components/ui/disclosure';
import type { RunView } from '@/lib/contracts/verification/fields';
import { capitalize, plural } from '@/lib/core/text';
import { formatSeconds } from '@/lib/core/verification/formats/text';
import type { TestRun } from '@/lib/core/verification/report';
import { reviewerName } from '@/lib/core/verification/standing';
import { VERDICTS } from './labels';
import { Patch } from './patch';
import { GateStep, Step, Steps } from './steps';

const SHOWN_FILES = 200;

export function RunDetails({ run }: { run: RunView }) {
  const { gates, route, tests, evidence, patch, files } = run;
  return (
    <>
      <Steps>
        {gates.map((gate) => (
          <GateStep key={gate.id} gate={gate} />
        ))}
        {route && (
          <Step state="passed" name={`${capitalize(route.name.toLowerCase())} route`} detail={route.reason} />
        )}
        {tests && <TestsStep tests={tests} />}
        <ReviewStep run={run} />
      </Steps>
      {evidence && (
        <Disclosure summary="Evidence">
          <CodeBlock>{evidence.trim()}</CodeBlock>
        </Disclosure>
      )}
      {files.length > 0 && (
        <Disclosure
          summary={`${plural(files.length, 'file')} changed`}
          defaultOpen={patch !== null && run.outcome === 'review_pending'}
        >
          <ul className="mb-2 space-y-1">
            {files.slice(0, SHOWN_FILES).map(({ path, oldPath, status, lines }) => (
              <li key={path} className="text-xs text-muted">
                <Code>{path}</Code> {oldPath ? `renamed from ${oldPath}` : status}, {plural(lines, 'line')}
              </li>
            ))}
          </ul>
          {patch && <Patch text={patch} />}
        </Disclosure>
      )}
    </>
  );
}

function TestsStep({ tests: { status, command, durationMs, cached, output } }: { tests: TestRun }) {
  if (status === 'skipped') return <Step state="skipped" name="Tests" detail={`Not run: ${output}`} />;

  const time = cached
    ? 'cached'
    : `${status === 'timed_out' ? 'timed out after ' : ''}${formatSeconds(durationMs)}`;
  const detail = (
    <>
      {command && <Code>{command}</Code>} {time}
    </>
  );
  return (
    <Step state={status === 'passed' ? 'passed' : 'failed'} name="Tests" detail={detail}>
      {output && (
        <Disclosure summary="Output" defaultOpen={status !== 'passed'}>
          <CodeBlock>{output}</CodeBlock>
        </Disclosure>
      )}
    </Step>
  );
}

function ReviewStep({ run: { outcome, reviews, pendingReason } }: { run: RunView }) {
  if (outcome === 'review_pending') return <Step state="waiting" name="Review" detail={pendingReason} />;
  if (reviews.length === 0) return null;
  return (
    <Step state={outcome === 'review_blocked' ? 'failed' : 'passed'} name="Review">
      {reviews.map(({ id, kind, verdict, author, notes }) => (
        <div key={id} className="space-y-1">
          <p className="flex flex-wrap items-center gap-2 text-muted">
            <Badge tone={VERDICTS[verdict].tone}>{VERDICTS[verdict].label}</Badge>
            {capitalize(reviewerName({ kind, author }))}
          </p>
          {notes && <p className="wrap-anywhere whitespace-pre-wrap">{notes}</p>}
        </div>
      ))}
    </Step>
  );
}
