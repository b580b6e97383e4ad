import { useEffect, useEffectEvent } from 'react';

const OWNS_ALL_KEYS =
  'input:not([type=checkbox], [type=radio]), textarea, select, [role=dialog], [role=menu]';
const OWNS_ENTER = 'a, button, summary, input';

function isMeantForTarget({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  return target.closest(key === 'Enter' ? `${OWNS_ALL_KEYS}, ${OWNS_ENTER}` : OWNS_ALL_KEYS) !== null;
}

/** Keys are named as in `KeyboardEvent.key`; `mod+k` is Ctrl or ⌘ with K. Single keys rest while someone types. */
export function useHotkeys(
  handlers: Record<string, (() => void) | undefined>,
  enabled = true,
  { repeats = true } = {},
): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const modified = event.metaKey || event.ctrlKey;
    if (event.defaultPrevented || event.altKey || (!modified && isMeantForTarget(event))) return;
    // Caps Lock gives a capital without Shift.
    const key = event.key.length === 1 && !event.shiftKey ? event.key.toLowerCase() : event.key;
    const handler = handlers[modified ? `mod+${key}` : key];
    if (!handler) return;
    event.preventDefault();
    if (repeats || !event.repeat) handler();
  });

  useEffect(() => {
    if (!enabled) return;
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [enabled]);
}
