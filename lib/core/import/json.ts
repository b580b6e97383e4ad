import { DEFAULT_LIMITS, enforceLimit, type Limits } from '../limits';
import { Problem } from '../problem';
import { isObject } from './cells';
import { headerStrength } from './columns';
import { countOf, enforceSize } from './size';
import type { ReadOptions, Sheet } from './types';

/** Where the APIs keep their lists, in REST and GraphQL answers. */
const LIST_KEYS = [
  'issues',
  'items',
  'value',
  'workItems',
  'stories',
  'nodes',
  'edges',
  'results',
  'data',
  'projects',
];
/** Where they keep a record's own fields. */
const FIELD_KEYS = ['node', 'content', 'fields'];
/** A project or board has a name of its own, but the backlog is what it holds. */
const HELD = /(?:issues|stories|tickets|cards)$/i;
const IDENTIFYING_KEYS = ['id', 'key', 'self', 'url', 'expand'];
const MORE_PAGES =
  'The file is only part of the results: it says that there are more pages. Fetch and import those too.';
const DEEPEST_WRAPPER = 8;
const MOST_COLUMNS = 500;

export function looksLikeJson(text: string): boolean {
  return /^\s*(?:\{\s*["}]|\[\s*(?:["{[]|\]\s*$))/.test(text);
}

export function readJson(text: string, { limits = DEFAULT_LIMITS }: ReadOptions): Sheet {
  const values = splitValues(text, limits);
  const found = values.flatMap((value) => findRecords(value, 0));
  enforceLimit(limits, 'importRows', found.length);
  const records = found.map(flatten);
  const filled = records.flatMap((record) => Object.keys(record).filter((key) => record[key] != null));
  const columns = [...new Set(filled)];
  if (columns.length > 0 && columns.every((key) => IDENTIFYING_KEYS.includes(key))) {
    throw new Problem(
      'invalid',
      'These results hold only ids, and no titles. Ask for the fields too: in Jira, add fields=summary,description,created to the search.',
    );
  }
  // Jira lists hundreds of custom fields before the summary, so those are the first to go.
  const kept = columns.toSorted((a, b) => Number(isCustom(a)) - Number(isCustom(b))).slice(0, MOST_COLUMNS);
  enforceSize('cells', kept.length * records.length, limits);
  return {
    warnings: hasMorePages(values.at(-1), records.length) ? [MORE_PAGES] : [],
    columns: kept.map((key) => (isCustom(key) ? customFieldName(values[0], key) : key)),
    rows: records.map((record, index) => ({ number: index + 1, cells: kept.map((key) => record[key]) })),
  };
}

/** How Jira, GitHub and GraphQL say so. The pages of a record's own labels or comments do not count. */
function hasMorePages(page: unknown, count: number, depth = 0): boolean {
  if (Array.isArray(page))
    return depth === 0 && holdsList(page.at(-1)) && hasMorePages(page.at(-1), count, 1);
  if (!isObject(page) || depth > DEEPEST_WRAPPER || 'title' in page || 'fields' in page) return false;
  if (page.isLast === false || page.hasNextPage === true || page.nextPageToken) return true;
  if (Number(page.total ?? page.total_count ?? page.totalCount) > count) return true;
  return Object.values(page).some((inner) => hasMorePages(inner, count, depth + 1));
}

const isCustom = (key: string) => key.startsWith('customfield_');

/** Asked with `expand=names`, Jira says which of its custom fields holds the acceptance criteria. */
function customFieldName(answer: unknown, key: string): string {
  const name = isObject(answer) && isObject(answer.names) ? answer.names[key] : null;
  return typeof name === 'string' ? `Custom field (${name})` : key;
}

/** One value, or several in a row, as JSON Lines and `gh api --paginate` give. */
function splitValues(text: string, limits: Limits): unknown[] {
  const values: unknown[] = [];
  let depth = 0;
  let start = 0;
  let count = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (!inString && (character === ',' || character === '{' || character === '['))
      enforceSize('values', ++count, limits);
    if (inString && character === '\\') index++;
    else if (character === '"') inString = !inString;
    else if (!inString && (character === '{' || character === '[')) depth++;
    else if (!inString && (character === '}' || character === ']') && --depth === 0) {
      values.push(parseValue(text, start, index + 1));
      start = index + 1;
    }
  }
  if (text.slice(start).trim()) values.push(parseValue(text, start, text.length));
  return values;
}

function parseValue(text: string, start: number, end: number): unknown {
  const source = text.slice(start, end).trimStart();
  try {
    return JSON.parse(source);
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = /position (\d+)/.exec(message)?.[1];
    const line = position && countOf(text.slice(0, end - source.length + Number(position)), '\n') + 1;
    const cause = message.replace(/ in JSON at.*| is not valid JSON/, '');
    throw new Problem('invalid', `The JSON is not valid${line ? ` in line ${line}` : ''}: ${cause}.`);
  }
}

function findRecords(value: unknown, depth: number): unknown[] {
  if (depth > DEEPEST_WRAPPER) return [];
  const inside = (child: unknown) => findRecords(child, depth + 1);
  if (Array.isArray(value)) return value.flatMap((child) => (holdsList(child) ? inside(child) : [child]));
  if (!isObject(value)) return [];

  const listed = LIST_KEYS.map((key) => inside(value[key])).find((records) => records.length);
  if (listed) return listed;
  if (!isRecord(value)) return Object.values(value).flatMap(inside).filter(isRecord);
  const held =
    'title' in value || 'summary' in value ? [] : Object.keys(value).filter((key) => HELD.test(key));
  const items = held.flatMap((key) => value[key]).filter(isRecord);
  return items.length ? items : [value];
}

function holdsList(value: unknown): boolean {
  if (Array.isArray(value)) return true;
  return isObject(value) && LIST_KEYS.some((key) => Array.isArray(value[key]) || isObject(value[key]));
}

function isRecord(value: unknown): boolean {
  if (!isObject(value)) return false;
  const record = flatten(value);
  return headerStrength(Object.keys(record).filter((key) => typeof record[key] === 'string')) > 0;
}

function flatten(record: unknown): Record<string, unknown> {
  if (!isObject(record)) return { title: record };
  const flat = { ...record };
  for (const key of FIELD_KEYS) {
    if (!isObject(flat[key])) continue;
    Object.assign(flat, flat[key]);
    delete flat[key];
  }
  // These two give the address of their API; people want the page.
  if (typeof flat.self === 'string' && typeof flat.key === 'string') {
    flat.url = `${flat.self.split('/rest/')[0]}/browse/${flat.key}`;
  } else if (typeof flat.url === 'string') {
    flat.url = flat.url.replace(/\/_apis\/wit\/workItems\//i, '/_workitems/edit/');
  }
  return flat;
}
