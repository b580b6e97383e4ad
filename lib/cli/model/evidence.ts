import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '@/lib/core/decode';
import { EVIDENCE_PROMPT, MOST_CLAIMS } from '@/lib/core/model/evidence';
import { maskSecrets } from '@/lib/core/secrets';
import { findCitations } from '@/lib/core/verification/citations';
import { readEvidence } from '@/lib/core/verification/evidence';
import { finding } from '@/lib/core/verification/findings';
import type { Report } from '@/lib/core/verification/report';
import { readChange, type Change } from '@/lib/workspace/change';
import { citedFiles } from '@/lib/workspace/verify/cited-files';
import { notice } from '../output';
import type { Model } from './model';

const AROUND = { before: 3, after: 15 };
const MOST_LINES = 80;
const MOST_PLACES = 3;
const LONGEST_LINE = 300;

/** Only files that git knows are read, so that citing an ignored one, such as `.env`, sends nothing. */
function citedLines(change: Change, result: string) {
  const findFile = citedFiles(change, []);
  const tracked = new Set(change.tracked);
  const places = findCitations(result).flatMap(({ paths, lines }) => {
    const file = paths.map(findFile).find((each) => each && each !== 'outside');
    if (!file || file === 'outside' || file.state !== 'present' || lines.length === 0) return [];
    return tracked.has(file.path) || file.touched
      ? [{ file: file.path, line: Math.min(...lines), last: Math.max(...lines) }]
      : [];
  });
  return places.slice(0, MOST_PLACES).map(({ file, line, last }) => {
    const numbered = decodeText(readFileSync(join(change.root, file)))
      .split('\n')
      .map((text, index) => `${index + 1}: ${text}`);
    // All that comes before is masked with it, since a private key is known by its first line.
    const shown = maskSecrets(numbered.slice(0, last + AROUND.after).join('\n'))
      .split('\n')
      .filter((text) => parseInt(text) >= line - AROUND.before)
      .slice(0, MOST_LINES);
    return { file, line, lines: shown.map((text) => text.slice(0, LONGEST_LINE)).join('\n') };
  });
}

/** Adds a warning for each PASS whose cited lines, in the model's reading, do not show it. It fails no gate. */
async function readReport<R extends Report>(model: Model, root: string, report: R): Promise<R> {
  const { packet, evidence, gates } = report;
  if (!packet || !evidence || !gates.some(({ id, passed }) => id === 'assertion-audit' && passed))
    return report;
  const change = await readChange(root, report.change.base);
  const results = readEvidence(
    evidence,
    packet.assertions.map(({ id }) => id),
  );
  const claims = packet.assertions
    .map(({ id, positive }) => {
      const own = results.filter((result) => result.id === id).map(({ text }) => text);
      return { id, assertion: positive, cited: citedLines(change, own.join('\n')) };
    })
    .filter(({ cited }) => cited.length > 0)
    .slice(0, MOST_CLAIMS);
  if (claims.length === 0) return report;

  const { reply, by } = await model.ask(EVIDENCE_PROMPT, { claims });
  const judged = claims.flatMap(({ id, cited }) => {
    const said = reply?.claims.find((claim) => claim.id === id);
    return said ? [{ ...said, file: cited[0]?.file, line: cited[0]?.line }] : [];
  });
  const doubts = judged
    .filter(({ verdict }) => verdict === 'does_not_show')
    .map(({ id, reason, file, line }) =>
      finding('model-doubts-evidence', `The model ${by.name} does not see ${id} in these lines: ${reason}`, {
        file,
        line,
      }),
    );
  const shown = judged.filter(({ verdict }) => verdict === 'shows').length;
  if (reply)
    notice(
      `The model ${by.name} sees ${shown} of ${packet.assertions.length} assertions in the cited lines.`,
    );
  return {
    ...report,
    gates: gates.map((gate) =>
      gate.id === 'assertion-audit' ? { ...gate, findings: [...gate.findings, ...doubts] } : gate,
    ),
    model: { ...by, claims: judged },
  };
}

export function withEvidenceRead<R extends Report>(model: Model, root: string, reports: R[]): Promise<R[]> {
  return Promise.all(reports.map((report) => readReport(model, root, report)));
}
