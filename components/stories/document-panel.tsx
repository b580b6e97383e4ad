'use client';

import { Download } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { contractForm, read } from '@/components/ui/contract-form';
import { CopyButton } from '@/components/ui/copy-button';
import { FormDialog } from '@/components/ui/form-dialog';
import { Textarea } from '@/components/ui/input';
import { Toolbar } from '@/components/ui/page';
import { QueryPanel } from '@/components/ui/query-panel';
import { FilterSelect } from '@/components/ui/select';
import { useCommand } from '@/lib/client/commands';
import { useDownloadUrl, useRead } from '@/lib/client/reads';
import {
  EXPORT_FORMATS,
  exportStory,
  getStoryDocument,
  overrideFrontMatter,
} from '@/lib/contracts/stories/document';
import type { StoryView } from '@/lib/contracts/stories/fields';
import { ConfirmationCard } from './confirmation-card';
import { DiffView } from './diff-view';
import { DocumentSection } from './document-section';

const form = contractForm(overrideFrontMatter, { yaml: read.text });

const FORMAT_LABELS = { md: 'Markdown', feature: '.feature', json: 'JSON' };

export function DocumentPanel({ story }: { story: StoryView }) {
  const { id, may, status } = story;
  const [revision, setRevision] = useState<number>();
  const query = useRead(getStoryDocument, { id, revision }, { live: true, keepPrevious: true });
  const editable = may.edit && revision === undefined;

  return (
    <div className="flex flex-col gap-6">
      <QueryPanel query={query}>
        {({ hash, markdown, sections, changes, revisions, frontMatter }) => {
          const earlier = revisions
            .filter((each) => each.revision < story.revision)
            .map((each) => ({ value: String(each.revision), label: `Revision ${each.revision}` }));
          return (
            <>
              {status === 'confirming' && revision === undefined && (
                <ConfirmationCard story={story} hash={hash} />
              )}
              {changes.length > 0 && (
                <Card title="What changed" description="Since the requester last answered the document.">
                  {changes.map(({ heading, diff }) => (
                    <div key={heading} className="space-y-1">
                      <h3 className="text-xs font-medium">{heading}</h3>
                      <DiffView diff={diff} />
                    </div>
                  ))}
                </Card>
              )}
              <Toolbar>
                {EXPORT_FORMATS.map((format) => (
                  <DownloadButton key={format} id={id} format={format} revision={revision} />
                ))}
                <CopyButton text={markdown} label="Copy" />
                {editable && <FrontMatterDialog id={id} yaml={frontMatter} />}
                {earlier.length > 0 && (
                  <FilterSelect
                    label="Revision"
                    all={`Revision ${story.revision} (current)`}
                    options={earlier}
                    value={revision?.toString()}
                    onChange={(value) => setRevision(value ? Number(value) : undefined)}
                  />
                )}
              </Toolbar>
              {sections.map((section, index) => (
                <DocumentSection key={index} storyId={id} section={section} editable={editable} />
              ))}
            </>
          );
        }}
      </QueryPanel>
    </div>
  );
}

function DownloadButton(input: { id: string; format: keyof typeof FORMAT_LABELS; revision?: number }) {
  const label = FORMAT_LABELS[input.format];
  return (
    <Button size="sm" asChild>
      <a download href={useDownloadUrl(exportStory, input)} aria-label={`Download ${label}`}>
        <Download /> {label}
      </a>
    </Button>
  );
}

function FrontMatterDialog({ id, yaml }: { id: string; yaml: string }) {
  const override = useCommand(overrideFrontMatter);
  const [previousYaml, setPreviousYaml] = useState(yaml);
  return (
    <FormDialog
      title="Front matter"
      description="These keys join or replace the generated ones in the Markdown file."
      trigger={
        <Button size="sm" variant="ghost">
          Front matter
        </Button>
      }
      onOpenChange={() => setPreviousYaml(yaml)}
      submitLabel="Save"
      form={form}
      onSubmit={(values) => override.mutateAsync({ id, ...values, previousYaml })}
    >
      <form.Field name="yaml" label="YAML">
        <Textarea className="font-mono" placeholder="epic: Onboarding" defaultValue={yaml} />
      </form.Field>
    </FormDialog>
  );
}
