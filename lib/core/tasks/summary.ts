import { markdownList, markdownText } from '../markdown';
import { excerpt, plural } from '../text';
import type { ChecklistItem } from '../tiers/checklist';
import { shortContent } from '../verification/content';
import { taskRemarks } from '../verification/remarks';
import { enforcedTier, knownPaths, type TaskProcess } from './task';

const MOST_PATHS = 30;

interface Closing {
  checklist: ChecklistItem[];
  /** What the person or agent who finished the task had to say. */
  note: string | null;
  /** The content that was finished. */
  content: string | null;
  /** What the checks and reviews had against it, which only a merge overrules. */
  obstacles: string[];
  commitSubjects: string[];
  overrideReasons: string[];
}

export function needsSummary(task: TaskProcess): boolean {
  return ['STRICT', 'STANDARD'].includes(enforcedTier(task)) || task.options.strategy === 'enterprise';
}

/** What changed and why, as Markdown. */
export function closingSummary(task: TaskProcess, closing: Closing): string {
  const sections: [string, string[]][] = [
    ['Why', [markdownText(excerpt(task.text, 1000))]],
    ['What changed', whatChanged(task, closing)],
    ['Process', [markdownList(processNotes(task, closing))]],
    ['Remarks', [markdownList(taskRemarks(task))]],
    ['Left open', [markdownList([...closing.obstacles, ...leftOpen(closing.checklist)])]],
  ];
  return sections
    .map(([heading, blocks]) => [`### ${heading}`, ...blocks.filter(Boolean)])
    .filter((blocks) => blocks.length > 1)
    .flat()
    .join('\n\n');
}

function whatChanged(task: TaskProcess, { note, content, commitSubjects }: Closing): string[] {
  const paths = task.diff?.paths ?? knownPaths(task);
  const shown = paths.slice(0, MOST_PATHS);
  if (paths.length > shown.length) shown.push(`and ${paths.length - shown.length} more`);

  let size = paths.length > 0 ? 'No diff was reported. Declared paths:' : 'No diff was reported.';
  if (task.diff)
    size = `${plural(task.diff.files, 'file')}, ${plural(task.diff.lines, 'line')}${content ? `, as content ${shortContent(content)}` : ''}:`;
  return [markdownText(note ?? ''), markdownList(commitSubjects), size, markdownList(shown)];
}

function processNotes(task: TaskProcess, { checklist, overrideReasons }: Closing): string[] {
  const tier = enforcedTier(task);
  const detected = tier === task.verdict.tier ? '' : `, detected as ${task.verdict.tier}`;
  const ticked = checklist.filter(({ tick }) => tick);
  return [
    `Ran as ${tier}${detected}; ${ticked.length} of ${plural(checklist.length, 'checklist item')} done.`,
    ...overrideReasons,
    ...ticked.flatMap(({ part, label, tick }) =>
      tick?.note ? [`${part.endsWith('?') ? label : part}: ${tick.note}`] : [],
    ),
  ];
}

function leftOpen(checklist: ChecklistItem[]): string[] {
  return checklist
    .filter(({ tick }) => !tick)
    .map(({ label, required }) => (required ? label : `${label} (advice only)`));
}
