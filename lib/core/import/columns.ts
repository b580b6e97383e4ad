import { Problem } from '../problem';
import { excerpt, listOf } from '../text';
import { FIELDS, type Field, type Mapping, type ReadOptions, type Tool } from './types';

const names = (list: string) => list.split(',').map(columnKey);

/** What Jira calls an issue's key in each of its languages. No other tool uses these names. */
const JIRA_KEY_NAMES = names(
  `issue key, work item key, vorgangsschlüssel, clé de ticket, clé du ticket, clave de incidencia, clave de la incidencia,
   chave do item, chave da item, chiave ticket, klucz zgłoszenia, ключ проблемы, ключ задачи, 이슈 키, 課題キー, 问题关键字`,
);

/** The names that each field goes by, best first. */
const COLUMN_NAMES: Record<Field, string[]> = {
  title: names(
    `summary, title, issue title, story title, user story title, work item title, task name, story name, card name, subject,
     zusammenfassung, titel, titre, résumé, resumen, resumo, título, titolo, riepilogo, samenvatting, podsumowanie,
     tytuł, тема, название, 要約, 概要, 标题, タイトル, 요약, name, user story, user stories, story, stories,
     historia de usuario, requirement, request, backlog item, feature, task, item, issue`,
  ),
  body: names(
    `description, body, issue description, story description, user story description, task description, card description, details, user story,
     story, beschreibung, descripción, descrição, descrizione, beschrijving, omschrijving, opis, описание, 説明, 描述,
     설명, summary, text, content, notes`,
  ),
  criteria: names(
    `acceptance criteria, acceptance criterion, acceptance, criteria, ac, akzeptanzkriterien, critères d'acceptation,
     criterios de aceptación, critérios de aceitação, test strategy`,
  ),
  createdAt: names(
    `created, created at, created date, created on, date created, creation date, created time, opened, erstellt,
     erstellt am, création, créé, creada, creado, fecha de creación, criado, creato, aangemaakt, utworzono, создано,
     作成日, 创建日期, 已创建, 만듦, 생성일, date, datum`,
  ),
  externalId: [
    ...JIRA_KEY_NAMES,
    ...names(
      `key, identifier, iid, number, issue number, issue id, work item id, story id, user story id, task id,
       external id, id, ref, reference`,
    ),
  ],
  url: names('html url, web url, url, issue url, link'),
};

const KNOWN_NAMES = new Set(Object.values(COLUMN_NAMES).flat());

/** Where a bug keeps its description in Azure DevOps. */
const EXTRA_BODY_NAMES = names('repro steps, steps to reproduce');

/** What task-master and hand-made sheets keep beside the description. A tracker's subtasks are items of their own. */
const DETAIL_NAMES = names('details, subtasks');

/** Columns that only one tool writes. Every name of one list has to be there. */
const SIGNATURES: [Tool, string[]][] = [
  ['azure-devops', names('work item type')],
  ['azure-devops', names('area path')],
  ...JIRA_KEY_NAMES.map((name): [Tool, string[]] => ['jira', [name]]),
  ['jira', names('summary, issue type')],
  ['jira', names('summary, key')],
  ['gitlab', names('iid')],
  ['gitlab', names('issue id, author username')],
  ['gitlab', names('issue id, url, state, author')],
  ['linear', names('cycle number')],
  ['linear', names('identifier, title')],
  ['linear', names('id, team, title, estimate')],
  ['github', names('number, title')],
  ['github', names('html url')],
];

/** A column's name without case, accents, punctuation and the wrappers that tools put round it. */
export function columnKey(name: string): string {
  return name
    .slice(0, 200)
    .normalize('NFKD')
    .trim()
    .replace(/^custom field \((.*)\)$/i, '$1')
    .replace(/^(?:system|microsoft\.vsts\.\w+|custom|fields)\./i, '')
    .replace(/\((?:utc|gmt)\)$/i, '')
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '');
}

export function detectTool(columns: string[]): Tool | null {
  const keys = new Set(columns.map(columnKey));
  return SIGNATURES.find(([, signature]) => signature.every((name) => keys.has(name)))?.[0] ?? null;
}

/** How many fields a row would feed if it were the header. 0 when it would give no title. */
export function headerStrength(cells: string[]): number {
  const mapping = mapColumns(cells);
  return mapping.title.length ? FIELDS.filter((field) => mapping[field].length).length : 0;
}

export function mapColumns(columns: string[], chosen: ReadOptions['columns'] = {}): Mapping {
  const keys = knownKeys(columns);
  const tool = detectTool(columns);
  const mapping: Mapping = { title: [], body: [], criteria: [], createdAt: [], externalId: [], url: [] };
  for (const field of FIELDS) mapping[field] = (chosen[field] ?? []).map((name) => findColumn(columns, name));

  const unused = (name: string) => {
    const used = new Set(Object.values(mapping).flat());
    return keys.flatMap((key, index) => (key === name && !used.has(index) ? [index] : []));
  };
  const best = (candidates: string[]) =>
    candidates
      .filter((name) => keys.includes(name))
      .map(unused)
      .find((found) => found.length) ?? [];

  // Beside a title, a summary is prose about it; Jira, which has no "Title", is the exception.
  if (!chosen.title && tool !== 'jira') mapping.title = unused('title');
  for (const field of FIELDS) {
    if (!chosen[field] && !mapping[field].length) mapping[field] = best(COLUMN_NAMES[field]);
  }
  if (!chosen.body) mapping.body.push(...best(EXTRA_BODY_NAMES));
  if (!chosen.body && !tool) mapping.body.push(...DETAIL_NAMES.flatMap(unused));
  // A tracker always exports its titles; a plain sheet may hold nothing but descriptions.
  if (!chosen.title && !mapping.title.length && !tool) mapping.title = mapping.body.slice(0, 1);
  return mapping;
}

/** Each column's key. One that is unknown goes by a known part: "User story / Description", "Created (date)". */
function knownKeys(columns: string[]): string[] {
  // A tree query spreads its titles over "Title 1", "Title 2" and so on, one for each depth.
  const keys = columns.map((name) => columnKey(name).replace(/^title\d+$/, 'title'));
  const taken = new Set(keys);
  return keys.map((key, index) => {
    if (KNOWN_NAMES.has(key)) return key;
    const parts = columns[index]?.split('(', 1)[0]?.split('/', 3).map(columnKey);
    return parts?.findLast((part) => KNOWN_NAMES.has(part) && !taken.has(part)) ?? key;
  });
}

function findColumn(columns: string[], wanted: string | number): number {
  const byName = typeof wanted === 'string' ? columns.map(columnKey).indexOf(columnKey(wanted)) : -1;
  const index = byName >= 0 ? byName : Number(wanted) - 1;
  if (columns[index] !== undefined) return index;
  throw new Problem('invalid', `There is no column "${wanted}". ${describeColumns(columns)}`);
}

export function describeColumns(columns: string[]): string {
  return `The file has ${listOf(columns.slice(0, 20).map((name) => `"${excerpt(name, 30)}"`))}.`;
}
