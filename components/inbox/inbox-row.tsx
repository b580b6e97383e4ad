'use client';

import { Check } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useEffect, useRef } from 'react';
import { recordPath } from '@/components/shell/record-path';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { useTeamPath } from '@/components/ui/link';
import { ListRow } from '@/components/ui/list';
import { ShortId } from '@/components/ui/short-id';
import { Time } from '@/components/ui/time';
import { toastError } from '@/components/ui/toast';
import { useHotkeys } from '@/components/ui/use-hotkeys';
import { useCommand } from '@/lib/client/commands';
import { dismissInboxItem } from '@/lib/contracts/activity';
import { capitalize } from '@/lib/core/text';
import { INLINE_ACTIONS, type InlineActionProps } from './inline-actions';
import { KIND_TONES } from './kinds';

export function InboxRow({ item, selected, onSelect }: InlineActionProps & { onSelect: () => void }) {
  const router = useRouter();
  const teamPath = useTeamPath();
  const row = useRef<HTMLLIElement>(null);
  const dismissal = useCommand(dismissInboxItem);
  const dismiss = item.dismissible
    ? () => dismissal.mutate({ id: item.id }, { onError: toastError })
    : undefined;
  const InlineAction = INLINE_ACTIONS[item.kind];

  const kind = <Badge tone={KIND_TONES[item.kind]}>{capitalize(item.kind)}</Badge>;

  useHotkeys({ Enter: () => router.push(teamPath(item.path)), e: dismiss }, selected);
  useEffect(() => {
    // Pressing a button selects its row, and scrolling then would move the button from under the finger.
    if (selected && !row.current?.contains(document.activeElement))
      row.current?.scrollIntoView({ block: 'nearest' });
  }, [selected]);

  return (
    <ListRow
      ref={row}
      selected={selected}
      onFocus={onSelect}
      href={item.path}
      title={item.title}
      description={item.detail}
      leading={
        <span data-wide className="flex w-22">
          {kind}
        </span>
      }
      trailing={
        <>
          <span className="sm:hidden">{kind}</span>
          {recordPath(item.subjectId) && <ShortId id={item.subjectId} />}
          {item.dueAt ? (
            <span className="font-medium text-warning">
              Due <Time value={item.dueAt} />
            </span>
          ) : (
            <Time value={item.createdAt} />
          )}
          {dismiss && (
            <Button size="sm" disabled={dismissal.isPending} onClick={dismiss}>
              <Check />
              Clear
            </Button>
          )}
        </>
      }
    >
      {InlineAction && (
        <div className="sm:pl-25">
          <InlineAction item={item} selected={selected} />
        </div>
      )}
    </ListRow>
  );
}
