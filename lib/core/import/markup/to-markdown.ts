import { cellText, isObject, LONGEST_TIDIED } from '../cells';
import type { Tool } from '../types';
import { adfToMarkdown } from './adf';
import { htmlToMarkdown } from './html';
import { wikiToMarkdown } from './wiki';

const HTML_TAG = /<\/(?:p|div|li|span|b|i|strong|em|a|td|h[1-6])>|<br ?\/?>|&(?:nbsp|amp|quot|[lg]t);/i;
const STARTS_AS_HTML = /^<(?:p|div|ul|ol|h[1-6]|span|table|b|strong)[\s>]/i;
/** Markdown pasted into Jira, where "# " would otherwise be read as a numbered list. */
const PASTED_MARKDOWN = /^```|\*\*\w[^*\n]{0,200}\*\*|^- \[[ x]\] /m;
const ONLY_IN_WIKI = /^h[1-6]\. |\{(?:code|noformat|panel|quote|color)[:}]|^\|\|/m;
const PARTS_OF_A_SUBTASK = ['title', 'name', 'text', 'description', 'details', 'testStrategy'];

/** A description as Markdown, from whichever markup its tool uses. */
export function toMarkdown(cell: unknown, tool: Tool | null): string {
  if (isObject(cell)) return adfToMarkdown(cell);
  if (Array.isArray(cell)) return cell.map((item) => `- ${listItem(item)}`).join('\n');
  const text = cellText(cell);
  // Converting so much would take a great deal of memory, only for the row to be skipped as too long.
  if (text.replace(/"data:[^"]*"/g, '').length > LONGEST_TIDIED) return text;
  if (tool === 'github' || tool === 'gitlab' || tool === 'linear') return text;
  if (STARTS_AS_HTML.test(text) || (tool === 'azure-devops' && HTML_TAG.test(text)))
    return htmlToMarkdown(text);
  const isWiki = ONLY_IN_WIKI.test(text) || (tool === 'jira' && !PASTED_MARKDOWN.test(text));
  return isWiki ? wikiToMarkdown(text) : text;
}

function listItem(item: unknown): string {
  const parts = isObject(item) ? PARTS_OF_A_SUBTASK.map((part) => item[part]) : [item];
  return parts.map(cellText).filter(Boolean).join('\n').replaceAll('\n', '\n  ');
}
