'use client';

import { useSyncExternalStore } from 'react';
import type * as Stack from './toast-stack';

let stack: typeof Stack | undefined;
let onLoad = () => {};

/** A team's pages load it ahead. A guest's page, which has to be light, does at its first toast. */
export async function loadToasts() {
  stack ??= await import('./toast-stack');
  onLoad();
  return stack;
}

const show = (kind: 'success' | 'error') => (message: string) =>
  void loadToasts().then(
    (loaded) => loaded.toast[kind](message),
    // With no connection the code does not come, and the message must not get lost with it.
    () => alert(message),
  );

export const toast = { success: show('success'), error: show('error') };

/** For the refusal of a command that has no form to show it in. */
export function toastError(error: Error): void {
  toast.error(error.message);
}

function subscribe(listener: () => void) {
  onLoad = listener;
  return () => (onLoad = () => {});
}

export function Toaster() {
  const loaded = useSyncExternalStore(
    subscribe,
    () => stack,
    () => undefined,
  );
  return loaded && <loaded.ToastStack />;
}
