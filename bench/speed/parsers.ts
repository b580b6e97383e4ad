import { assess } from '@/lib/core/clarity/assess';
import { compareAnswers } from '@/lib/core/conflicts/meaning/compare';
import { readBacklog } from '@/lib/core/import/read';
import { Problem } from '@/lib/core/problem';
import { formatCount } from '@/lib/core/text';
import { readDiff } from '@/lib/core/tiers/diff/read';
import { auditAssertions } from '@/lib/core/verification/assertion-audit';
import { PACKET_END, PACKET_START, toPacket } from '@/lib/core/verification/packet';
import { lintSpec } from '@/lib/core/verification/spec-lint';
import { diffHeader } from './texts';
import { ms, row } from './timing';

const GROWTH = 10;
/** Linear work grows 10 times and quadratic work 100 times. The room between is for caches and garbage collection. */
const LINEAR = 30;
/** Times under this are mostly noise, and count as this. */
const SHORTEST_MS = 0.5;

/** Runs that never close or never end, which make a careless pattern try again from every place. */
const RUNS = [...' \na1.,*-([{<|"#/\\`_', 'a ', '1 ', '1,', 'a.', 'a/', ' \n', '- a\n'];

interface Parser {
  name: string;
  /** The smaller size, in characters. */
  size: number;
  /** Repeated as well as `RUNS`. */
  pieces: string[];
  read: (hostile: string) => unknown;
}

const packetOf = (yaml: string) => `${PACKET_START}\n${yaml}\n${PACKET_END}`;
const ONE_ASSERTION = toPacket({ assertions: [{ id: 'A1' }] });
const quoted = (cell: string) => `"${cell.replaceAll('"', '""')}"`;

async function importFile(fileName: string, text: string): Promise<void> {
  try {
    await readBacklog(Buffer.from(text), { fileName });
  } catch (error) {
    if (!Problem.is(error)) throw error;
  }
}

const PARSERS: Parser[] = [
  {
    name: 'Packet',
    size: 5000,
    pieces: [`${PACKET_START}\n`, 'a: ', 'MUST work ', '<a b', '&a ', '{{'],
    read: (text) => [
      lintSpec(packetOf(text)),
      lintSpec(packetOf(`assertions:\n  - positive: ${JSON.stringify(`x${text}x`)}`)),
    ],
  },
  {
    name: 'Evidence',
    size: 5000,
    pieces: [
      'A1 ',
      'A1, ',
      '- A1: PASS\n',
      'a.ts:1 ',
      'PASS ',
      '](',
      'http://',
      '```\n',
      'expected ',
      '\n  a',
    ],
    read: (text) => auditAssertions(ONE_ASSERTION, { text: `${text}x\n- A1: FAIL ${text}x` }),
  },
  {
    name: 'Import, the file',
    size: 2000,
    pieces: ['Title,', 'a,b\n', '# a\n', '# a\n## b\n', '{"a":', '{"title":"a"}', '|a|\n', '```\n'],
    read: (text) =>
      Promise.all([
        importFile('a.csv', `Title,${text}x\nPay,${text}x`),
        importFile('a.md', `# ${text}x`),
        importFile('a.txt', `${text}x`),
      ]),
  },
  {
    name: 'Import, a description',
    size: 5000,
    pieces: ['*a ', '{code}', '{{', '[a|', '!a', '<p>', '<a ', '"data:', '&amp;'],
    read: (text) =>
      importFile(
        'a.csv',
        `Issue key,Summary,Description\nA-1,Pay,${quoted(`x${text}x`)}\nA-2,Pay,${quoted(`<p>${text}x`)}`,
      ),
  },
  {
    name: 'Diff',
    size: 20_000,
    pieces: [
      '-if (isAdmin(a)) throw 403\n',
      '+limit = 5\n-limit = 4\n',
      '@@ -1 +1 @@\n-a\n',
      '-it("a")\n',
      '+"a\n',
      '+token=',
    ],
    read: (text) =>
      ['a.ts', 'a.test.ts', 'AGENTS.md'].map((path) => readDiff(`${diffHeader(path)}+${text}x`)),
  },
  {
    name: 'Answers',
    size: 400,
    pieces: ['1 day ', 'not ', 'at least ', '1 hour and ', 'one hundred ', 'no more than 1, ', 'ab ba '],
    read: (text) => compareAnswers(`${text}x`, `${text}y`, text),
  },
  {
    name: 'Story reader',
    size: 5000,
    pieces: ['As a ', 'I want to ', 'and ', 'so that ', 'Given a\n', '## a\n', 'fast '],
    read: (text) => assess({ text: `x${text}x` }),
  },
];

/** The best of three in CPU time, which other work on the machine disturbs least. */
async function cpuTime(work: () => unknown): Promise<number> {
  let best = Infinity;
  for (let round = 0; round < 3; round++) {
    const start = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(start);
    best = Math.min(best, (user + system) / 1000);
  }
  return best;
}

async function worstGrowth({ size, pieces, read }: Parser) {
  let worst = { piece: '', short: 0, long: 0, growth: 0 };
  for (const piece of [...RUNS, ...pieces]) {
    const short = await cpuTime(() => read(''.padEnd(size, piece)));
    const long = await cpuTime(() => read(''.padEnd(size * GROWTH, piece)));
    const growth = long / Math.max(short, SHORTEST_MS);
    if (growth > worst.growth) worst = { piece, short, long, growth };
  }
  return worst;
}

export async function measureParsers(): Promise<void> {
  for (const parser of PARSERS) {
    const { piece, short, long, growth } = await worstGrowth(parser);
    const sizes = `${formatCount(parser.size)} and ${formatCount(parser.size * GROWTH)} hostile characters`;
    const repeated = JSON.stringify(piece).replaceAll('|', '\\|');
    row(
      `${parser.name}, ${sizes}`,
      `${ms(short)}, ${ms(long)} (steepest: ${repeated})`,
      'linear',
      growth < LINEAR,
    );
  }
}
