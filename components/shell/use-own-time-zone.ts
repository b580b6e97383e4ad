import { useEffect } from 'react';
import { useCommand } from '@/lib/client/commands';
import { setOwnTimeZone } from '@/lib/contracts/teams/teams';

/** Tells the server the browser's time zone, so that mail gives deadlines as the pages do. */
export function useOwnTimeZone(viewer?: { mailEnabled: boolean; timeZone: string | null }): void {
  const { mutate } = useCommand(setOwnTimeZone, { refresh: false });
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const isOutdated = Boolean(viewer?.mailEnabled && viewer.timeZone !== timeZone);
  useEffect(() => {
    // Only in view, or two open devices in two zones would take turns.
    if (isOutdated && document.hasFocus()) mutate({ timeZone });
  }, [isOutdated, mutate, timeZone]);
}
