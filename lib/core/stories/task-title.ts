import { capitalize } from '../text';
import { wordsOn } from './criteria';
import type { StoryDocument } from './document';
import { contentStems, sentencesOf } from './flows';
import { requestedIn } from './requirements';

/** The title of the one task that a whole story becomes. */
export function taskTitleOf(document: StoryDocument): string {
  const title = cutAtWord(tellingTitle(document));
  if (document.type === 'bug') return `Fix: ${title.replace(/^(?:\[bug\]|bug:|fix:?) /i, '')}`;
  // A name such as "iOS" or "package.json" keeps its spelling.
  return /^[a-z]+ /.test(title) ? capitalize(title) : title;
}

/**
 * A story's title may be a label or a remark from its request: "What happened", "Reported twice this week".
 * If it shares no word with the fault or the wish, or is a sentence that asks for nothing, the request's own
 * sentence on the fault or the wish takes its place.
 */
function tellingTitle(document: StoryDocument): string {
  const { type, title, editedRequest, originalRequest } = document;
  const request = editedRequest ?? originalRequest;
  const points =
    type === 'bug'
      ? ['bug_actual', 'bug_expected'].flatMap((topic) => sentencesOf(wordsOn(document, topic)))
      : requestedIn(document);
  const stems = contentStems(points.join(' '));
  const wasRenamed = !request.includes(title);
  const isBackground =
    type !== 'bug' && request.includes(`${title}.`) && !points.some((point) => point.includes(title));
  const isOnPoint = !isBackground && [...contentStems(title)].some((stem) => stems.has(stem));
  if (wasRenamed || isOnPoint) return title;
  return points.find((point) => request.includes(point)) ?? title;
}

/** A title that was cut short ends with a whole word. */
function cutAtWord(title: string): string {
  const cut = title.length > 120 ? `${title.slice(0, 119)}…` : title;
  if (!cut.endsWith('…')) return cut.replace(/(?:\.|[?!]{2,})$/, '');
  return cut.replace(/(?<=.{60}),? \S*…$/, '…');
}
