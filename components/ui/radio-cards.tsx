'use client';

import { useId, type ReactNode } from 'react';
import { cn } from './cn';
import { useRegistration } from './form-context';
import type { Option } from './option';

interface RadioCardsProps<Value extends string> {
  label: ReactNode;
  hideLabel?: boolean;
  options: readonly (Option<Value> & { description?: ReactNode })[];
  value: Value | null | undefined;
  onChange: (value: Value) => void;
  name?: string;
  disabled?: boolean;
  /** Classes for the grid of cards, such as `sm:grid-cols-2`. */
  className?: string;
}

export function RadioCards<Value extends string>({
  label,
  hideLabel,
  options,
  value,
  onChange,
  name,
  disabled,
  className,
}: RadioCardsProps<Value>) {
  const id = useId();
  const registration = useRegistration(name);
  return (
    <fieldset disabled={disabled} className="min-w-0">
      <legend className={hideLabel ? 'sr-only' : 'mb-1.5 font-medium'}>{label}</legend>
      <div className={cn('grid grid-cols-1 gap-2', className)}>
        {options.map((option) => (
          <label
            key={option.value}
            className="flex items-start gap-2.5 rounded-lg border px-3 py-2.5 transition-colors hover:border-line-strong has-checked:border-accent has-checked:bg-accent-soft has-enabled:cursor-pointer has-disabled:text-muted"
          >
            <input
              type="radio"
              className="mt-0.5 size-4 shrink-0"
              name={id}
              {...registration}
              value={option.value}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={(event) => {
                void registration?.onChange(event);
                onChange(option.value);
              }}
            />
            <span className="min-w-0 flex-1">
              <span className="font-medium">{option.label}</span>
              {option.description && (
                <span className="mt-0.5 block text-xs text-muted">{option.description}</span>
              )}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
