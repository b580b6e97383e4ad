import { useState } from 'react';
import { inputOfPlan, readPlanDocument, writePlanDocument } from '@/lib/contracts/approvals/documents';
import type { PlanView } from '@/lib/contracts/approvals/fields';
import type { PlanInput } from '@/lib/contracts/approvals/input';

export type StepInput = PlanInput['steps'][number];

export interface FieldsProps {
  content: PlanInput;
  edit: (change: Partial<PlanInput>) => void;
}

/** A key that none of these steps has, so that a new step never inherits a removed one's task. */
export function blankStep(taken: readonly { key: string }[]): StepInput {
  let number = 1;
  while (taken.some(({ key }) => key === `step-${number}`)) number++;
  return { key: `step-${number}`, title: '', reversible: true, dependsOn: [], domains: [] };
}

export function replaceAt<Item>(items: Item[], index: number, change: Partial<Item>): Item[] {
  return items.map((item, at) => (at === index ? { ...item, ...change } : item));
}

const BLANK: PlanInput = {
  title: '',
  goal: '',
  mode: 'full',
  steps: [blankStep([])],
  specialists: [],
  disagreements: [],
};

const asText = (content: PlanInput) => (content === BLANK ? '' : writePlanDocument(content));

/** A plan being written, as a form or as text. `read` and `show` throw when the text is no plan. */
export function useDraft(plan?: PlanView) {
  const [version] = useState(plan?.version);
  const [content, setContent] = useState(() => (plan ? inputOfPlan(plan) : BLANK));
  const [text, setText] = useState<string | null>(null);
  const parse = (written: string) => readPlanDocument(written, 'The plan');

  function show(view: 'form' | 'text') {
    if (text && text !== asText(content)) setContent(parse(text));
    setText(view === 'text' ? asText(content) : null);
  }

  return {
    version,
    view: text === null ? ('form' as const) : ('text' as const),
    content,
    text: text ?? '',
    setText,
    show,
    edit: (change: Partial<PlanInput>) => setContent({ ...content, ...change }),
    read: () => (text === null ? content : parse(text)),
  };
}
