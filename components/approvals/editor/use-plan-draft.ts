import { useState } from 'react';
import { z } from 'zod';
import { useDraft } from '@/lib/client/drafts';
import { inputOfPlan, readPlanDocument, writePlanDocument } from '@/lib/contracts/approvals/documents';
import type { PlanView } from '@/lib/contracts/approvals/fields';
import type { PlanInput } from '@/lib/contracts/approvals/input';
import { fingerprint } from '@/lib/core/fingerprint';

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
  decisions: [],
};

/** Unfinished content fits no contract, so only its outline is checked. */
const stored = z.object({
  /** Names the content that the edits began from. A change of a gate's class leaves it the same. */
  base: z.string(),
  content: z.custom<PlanInput>((content) => Array.isArray((content as Partial<PlanInput> | null)?.steps)),
  text: z.string().nullable(),
  reply: z.string(),
  fromTaskList: z.boolean(),
});

const nameOf = (content: PlanInput) => fingerprint(JSON.stringify(content));
const asText = (content: PlanInput) => (nameOf(content) === nameOf(BLANK) ? '' : writePlanDocument(content));

function unedited(plan?: PlanView): z.output<typeof stored> {
  const content = plan ? inputOfPlan(plan) : BLANK;
  return { base: nameOf(content), content, text: null, reply: '', fromTaskList: false };
}

function withoutBlanks({ steps, decisions = [], ...content }: PlanInput): PlanInput {
  const filled = decisions.map((decision) => ({
    ...decision,
    alternatives: decision.alternatives.filter(({ option, whyNot }) => option.trim() || whyNot.trim()),
  }));
  return {
    ...content,
    decisions: filled,
    steps: steps.map((step) => ({ ...step, details: step.details?.trim() || undefined })),
  };
}

export type PlanDraft = ReturnType<typeof usePlanDraft>;

/** A plan being written, as a form or as text, and kept in the browser. `read` and `show` throw when the text is no plan. */
export function usePlanDraft(plan?: PlanView) {
  const blank = unedited(plan);
  const { draft, setDraft, forget } = useDraft(`plan.${plan?.id ?? 'new'}`, stored, blank);
  const [isTouched, setTouched] = useState(false);
  const { base, content, text } = draft;

  function change(changes: Partial<typeof draft>) {
    setTouched(true);
    setDraft({ ...draft, ...changes });
  }

  function parsed() {
    if (text === null || text === asText(content)) return { content, isTaskList: false };
    return readPlanDocument(text, 'The plan');
  }

  function show(view: 'form' | 'text') {
    if (view === 'text') return change({ text: text ?? asText(content) });
    const read = text ? parsed() : { content, isTaskList: false };
    change({ content: read.content, text: null, fromTaskList: draft.fromTaskList || read.isTaskList });
  }

  return {
    ...draft,
    view: text === null ? ('form' as const) : ('text' as const),
    text: text ?? '',
    isRestored: !isTouched && draft !== blank,
    isBehind: base !== blank.base,
    startedFrom: (latest: PlanView) => base === unedited(latest).base,
    setText: (written: string) => change({ text: written }),
    setReply: (reply: string) => change({ reply }),
    edit: (edits: Partial<PlanInput>) => change({ content: { ...content, ...edits } }),
    keepMine: () => change({ base: blank.base }),
    discard: () => change(blank),
    forget,
    show,
    read() {
      const read = parsed();
      return { ...read, content: withoutBlanks(read.content) };
    },
  };
}
