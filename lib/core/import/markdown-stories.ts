import type { MarkdownLine as Line } from '../markdown-lines';
import { listedTasks } from '../task-list';
import { LIST_MARKER } from './lines';

/** Headings that name a part of one story, and so never start another. */
const PART_OF_A_STORY =
  /^(?:(?:user )?(?:story|scenarios?(?: & testing)?)|status|summary|description|overview|introduction|background|context|problem|goals?|glossary|(?:dev |technical )?notes|(?:non-)?(?:functional )?requirements(?: document)?|specification|acceptance(?: criteria| scenarios)?|success criteria|edge cases|steps to reproduce|(?:expected|actual)(?: behaviou?r| results?)?|environment|out of scope|tasks(?: \/ subtasks)?|clarifications|dependencies|definition of done)$/i;
/** Headings under which each list item is a story. */
const GROUP =
  /^(?:epic|sprint|milestone|release|backlog|to ?do|doing|in progress|done|now|next|later|ideas|bugs|features|user stories|(?:must|should|could|won't|nice to)[ -]have)\b/i;

/** Kiro's heading for each of a document's stories, and the label of the sentence that tells it. */
const REQUIREMENT = /^requirement \d+\b[\s:.–—-]*/i;
const STORY_LABEL = /^\W*user story\W+/i;

export interface Story {
  title: string;
  body: string;
  id?: string | null;
  /** Those that it was made of. */
  lines: Line[];
}

export function storiesOf(lines: Line[]): Story[] {
  return [requirementsIn(lines), numberedTasksIn(lines)].find((some) => some.length > 1) ?? storiesIn(lines);
}

export function bodyOf(lines: Line[], indent = /^$/): string {
  return lines.map((line) => line.text.replace(indent, '')).join('\n');
}

function requirementsIn(lines: Line[]): Story[] {
  const depth = lines.find((line) => REQUIREMENT.test(line.title))?.depth ?? 0;
  return splitAt(lines, (line) => line.depth > 0 && line.depth <= depth)
    .filter(([heading]) => REQUIREMENT.test(heading?.title ?? ''))
    .map((section) => {
      const [heading, ...rest] = section;
      const told = rest.find((line) => STORY_LABEL.test(line.text))?.text.replace(STORY_LABEL, '');
      const title = titleOf(heading).replace(REQUIREMENT, '') || told || titleOf(heading);
      return { title, body: bodyOf(rest), lines: section };
    });
}

/** A task list of spec-kit's or Kiro's. The tasks of a document with acceptance criteria are those of one story. */
function numberedTasksIn(lines: Line[]): Story[] {
  if (lines.some(({ title }) => /^\W*acceptance/i.test(title))) return [];
  const tasks = listedTasks(lines).filter(
    ({ id, line }) => id && /\]\S*\s+\**T?\d/.test(line.text.slice(0, 40)),
  );
  return tasks.map(({ id, title, line, details }) => ({
    id,
    title,
    body: bodyOf(details, /^\s{1,4}/),
    lines: [line, ...details],
  }));
}

function storiesIn(lines: Line[]): Story[] {
  const headings = lines.filter((line) => line.depth);
  if (!headings.length) return listedStories(lines);
  const top = headings.reduce((level, heading) => Math.min(level, heading.depth), 6);
  const sections = splitAt(lines, (line) => line.depth === top);
  if (sections.some(([heading]) => isPart(heading))) return [wholeStory(lines)];

  return sections.flatMap((section) => {
    const [heading, ...rest] = section;
    const holdsStories = rest.some((line) => line.depth)
      ? !nextHeadings(rest).some(isPart)
      : listsStories(rest, heading, top === 1 && sections.length === 1);
    return holdsStories ? storiesIn(rest) : [wholeStory(section)];
  });
}

function nextHeadings(lines: Line[]): Line[] {
  const first = lines.find((line) => line.depth);
  return lines.filter((line) => line.depth === first?.depth);
}

function listsStories(lines: Line[], heading: Line | undefined, isTitle: boolean): boolean {
  const items = lines.filter((line) => LIST_MARKER.test(line.text));
  const prose = lines.filter((line) => /^\S/.test(line.text)).length - items.length;
  if (!items.length) return false;
  const told = items.filter((line) => /\bas an? /i.test(line.text.slice(0, 40))).length;
  return told > items.length / 2 || GROUP.test(titleOf(heading)) || (isTitle && prose === 0);
}

function listedStories(lines: Line[]): Story[] {
  return splitAt(lines, (line) => LIST_MARKER.test(line.text)).map(wholeStory);
}

function wholeStory(lines: Line[]): Story {
  const start = lines.findIndex((line) => line.text.trim() && !isPart(line));
  const first = lines[start];
  // Under a heading such as "Requirements", the first sentence says more than the heading does.
  const untitled = lines.slice(0, start).some(isPart);
  const [title = ''] = untitled ? titleOf(first).split(/(?<=[.!?]) /, 1) : [titleOf(first)];
  const rest = lines.slice(untitled ? 0 : start + 1);
  const indent = first?.depth || untitled ? /^$/ : /^(?: {1,4}|\t)/;
  return { title, body: bodyOf(rest, indent), lines: lines.slice(untitled ? 0 : start) };
}

/** The runs of lines that each begin with a line that `starts`. What comes before the first is an introduction. */
function splitAt(lines: Line[], starts: (line: Line) => boolean): Line[][] {
  const runs: Line[][] = [];
  for (const line of lines) {
    if (starts(line)) runs.push([]);
    runs.at(-1)?.push(line);
  }
  return runs;
}

function isPart(line: Line | undefined): boolean {
  return (
    Boolean(line?.depth) &&
    PART_OF_A_STORY.test(
      titleOf(line)
        .replace(/[*:]|\([^()]*\)/g, '')
        .trim(),
    )
  );
}

function titleOf(line: Line | undefined): string {
  return ((line?.depth ? line.title : line?.text) ?? '').replace(LIST_MARKER, '').replaceAll('**', '').trim();
}
