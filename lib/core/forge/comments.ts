import { markdownList, markdownText } from '../markdown';
import { readSections, writeSections } from '../overlay/sections';
import { excerpt } from '../text';
import { isStricter } from '../tiers/tier';
import { statusOf, type Assessment } from './status';

/** Opens Plumbline's comment, so that it is found again after a crash. */
export const COMMENT_MARK = '<!-- plumbline -->';

/** GitHub refuses a body of over 65,536 characters. */
const MOST_CHARACTERS = 60_000;
const TITLE_LENGTH = 200;

interface Link {
  id: string;
  url: string;
}

/** Puts a space of no width after each @ that could mention someone, however it is spelt. Mail addresses stay whole. */
export function withoutMentions(text: string): string {
  return text.replace(/(?<![a-z\d])@(?!\s|$)|&(?:#0*64|#x0*40|commat);/gi, '@\u200b');
}

function body(mark: string, paragraphs: (string | false | null)[]): string {
  return `${mark}\n${withoutMentions(paragraphs.filter(Boolean).join('\n\n'))}`;
}

const linkTo = ({ id, url }: Link) => `[${id} in Plumbline](${url})`;

/** Null where a status and a label say it all. */
export function pullRequestComment(assessment: Assessment, reasons: string[], task: Link): string | null {
  if (!isStricter(assessment.tier, 'LIGHT')) return null;
  return body(COMMENT_MARK, [
    `**${markdownText(statusOf(assessment).description)}**`,
    markdownList(reasons),
    linkTo(task),
  ]);
}

/** Links to a story's questions, and from its hand-off on holds its document. */
export function issueComment(story: Link, handedOff: { markdown: string; tasks: string[] } | null): string {
  if (!handedOff)
    return body(COMMENT_MARK, [
      `This is being made clear before it is built. Its questions are at ${linkTo(story)}.`,
    ]);
  const { markdown, tasks } = handedOff;
  const fits = markdown.length <= MOST_CHARACTERS;
  return body(COMMENT_MARK, [
    `This was confirmed and handed off as ${linkTo(story)}.${fits ? '' : ' Its document is too long for a comment.'}`,
    tasks.length > 0 && `Tasks: ${tasks.join(', ')}`,
    // A comment would show the front matter as a heading.
    fits && writeSections({ ...readSections(markdown), frontMatter: null }),
  ]);
}

export const taskMark = (taskId: string) => `<!-- plumbline ${taskId} -->`;

/** The issue that stands for a task of the story that came from the issue `parent`. */
export function taskIssue(task: Link & { text: string; tier: string }, parent: number) {
  return {
    title: withoutMentions(excerpt(task.text, TITLE_LENGTH)),
    body: body(taskMark(task.id), [
      `Part of #${parent}. ${linkTo(task)} has the brief, and runs as ${task.tier}.`,
      markdownText(task.text),
    ]),
  };
}
