import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Textarea } from '@/components/ui/input';
import { toastError } from '@/components/ui/toast';
import { EXAMPLE_PLAN } from '@/lib/contracts/approvals/documents';

export function TextFields({ text, onChange }: { text: string; onChange: (text: string) => void }) {
  async function load(file?: File) {
    const { decodeText } = await import('@/lib/core/decode');
    if (file) onChange(decodeText(new Uint8Array(await file.arrayBuffer())));
  }
  return (
    <div className="flex flex-col gap-3">
      <Field
        label="The plan, as YAML, JSON or a Markdown task list"
        hint="Switch to the form to see its graph and gates before you submit."
      >
        <Textarea
          required
          spellCheck={false}
          className="min-h-80 font-mono"
          placeholder={EXAMPLE_PLAN}
          value={text}
          onChange={({ target }) => onChange(target.value)}
        />
      </Field>
      <div className="flex flex-wrap items-center gap-3">
        {!text && (
          <Button size="sm" onClick={() => onChange(EXAMPLE_PLAN)}>
            Start from the example
          </Button>
        )}
        <input
          type="file"
          aria-label="Read the plan from a file"
          accept=".yaml,.yml,.json,.md"
          className="max-w-full text-xs text-muted"
          onChange={({ target }) => load(target.files?.[0]).catch(toastError)}
        />
      </div>
    </div>
  );
}
