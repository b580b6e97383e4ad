import type { ComponentType } from 'react';
import type { Contract, InputOf } from '@/lib/contracts/contract';
import { Checkbox } from './checkbox';
import { Field } from './field';
import type { RawValues } from './form-context';
import { Switch } from './switch';

const text = (raw: unknown) => String(raw ?? '');

/** How what a control holds becomes what a contract takes. */
export const read = {
  text,
  optionalText: (raw: unknown) => text(raw).trim() || undefined,
  number: (raw: unknown) => Number(raw),
  checkbox: (raw: unknown) => Boolean(raw),
  lines: (raw: unknown) =>
    text(raw)
      .split('\n')
      .flatMap((line) => line.trim() || []),
  /** The values of the ticked checkboxes that share a name, or of the controls `NAME.0`, `NAME.1`… */
  list: (raw: unknown) => [raw].flat().filter(Boolean).map(text),
  choice:
    <const Value extends string>(values: readonly Value[]) =>
    (raw: unknown) =>
      values.find((value) => value === raw),
  /** The controls `NAME.KEY`, by key. */
  each:
    <Value>(readOne: (raw: unknown) => Value) =>
    (raw: unknown): Record<string, Value> =>
      Object.fromEntries(Object.entries(raw ?? {}).map(([key, value]) => [key, readOne(value)])),
};

type Readers = Record<string, (raw: unknown) => unknown>;

type Named<Component, Name extends string> =
  Component extends ComponentType<infer Props>
    ? ComponentType<Props & { name: Name | `${Name}.${string}` }>
    : never;

export type ValuesOf<Form extends { read: (raw: RawValues) => unknown }> = ReturnType<Form['read']>;

/** A form whose values go to no contract as they are. Its parts accept only its own names. */
export function plainForm<R extends Readers>(readers: R) {
  type Name = keyof R & string;
  return {
    read: (raw: RawValues) =>
      Object.fromEntries(Object.entries(readers).map(([name, reader]) => [name, reader(raw[name])])) as {
        [Key in keyof R]: ReturnType<R[Key]>;
      },
    Field: Field as Named<typeof Field, Name>,
    Checkbox: Checkbox as Named<typeof Checkbox, Name>,
    Switch: Switch as Named<typeof Switch, Name>,
  };
}

type NamesIn<Input> = Input extends readonly unknown[]
  ? never
  : Input extends object
    ? { [Key in keyof Input]-?: Key | NamesIn<Input[Key]> }[keyof Input]
    : never;

/**
 * A form for some of a contract's input. Its names must be the contract's, so that what the contract refuses
 * shows at the field. Only the server runs the schema; the browser needs its type alone.
 */
export function contractForm<
  C extends Contract,
  R extends Readers & { [Name in keyof R]: Name extends NamesIn<InputOf<C>> ? unknown : never },
>(_contract: C, readers: R) {
  return plainForm(readers);
}
