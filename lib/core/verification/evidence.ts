import { markdownLines, type MarkdownLine } from '../markdown-lines';
import { findCitations } from './citations';
import { readClaim, type Claim } from './claims';
import { CLAIM_LABEL, LIST_ITEM, openLine, openRow, tableCells, type Opening } from './openings';
import { PACKET_END, PACKET_START } from './packet';

/** What a report says about one assertion in one place. */
export interface Entry {
  /** The packet's spelling, for an id that it knows. */
  id: string;
  line: number;
  claims: Claim[];
  text: string;
  /** It stands in a code fence within the report, as an example or pasted output does. */
  fenced: boolean;
}

interface OpenResult {
  first: MarkdownLine;
  entries: Entry[];
  located: boolean;
}

const NEXT_RESULT =
  /(?<!\b[A-Z]{1,4}-?\d{1,4}\*{0,2})[;,] (?=\*{0,2}[A-Z]{1,4}-?\d{1,4}[*:]{1,3} \*{0,2}(?:PASS|FAIL))/;
/** "Result: 2 PASS, 0 FAIL" sums the report up. */
const TALLY = /\d[ *]{1,3}(?:pass|fail)/i;
const COLOUR_CODE = /\x1b\[[\d;]*m/g;
const FIELD_LABEL =
  /^[^\p{L}]*(?:status|result|verdict|evidence|location|file|expected|actual|positive|negative)s?\b/iu;

/** Finds the results in a report, whether it is written as a list, a table, sections or paragraphs. */
export function readEvidence(report: string, knownIds: readonly string[]): Entry[] {
  const ids = [...knownIds].sort((a, b) => b.length - a.length);
  const entries: Entry[] = [];
  let header: string[] | null = null;
  let open: OpenResult | null = null;
  let afterBlank = false;

  const lines = reportLines(report);
  // Some tools wrap the whole report in a fence.
  const isOneBlock = lines.every(({ kind, text }) => kind !== 'text' || !text.trim());

  for (const line of lines.flatMap(oneResultEach)) {
    const cells = tableCells(line.text);
    const opening: Opening | null = (cells && openRow(cells, header, ids)) ?? openLine(line.text, ids);
    header = cells && (header ?? (opening ? [] : cells));

    if (opening) {
      open = startResult(opening, line);
      entries.push(...open.entries);
    } else if (open && line.text.trim()) {
      open = readOn(open, line, afterBlank);
    }
    afterBlank = !line.text.trim();
  }
  return isOneBlock ? entries.map((entry) => ({ ...entry, fenced: false })) : entries;
}

function startResult({ ids, claims, text }: Opening, first: MarkdownLine): OpenResult {
  const entries = ids.map((id) => ({
    id,
    line: first.number,
    claims: [...claims],
    text,
    fenced: first.kind === 'code',
  }));
  return { first, entries, located: hasLocation(text) };
}

/** Adds a line to the result above it. Null if the line is no longer part of that. */
function readOn(open: OpenResult, line: MarkdownLine, afterBlank: boolean): OpenResult | null {
  const { first, entries, located } = open;
  const isQuoted = line.kind === 'code' && first.kind !== 'code';
  // Pasted output is full of paths, so it is read only for a result that has cited nothing yet.
  if (isQuoted && located) return open;
  const hasEnded = afterBlank && (located || LIST_ITEM.test(first.text));
  if (!isQuoted && !continues(first, line, hasEnded)) return null;

  for (const entry of entries) extend(entry, line.text);
  return { ...open, located: located || hasLocation(line.text) };
}

function hasLocation(text: string): boolean {
  return findCitations(text).some(({ certain }) => certain);
}

/** "A1: PASS …; A2: PASS …" is two results. */
function oneResultEach(line: MarkdownLine): MarkdownLine[] {
  return line.text.split(NEXT_RESULT).map((text) => ({ ...line, text }));
}

/** Without HTML comments, and without the packet if both share a file. */
function reportLines(report: string): MarkdownLine[] {
  let closer: string | null = null;
  return markdownLines(report.replace(COLOUR_CODE, '')).filter(({ text, kind }) => {
    if (kind === 'fence') return false;
    if (text.trim() === PACKET_START) closer ??= PACKET_END;
    if (text.trimStart().startsWith('<!--')) closer ??= '-->';
    if (closer === null) return true;
    if (text.includes(closer)) closer = null;
    return false;
  });
}

function continues(first: MarkdownLine, { text, depth }: MarkdownLine, paragraphEnded: boolean): boolean {
  if (first.depth > 0) return depth === 0 || depth > first.depth;
  if (depth > 0 || first.text.trimStart().startsWith('|')) return false;
  if (text.search(/\S/) > first.text.search(/\S/) || FIELD_LABEL.test(text)) return true;
  return LIST_ITEM.test(text) ? !LIST_ITEM.test(first.text) : !paragraphEnded;
}

function extend(entry: Entry, line: string): void {
  const lineField = /^[^\p{L}]*lines?\W{1,6}(\d.*)/iu.exec(line);
  entry.text += lineField ? ` line ${lineField[1]}` : `\n${line}`;
  const addsClaim = entry.claims.length === 0 || (CLAIM_LABEL.test(line) && !TALLY.test(line));
  const claim = addsClaim ? readClaim(line) : null;
  if (claim) entry.claims.push(claim);
}
