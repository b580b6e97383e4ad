'use client';

import { Toaster as Sonner } from 'sonner';

export { toast } from 'sonner';

export function ToastStack() {
  return (
    <Sonner
      toastOptions={{
        unstyled: true,
        classNames: {
          toast: 'popover flex w-full items-center gap-2.5 px-3.5 py-3 font-sans text-sm text-fg',
          content: 'min-w-0 flex-1',
          description: 'text-xs text-muted!',
          actionButton: 'link shrink-0 font-medium',
          success: '[&_svg]:text-success',
          error: '[&_svg]:text-danger',
        },
      }}
    />
  );
}
