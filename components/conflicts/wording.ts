import type { StakeholderFunction } from '@/lib/core/clarity/dimensions';
import { FUNCTION_LABELS } from '@/lib/core/conflicts/labels';
import { listOf } from '@/lib/core/text';

/** "Lena (Legal)". */
export function withFunction(person: { name: string; function: StakeholderFunction | null }): string {
  return person.function ? `${person.name} (${FUNCTION_LABELS[person.function]})` : person.name;
}

export function namesOf(people: { name: string }[], conjunction?: string): string {
  return listOf(
    people.map(({ name }) => name),
    conjunction,
  );
}

export function optionsOf<Value extends string>(labels: Record<Value, string>) {
  return (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
}
