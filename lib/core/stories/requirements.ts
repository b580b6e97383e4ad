import type { Statement, Table } from '../clarity/types';
import { excerpt } from '../text';
import { inOneLine, wordsOn } from './criteria';
import type { StoryDocument } from './document';
import { sentencesOf } from './flows';

/** One thing that the document demands. */
export interface Requirement {
  /** What it is about, in a few words. With its kind, it tells the same requirement in two revisions. */
  label: string;
  /** A `case` is something that goes wrong or is unusual. A `constraint` holds for every task, and a `note` binds none. */
  kind: 'request' | 'behaviour' | 'case' | 'constraint' | 'note';
  /** What was said, unchanged. */
  words: string;
  /** Nobody said it: it is a default that was confirmed. */
  assumed?: boolean;
  positive: string;
  /** The opposite, which must never be seen. */
  negative: string;
}

type Kind = Requirement['kind'];

/** How documents of format 2 marked background. */
const BACKGROUND =
  /^actor\.(?:role|bug_|research_|refactoring_)|\.(?:bug_(?:actual|expected|data|since)|vague_obligation|measures?)$/;

export const quoted = (text: string) => `“${text.trim()}”`;

function agreed(kind: Kind, label: string, words: string): Requirement {
  const subject = quoted(excerpt(label, 150));
  const whole = quoted(`${label}: ${words}`);
  const phrases: Partial<Record<Kind, string>> = {
    constraint: `MUST respect ${whole}`,
    note: `MUST take into account ${whole}`,
  };
  const positive = phrases[kind] ?? `${subject} MUST be as agreed: ${quoted(words)}`;
  return { kind, label, words, positive, negative: `${subject} MUST NOT differ from that` };
}

function fromStatements(kind: Kind, statements: Statement[]): Requirement[] {
  return statements.map(({ label, text, facetId, source, background }) => {
    const isNote = background || source === 'not_applicable' || BACKGROUND.test(facetId);
    return { ...agreed(isNote ? 'note' : kind, label, text), assumed: source === 'assumption' };
  });
}

export function requested(sentence: string): Requirement {
  return {
    kind: 'request',
    label: 'The request',
    words: sentence,
    positive: `The result MUST do what was asked: ${quoted(sentence)}`,
    negative: 'The result MUST NOT leave out any part of that',
  };
}

function fromFields({ rows }: Table): Requirement[] {
  return rows.map((row) => {
    const [name = '', type, required, limits, valid, invalid] = row;
    const rule = [type, required && `required: ${required}`, limits].filter(Boolean).join('; ');
    return {
      kind: 'behaviour',
      label: name,
      words: row.join(' · '),
      positive: `The field ${quoted(name)} MUST accept ${valid ? quoted(valid) : 'each value'} under the rule ${quoted(rule)}`,
      negative: `The field ${quoted(name)} MUST NOT accept ${invalid ? quoted(invalid) : 'a value outside that rule'}`,
    };
  });
}

function fromErrors({ rows }: Table): Requirement[] {
  return rows.map((row) => {
    const [failure = '', message = '', recovery, next] = row;
    const then = `${recovery ? ` and then ${quoted(recovery)}` : ''}${next ? `, leaving the next step ${quoted(next)}` : ''}`;
    return {
      kind: 'case',
      label: failure,
      words: row.slice(1).join(' · '),
      positive: `On ${quoted(failure)} the system MUST show ${quoted(message)}${then}`,
      negative: `On ${quoted(failure)} the system MUST NOT report success`,
    };
  });
}

/** The steps of a bug reproduce it. */
function fromSteps(document: StoryDocument): Requirement[] {
  const { steps, type } = document;
  const words = steps.join('\n');
  if (steps.length === 0) return [];
  if (type === 'bug') return [agreed('note', 'Steps to reproduce', words)];
  if (steps.length === 1) return [agreed('behaviour', 'The flow', words)];
  return [
    {
      ...agreed('behaviour', 'The flow', words),
      positive: `The flow MUST run in this order: ${steps.map((step, index) => `(${index + 1}) ${quoted(step)}`).join(', ')}`,
      negative: `The flow MUST NOT skip or reorder any of those ${steps.length} steps`,
    },
  ];
}

function fromFix(document: StoryDocument): Requirement[] {
  const [expected, actual, data] = ['bug_expected', 'bug_actual', 'bug_data'].map((topic) =>
    wordsOn(document, topic),
  );
  if (!expected) return [];
  const steps = document.steps.length > 0 ? `After ${quoted(inOneLine(document.steps))}, the` : 'The';
  return [
    {
      ...agreed('behaviour', 'The fix', expected),
      positive: `${steps} result MUST be ${quoted(expected)}${data ? ` for ${quoted(data)}` : ''}`,
      negative: `The fault MUST NOT come back${actual ? `: ${quoted(actual)}` : ''}`,
    },
  ];
}

/** Most criteria restate a rule or an error. Those that people wrote themselves are requirements of their own. */
function fromCriteria({ criteria, errors }: StoryDocument, known: Requirement[]): Requirement[] {
  const restated = [
    ...known.map(({ label, words }) => `${label}: ${words}`),
    ...errors.table.rows.map(([, message]) => `“${message}”`),
  ];
  return criteria
    .filter(
      (criterion) =>
        !restated.some((words) => criterion.includes(words)) &&
        !/^(?:Expected result|This no longer happens): /.test(criterion),
    )
    .map((criterion) => ({
      ...agreed('behaviour', 'An acceptance criterion', criterion),
      positive: `A test MUST cover ${quoted(criterion)}`,
      negative: 'That test MUST NOT pass without this change',
    }));
}

/** The sentences of the request that ask for something. Those of a bug report tell of the fault. */
export function requestedIn({
  requested,
  type,
  title,
  editedRequest,
  originalRequest,
}: StoryDocument): string[] {
  return type === 'bug' ? [] : (requested ?? sentencesOf(editedRequest ?? (originalRequest || title)));
}

/** All that a document demands beyond its request. Words that stand in several of its sections count once. */
export function requirementsOf(document: StoryDocument): Requirement[] {
  const { rules, inputs, errors, edgeCases, actors, action, output, acceptance, constraints, dependencies } =
    document;
  const stated = [
    ...fromFix(document),
    ...fromSteps(document),
    ...fromStatements('behaviour', [...rules, ...output, ...action, ...actors, ...inputs.notes]),
    ...fromFields(inputs.table),
    ...fromErrors(errors.table),
    ...fromStatements('case', [...errors.notes, ...edgeCases]),
    ...fromStatements('behaviour', acceptance),
    ...fromStatements('constraint', [...constraints, ...dependencies]),
  ];
  const asked = requestedIn(document);
  return [...stated, ...fromCriteria(document, stated)].filter(
    ({ label, words }, index, all) =>
      !asked.includes(words) &&
      all.findIndex((other) => other.label === label && other.words === words) === index,
  );
}
