'use client';

import { X } from 'lucide-react';
import { Dialog as Primitive } from 'radix-ui';
import { useRef, type ReactNode } from 'react';
import { Button } from './button';
import { cn } from './cn';

export interface DialogProps {
  title: string;
  description?: ReactNode;
  trigger?: ReactNode;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  wide?: boolean;
  children: ReactNode;
}

export function Dialog({ title, description, trigger, open, onOpenChange, wide, children }: DialogProps) {
  // Radix hands the focus back only to a trigger of its own.
  const opener = useRef<Element>(null);
  return (
    <Primitive.Root open={open} onOpenChange={onOpenChange}>
      {trigger && <Primitive.Trigger asChild>{trigger}</Primitive.Trigger>}
      <Primitive.Portal>
        <Primitive.Overlay className="fixed inset-0 z-40 animate-appear overflow-y-auto bg-scrim p-3 sm:pt-[12vh]">
          <Primitive.Content
            {...(!description && { 'aria-describedby': undefined })}
            onOpenAutoFocus={() => (opener.current = document.activeElement)}
            onCloseAutoFocus={() => opener.current instanceof HTMLElement && opener.current.focus()}
            // A stray click must not discard what was typed.
            onPointerDownOutside={(event) => event.preventDefault()}
            className={cn('popover relative mx-auto p-5 outline-none', wide ? 'max-w-3xl' : 'max-w-lg')}
          >
            <Primitive.Title className="pr-8 text-base font-semibold">{title}</Primitive.Title>
            {description && (
              <Primitive.Description className="mt-1 text-muted">{description}</Primitive.Description>
            )}
            <div className="mt-4">{children}</div>
            <Primitive.Close asChild>
              <Button variant="ghost" size="icon" aria-label="Close" className="absolute top-3.5 right-3">
                <X />
              </Button>
            </Primitive.Close>
          </Primitive.Content>
        </Primitive.Overlay>
      </Primitive.Portal>
    </Primitive.Root>
  );
}
