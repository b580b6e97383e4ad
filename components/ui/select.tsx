'use client';

import { ChevronDown } from 'lucide-react';
import { useEffect, useEffectEvent, type ComponentProps } from 'react';
import { cn } from './cn';
import { useFieldControl } from './field';
import type { Option } from './option';

interface SelectProps<Value extends string> extends ComponentProps<'select'> {
  options: readonly Option<Value, string>[];
  onValueChange?: (value: Value) => void;
}

export function Select<Value extends string>({
  options,
  onValueChange,
  className,
  ...props
}: SelectProps<Value>) {
  const control = useFieldControl();
  // When options arrive late the browser picks one, and fires no event that would tell the form.
  const tellForm = useEffectEvent(() =>
    control.onChange?.({ target: { name: control.name, type: 'select-one' } }),
  );
  useEffect(() => void tellForm(), [options.length]);
  return (
    <span className={cn('relative inline-flex max-w-full min-w-0 items-center', className)}>
      <select
        {...control}
        className="control appearance-none truncate pr-7"
        onChange={(event) => {
          void control.onChange?.(event);
          onValueChange?.(event.target.value as Value);
        }}
        {...props}
      >
        {options.map(({ value, label, disabled }) => (
          <option key={value} value={value} disabled={disabled}>
            {label}
          </option>
        ))}
      </select>
      <ChevronDown className="pointer-events-none absolute right-2 size-3.5 text-muted" />
    </span>
  );
}

interface FilterSelectProps<Value extends string> {
  label: string;
  /** The choice that turns the filter off, such as "All tiers". */
  all: string;
  options: readonly Option<Value, string>[];
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
}

export function FilterSelect<Value extends string>({
  label,
  all,
  options,
  value,
  onChange,
}: FilterSelectProps<Value>) {
  return (
    <Select<Value | ''>
      aria-label={label}
      options={[{ value: '', label: all }, ...options]}
      value={value ?? ''}
      onValueChange={(chosen) => onChange(chosen === '' ? undefined : chosen)}
    />
  );
}
