'use client';

import type { ComponentProps, ReactNode } from 'react';
import { cn } from './cn';
import { useRegistration } from './form-context';

interface SwitchProps extends ComponentProps<'input'> {
  label: ReactNode;
  hint?: ReactNode;
}

export function Switch({ label, hint, className, ...props }: SwitchProps) {
  return (
    <label className={cn('flex items-center justify-between gap-4 has-enabled:cursor-pointer', className)}>
      <span className="min-w-0">
        <span className="font-medium">{label}</span>
        {hint && <span className="block text-xs text-muted">{hint}</span>}
      </span>
      <input
        type="checkbox"
        role="switch"
        className="h-5 w-9 shrink-0 appearance-none rounded-full bg-muted/60 p-0.5 transition-colors before:block before:size-4 before:rounded-full before:bg-surface before:transition-transform checked:bg-accent checked:before:translate-x-4 disabled:opacity-55"
        {...useRegistration(props.name)}
        {...props}
      />
    </label>
  );
}
