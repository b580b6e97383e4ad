import { excerpt, plural } from '../text';
import type { LineRange } from './change';
import { findCitations, type Citation } from './citations';
import { explainsFailure } from './claims';
import { readEvidence, type Entry } from './evidence';
import { finding, gateResult, type Finding, type GateResult, type Position } from './findings';
import type { Packet } from './packet';

export interface CitedFile {
  /** From the repository's root. */
  path: string;
  state: 'present' | 'deleted' | 'folder';
  touched: boolean;
  /** Where it changed, if that is known. */
  changedLines?: LineRange[];
  lineCount: () => number;
  hasHeading: (cited: string) => boolean;
}

/** Looks a cited path up in the repository. */
export type FindFile = (path: string) => CitedFile | 'outside' | null;

const example = (id: string) => `"- ${id}: PASS — path/to/file.ts:42 (what is there)"`;

/** Gate 2. Without `findFile`, as on the server, citations are read but not looked up. */
export function auditAssertions(
  packet: Packet,
  evidence: { text: string; file?: string },
  findFile?: FindFile,
): GateResult {
  const ids = [...new Set(packet.assertions.map(({ id }) => id).filter(Boolean))];
  const entries = readEvidence(evidence.text, ids).filter(({ fenced }) => !fenced);
  const at = (entry?: Entry): Position => ({ file: evidence.file, line: entry?.line ?? 1 });

  const findings = ids.flatMap((id) => {
    const own = entries.filter((entry) => entry.id === id);
    if (own.length === 0)
      return [finding('result-missing', `${id} has no result. Add ${example(id)}.`, at())];
    return [...auditClaims(id, own, at), ...auditLocations(id, own, at, findFile)];
  });
  for (const entry of entries.filter(({ id }) => !ids.includes(id))) {
    const message = `${entry.id} is not an assertion of the packet. Correct the id, or remove the result.`;
    findings.push(finding('unknown-id', message, at(entry)));
  }
  return gateResult('assertion-audit', findings);
}

function auditClaims(id: string, entries: Entry[], at: (entry?: Entry) => Position): Finding[] {
  const passed = entries.find(({ claims }) => claims.includes('PASS'));
  const failed = entries.find(({ claims }) => claims.includes('FAIL'));
  if (!failed) {
    const message = `${id} says neither PASS nor FAIL. Write ${example(id)}.`;
    return passed ? [] : [finding('verdict-missing', message, at(entries[0]))];
  }

  const findings = [
    finding(
      'assertion-failed',
      `${id} is reported as FAIL. Mend the work, then update the result.`,
      at(failed),
    ),
  ];
  if (passed) {
    const message = `${id} is PASS on line ${passed.line} and FAIL on line ${failed.line}. Keep the result that is true.`;
    findings.push(finding('results-disagree', message, at(failed)));
  }
  if (!entries.some(({ text }) => explainsFailure(text))) {
    const message = `${id} fails without saying how. Add "(expected: …; actual: …)".`;
    findings.push(finding('failure-unexplained', message, at(failed)));
  }
  return findings;
}

function auditLocations(
  id: string,
  entries: Entry[],
  at: (entry?: Entry) => Position,
  findFile?: FindFile,
): Finding[] {
  const cited = entries.flatMap((entry) =>
    findCitations(entry.text).map((citation) => ({
      entry,
      citation,
      file: findFile && lookUp(citation, findFile),
    })),
  );
  const meant = cited.filter(({ citation, file }) => citation.certain || isLocation(citation, file));
  if (meant.length === 0) {
    const unknown = cited.find(
      ({ citation }) => citation.lines.length > 0 || /\/.*\./.test(citation.paths[0]),
    );
    const doubt = unknown ? ` "${unknown.citation.paths[0]}" is not a file of the repository.` : '';
    const message = `${id} cites no location.${doubt} Name the file and line, as in ${example(id)}.`;
    return [
      finding('location-missing', message, at(entries.find(({ claims }) => claims.length > 0) ?? entries[0])),
    ];
  }

  const findings = meant.flatMap(({ entry, citation, file }) =>
    file === undefined ? [] : auditCitation(id, citation, file, at(entry)),
  );
  return [...new Map(findings.map((each) => [each.message, each])).values()];
}

function isLocation(citation: Citation, file: ReturnType<FindFile> | undefined): boolean {
  if (file === undefined) return citation.lines.length > 0 || /\w\.[a-z]{2,4}$/.test(citation.paths[0]);
  return file !== null && file !== 'outside' && file.state !== 'folder';
}

/** The longest reading that names a file wins, and a way out of the repository is never read as anything else. */
function lookUp({ paths }: Citation, findFile: FindFile): ReturnType<FindFile> {
  if (findFile(paths[0]) === 'outside' && !paths[0].startsWith('/')) return 'outside';
  const found = [...paths].sort((a, b) => b.length - a.length).map(findFile);
  return found.find((file) => file && file !== 'outside') ?? found.find(Boolean) ?? null;
}

function auditCitation(id: string, citation: Citation, file: ReturnType<FindFile>, at: Position): Finding[] {
  const { paths, lines, heading } = citation;
  if (file === 'outside') {
    const message = `${id} cites ${paths[0]}, which lies outside the repository. Cite a file inside it.`;
    return [finding('outside-repository', message, at)];
  }
  if (!file || (file.state !== 'present' && (lines.length > 0 || heading))) {
    const message = `${id} cites ${paths[0]}, and there is no such file. Give the path from the repository's root.`;
    return [finding('file-not-found', message, at)];
  }

  const absent = lines.find((line) => line < 1 || line > file.lineCount());
  if (absent !== undefined) {
    const message = `${id} cites line ${absent} of ${file.path}, which has ${plural(file.lineCount(), 'line')}. Cite the line that shows it.`;
    return [finding('line-not-found', message, at)];
  }
  if (heading && !file.hasHeading(heading)) {
    const message = `${id} cites "${excerpt(heading.split(' (')[0] ?? '', 60)}" in ${file.path}, which has no such heading. Cite one that is there, or a line.`;
    return [finding('heading-not-found', message, at)];
  }
  const [first, last] = [Math.min(...lines), Math.max(...lines)];
  if (lines.length > 0 && file.changedLines?.every(([from, to]) => to < first || from > last)) {
    const message = `${id} cites line ${first} of ${file.path}, which this change did not touch. Cite the lines that make it true.`;
    return [finding('citation-untouched', message, at)];
  }
  if (file.touched || !(citation.certain || lines.length > 0)) return [];
  const message = `${id} cites ${file.path}, which this change did not touch. Check that it is the right file.`;
  return [finding('citation-untouched', message, at)];
}
