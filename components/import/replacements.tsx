import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/card';
import { Link } from '@/components/ui/link';
import { Select } from '@/components/ui/select';
import { Table } from '@/components/ui/table';
import type { Replacement, UnlikeChoices } from '@/lib/client/import';
import { requestText } from '@/lib/core/import/identity';
import type { IfUnlike } from '@/lib/core/import/types';
import { storyPath } from '@/lib/core/pages';
import { excerpt, plural } from '@/lib/core/text';
import { useState } from 'react';

const SHOWN_AT_A_TIME = 100;
const OPTIONS: { value: IfUnlike; label: string }[] = [
  { value: 'skip', label: 'Skip the row' },
  { value: 'add', label: 'Add as a new story' },
  { value: 'replace', label: 'Replace the story' },
];

interface Props {
  replacements: Replacement[];
  choices: UnlikeChoices;
  onChange: (choices: UnlikeChoices) => void;
}

/** The stories that the import would change, with a choice wherever the new text is not an edit of the old. */
export function Replacements({ replacements, choices, onChange }: Props) {
  const [shown, setShown] = useState(SHOWN_AT_A_TIME);
  if (replacements.length === 0) return null;
  const unlike = replacements.filter((each) => each.unlike);
  const chooseForAll = (choice: IfUnlike) =>
    onChange(Object.fromEntries(unlike.map(({ item }) => [item.row, choice])));
  return (
    <Section
      title="Imported before"
      description={
        unlike.length > 0
          ? `The text is unlike the story with the same id in ${plural(unlike.length, 'row')}. Is this another project’s file? Such a row is skipped unless you choose.`
          : `The import updates ${plural(replacements.length, 'story', 'stories')}.`
      }
      actions={
        unlike.length > 1 && (
          <>
            <Button size="sm" onClick={() => chooseForAll('add')}>
              Add them all
            </Button>
            <Button size="sm" onClick={() => chooseForAll('replace')}>
              Replace them all
            </Button>
          </>
        )
      }
    >
      <Table
        label="Imported before"
        rows={[...unlike, ...replacements.filter((each) => !each.unlike)].slice(0, shown)}
        columns={[
          {
            header: 'Now',
            cell: ({ storyId, status, text }) => (
              <>
                <Link className="link" href={storyPath(storyId)} target="_blank">
                  {storyId}
                </Link>{' '}
                <span className="text-muted">({status.replaceAll('_', ' ')})</span> {excerpt(text, 160)}
              </>
            ),
          },
          { header: 'In the file', cell: ({ item }) => excerpt(requestText(item), 160) },
          {
            header: 'What happens',
            className: 'w-48',
            cell: ({ item: { row }, storyId, unlike }) =>
              unlike ? (
                <Select
                  aria-label={`Row ${row} and ${storyId}`}
                  options={OPTIONS}
                  value={choices[row] ?? 'skip'}
                  onValueChange={(choice) => onChange({ ...choices, [row]: choice })}
                />
              ) : (
                'Updates the story'
              ),
          },
        ]}
      />
      {replacements.length > shown && (
        <Button className="self-start" onClick={() => setShown(shown + SHOWN_AT_A_TIME)}>
          Show more
        </Button>
      )}
    </Section>
  );
}
