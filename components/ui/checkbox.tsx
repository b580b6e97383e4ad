'use client';

import type { ComponentProps, ReactNode } from 'react';
import { cn } from './cn';
import { useRegistration } from './form-context';

interface CheckboxProps extends ComponentProps<'input'> {
  label: ReactNode;
  hint?: ReactNode;
}

export function Checkbox({ label, hint, className, ...props }: CheckboxProps) {
  return (
    <label className={cn('flex items-start gap-2.5 py-0.5 has-enabled:cursor-pointer', className)}>
      <input type="checkbox" className="mt-0.5 size-4 shrink-0" {...useRegistration(props.name)} {...props} />
      <span className="min-w-0">
        {label}
        {hint && <span className="block text-xs text-muted">{hint}</span>}
      </span>
    </label>
  );
}
