import { markdownLines, splitFrontMatter, type MarkdownLine } from '../markdown-lines';
import { Problem } from '../problem';
import { listedTasks, type ListedTask } from '../task-list';
import { excerpt, plural } from '../text';
import { MAX_STEPS } from './vocabulary';

const DEPENDENCY =
  /\s?\((?:after|depends on|needs|requires):? ((?:(?:tasks?|steps?|and|[#T]?[\d.]+)[\s,&]{0,3}){1,50})\)/i;
const LONGEST_GOAL = 5000;

interface ListedStep {
  key: string;
  title: string;
  details?: string;
  reversible: boolean;
  dependsOn: string[];
}

/**
 * A first draft from a Markdown task list, or null if the text has none. A step follows those before it unless it
 * names its own dependencies or is marked `[P]`. A list cannot say what is hard to reverse, so the author must.
 */
export function planFromTaskList(text: string): { title: string; goal: string; steps: ListedStep[] } | null {
  const lines = markdownLines(splitFrontMatter(text).body);
  const tasks = listedTasks(lines);
  if (tasks.length === 0) return null;
  if (tasks.length > 2 * MAX_STEPS)
    throw new Problem(
      'too_large',
      `The list has ${plural(tasks.length, 'task')}, and a plan at most ${plural(MAX_STEPS, 'step')}. Split it.`,
    );

  const heading = lines.find(({ depth }) => depth === 1);
  const used = new Set([heading, ...tasks.flatMap(({ line, details }) => [line, ...details])]);
  const rest = lines.filter((line) => !used.has(line) && !line.depth && /[\p{L}\d]/u.test(line.text));
  const done = tasks.filter((task) => task.done).map(({ title }) => `Already done: ${title}`);
  const goal = [...done, textOf(rest)].join('\n').trim();
  const cut = '\n… The rest is in the task list.';
  return {
    title: excerpt(heading?.title.replace(/^(?:plan|tasks): /i, '') || 'Plan', 500),
    goal: goal.length > LONGEST_GOAL ? goal.slice(0, LONGEST_GOAL - cut.length) + cut : goal,
    steps: stepsOf(tasks),
  };
}

const textOf = (lines: MarkdownLine[]) =>
  lines
    .map(({ text }) => text.trim())
    .join('\n')
    .trim();

function stepsOf(tasks: ListedTask[]): ListedStep[] {
  const steps: ListedStep[] = [];
  /** The steps that an id stands for: itself, a parent's subtasks, or none if it is done. */
  const meant = new Map<string, string[]>();
  const named = new Map<ListedStep, string[]>();
  let parents: ListedTask[] = [];
  let unfollowed: string[] = [];
  let previous: { task: ListedTask; step: ListedStep } | undefined;

  for (const [index, task] of tasks.entries()) {
    parents = parents.filter((parent) => isUnder(task, parent));
    const key = keyOf(task, index, meant);
    meant.set(key, []);
    if (isUnder(tasks[index + 1], task)) parents.push({ ...task, id: key });
    if (task.done || parents.at(-1)?.line === task.line) continue;

    const details = [
      ...parents.map(({ title, details }) => `Part of: ${title}\n${textOf(details)}`.trim()),
      textOf(task.details),
    ];
    const isBeside = task.parallel && previous?.task.parallel && previous.task.section === task.section;
    const step: ListedStep = {
      key,
      title: task.title.replace(DEPENDENCY, ''),
      details: details.join('\n').trim() || undefined,
      reversible: true,
      dependsOn: isBeside ? (previous?.step.dependsOn ?? []) : unfollowed,
    };
    const ids = DEPENDENCY.exec(task.title)?.[1]?.match(/T?\d+(?:\.\d+)*/gi);
    if (ids) named.set(step, ids);
    unfollowed = [...(ids || isBeside ? unfollowed.filter((each) => !ids?.includes(each)) : []), key];
    for (const id of [key, ...parents.map((parent) => parent.id ?? '')]) meant.get(id)?.push(key);
    steps.push(step);
    previous = { task, step };
  }
  for (const [step, ids] of named) step.dependsOn = ids.flatMap((id) => meant.get(id) ?? [id]);
  return steps;
}

/** Kiro does not always indent 2.1 under 2. */
function isUnder(task: ListedTask | undefined, parent: ListedTask): boolean {
  return task !== undefined && (task.indent > parent.indent || Boolean(task.id?.startsWith(`${parent.id}.`)));
}

/** Lists often start again from 1 under each heading. */
function keyOf({ id }: ListedTask, index: number, taken: Map<string, unknown>): string {
  const key = id ?? String(index + 1);
  return taken.has(key) ? `${key}-${index + 1}` : key;
}
