import { decodeText } from '../decode';
import { DEFAULT_LIMITS, enforceLimit } from '../limits';
import { Problem } from '../problem';
import { LONGEST_TIDIED, TERMINAL_COLOURS } from './cells';
import { detectDialect, readDelimited } from './delimited';
import { toSheet } from './grid';
import { readItems } from './items';
import { looksLikeJson, readJson } from './json';
import { readLines } from './lines';
import { readMarkdown } from './markdown';
import { withStoryColumn } from './story-columns';
import type { Backlog, ReadOptions, Sheet } from './types';

/** Around a whole file that was copied from a chat. */
const CODE_FENCE = /^```\w*\n([^]*)\n```\n*$/;
const PIECE = new RegExp(`[^]{1,${LONGEST_TIDIED}}\\n?`, 'g');
const SAVE_AS = 'Save it as CSV, .xlsx, JSON, Markdown or plain text.';

/** Reads a backlog file of any supported kind. Its content decides the kind; its name only breaks ties. */
export async function readBacklog(bytes: Uint8Array, options: ReadOptions = {}): Promise<Backlog> {
  enforceLimit(options.limits ?? DEFAULT_LIMITS, 'importBytes', bytes.length);
  if (startsWith(bytes, [0xd0, 0xcf, 0x11, 0xe0])) {
    throw new Problem('invalid', `This is an old or password-protected Office file. ${SAVE_AS}`);
  }
  if (startsWith(bytes, [0x50, 0x4b, 0x03, 0x04])) {
    const { readWorkbook } = await import('./workbook');
    return readSheet(readWorkbook(bytes, options), 'xlsx', options);
  }
  const [container, sheet] = readText(decodeText(bytes), options);
  return readSheet(sheet, container, options);
}

function readSheet(sheet: Sheet, container: string, options: ReadOptions): Backlog {
  const onlyColumn = sheet.columns.length === 1 ? { title: [1] } : {};
  return readItems(withStoryColumn(sheet), container, {
    ...options,
    columns: { ...onlyColumn, ...options.columns },
  });
}

function readText(decoded: string, options: ReadOptions): [container: string, sheet: Sheet] {
  const text = (decoded.match(PIECE) ?? []).map(tidy).join('').replace(CODE_FENCE, '\n$1');
  if (!text.trim()) throw new Problem('invalid', 'The file is empty.');
  if (isBinary(text)) throw new Problem('invalid', `This is not a text file. ${SAVE_AS}`);
  if (/^\s*<(?:\?xml|!doctype|html|rss)/i.test(text)) {
    throw new Problem('invalid', `XML and HTML exports cannot be read. ${SAVE_AS}`);
  }

  const extension = /\.(\w+)$/.exec(options.fileName ?? '')?.[1]?.toLowerCase() ?? '';
  if (looksLikeJson(text) || /^(?:nd)?jsonl?$/.test(extension)) return ['json', readJson(text, options)];
  if (/^(?:md|markdown)$/.test(extension)) return ['markdown', readMarkdown(text, options)];

  const { delimiter, hasHeader, width } = detectDialect(text, options);
  const isNamedAsTable = /^[ct]sv$/.test(extension) && width > 1 && !/^\s*as an? /i.test(text);
  if (hasHeader && width === 1 && !text.includes('"'))
    return ['lines', withoutFirstRow(readLines(text, options))];
  if (hasHeader || isNamedAsTable || options.columns?.title) {
    return [
      delimiter === '\t' ? 'tsv' : 'csv',
      toSheet(readDelimited(text, delimiter, options.limits), options),
    ];
  }
  return /^#{1,6} /m.test(text)
    ? ['markdown', readMarkdown(text, options)]
    : ['lines', readLines(text, options)];
}

/** Files joined with `cat` keep their byte-order marks, and DOS ends a file with Ctrl-Z. */
function tidy(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/[\ufeff\x1a]/g, '')
    .replace(TERMINAL_COLOURS, '');
}

/** Under a lone "Title" the commas belong to the stories. */
function withoutFirstRow(sheet: Sheet): Sheet {
  return { ...sheet, rows: sheet.rows.slice(1) };
}

function isBinary(text: string): boolean {
  const start = text.slice(0, 4000);
  const controls = start.match(/[\0-\x08]/g)?.length ?? 0;
  return start.startsWith('%PDF') || controls > start.length / 100 + 1;
}

function startsWith(bytes: Uint8Array, signature: number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte);
}
