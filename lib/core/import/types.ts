import type { Limits } from '../limits';

export const TOOL_LABELS = {
  jira: 'Jira',
  github: 'GitHub',
  gitlab: 'GitLab',
  linear: 'Linear',
  'azure-devops': 'Azure DevOps',
} as const;
export type Tool = keyof typeof TOOL_LABELS;

export const FIELD_LABELS = {
  title: 'Title',
  body: 'Description',
  criteria: 'Acceptance criteria',
  createdAt: 'Created',
  externalId: 'Id',
  url: 'Link',
} as const;
export type Field = keyof typeof FIELD_LABELS;
export const FIELDS = Object.keys(FIELD_LABELS) as Field[];

/** The columns, counted from 0, that feed each field. */
export type Mapping = Record<Field, number[]>;

export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** What to do with an item that has an imported story's id, and text that is no edit of that story's. */
export const IF_UNLIKE = ['skip', 'add', 'replace'] as const;
export type IfUnlike = (typeof IF_UNLIKE)[number];

export interface ImportItem {
  title: string;
  /** Markdown. */
  body: string;
  /** ISO 8601, with an offset only if the file gave one. */
  createdAt: string | null;
  externalId: string | null;
  url: string | null;
}

export interface Skipped {
  /** As a spreadsheet numbers it; in JSON the record's place, in text the line. */
  row: number;
  reason: string;
}

export interface Row {
  number: number;
  /** Strings, or from JSON any value. */
  cells: unknown[];
}

/** What every kind of file is read into, so that columns, dates and markup are handled once. */
export interface Sheet {
  columns: string[];
  rows: Row[];
  warnings?: string[];
}

export interface ReadOptions {
  fileName?: string;
  /** Columns chosen by hand, by name or by number from 1. An empty list leaves the field unused. */
  columns?: Partial<Record<Field, (string | number)[]>>;
  dateOrder?: DateOrder;
  limits?: Limits;
}

export interface Backlog {
  /** Such as `jira-csv`, `github-json`, `xlsx`, `markdown` or `lines`. */
  format: string;
  tool: Tool | null;
  items: (ImportItem & { row: number })[];
  skipped: Skipped[];
  warnings: string[];
  columns: string[];
  /** With no title column nothing is read, and the columns have to be chosen by hand. */
  mapping: Mapping;
  /** The file does not show whether the day or the month comes first. */
  ambiguousDates: boolean;
}
