import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { DEFAULT_LIMITS } from '../limits';
import { Problem } from '../problem';
import { readBacklog } from './read';

const read = (content, options = {}) =>
  readBacklog(typeof content === 'string' ? Buffer.from(content) : content, options);
const titles = async (content, fileName?) =>
  (await read(content, { fileName })).items.map((item) => item.title);

describe('a spreadsheet as people save it', () => {
  const rows = (dates = ['2026-01-31', '2026-02-01']) => [
    ['ID', 'Title', 'Description', 'Created'],
    ['1', 'Café menu – print it', 'Two lines;\nwith "quotes", too', dates[0]],
    ['2', 'Export invoices', '', dates[1]],
  ];
  const csv = stringify(rows());

  it.each([
    ['commas', csv],
    ['semicolons', stringify(rows(), { delimiter: ';', record_delimiter: 'windows' })],
    ['tabs', stringify(rows(), { delimiter: '\t' })],
    ['a title and blank rows', `Tasks,,,\nExported on Monday\n\n${csv}\n,,,\n`],
    ['a sep= line', `sep=;\n${stringify(rows(), { delimiter: ';' })}`],
    ['UTF-16', Buffer.from(`\ufeff${csv}`, 'utf16le')],
    ['Windows-1252', Buffer.from(csv.replace('–', '\x96'), 'latin1')],
    ['dotted dates', stringify(rows(['31.01.2026', '01.02.2026']))],
    ['British dates', stringify(rows(['31/01/2026', '01/02/2026']))],
    ['American dates', stringify(rows(['1/31/26', '2/1/26']))],
    ['a workbook', workbook(rows())],
  ])('gives the same stories with %s', async (_, content) => {
    expect((await read(content)).items).toMatchObject([
      {
        externalId: '1',
        title: 'Café menu – print it',
        body: 'Two lines;\nwith "quotes", too',
        createdAt: '2026-01-31T00:00:00',
      },
      { externalId: '2', title: 'Export invoices', body: '', createdAt: '2026-02-01T00:00:00' },
    ]);
  });

  it('does not guess an ambiguous date', async () => {
    const content = stringify(rows(['03/04/2026', '01/02/2026']));
    const backlog = await read(content);
    expect(backlog.items[0].createdAt).toBeNull();
    expect(backlog.warnings).toEqual([expect.stringContaining('"03/04/2026" in row 2 is ambiguous')]);
    expect((await read(content, { dateOrder: 'day-first' })).items[0].createdAt).toBe('2026-04-03T00:00:00');
  });

  it('says why it skips a row', async () => {
    const content = `ID,Title\n1,Pay\n2,\n\n1,Pay\nID,Title\n,Total\n3,${'long '.repeat(30)}\n`;
    expect((await read(content, { limits: { ...DEFAULT_LIMITS, textLength: 100 } })).skipped).toEqual([
      { row: 3, reason: 'It has no title.' },
      { row: 5, reason: 'It repeats row 2.' },
      { row: 6, reason: 'It repeats the header.' },
      { row: 7, reason: 'It is a total.' },
      { row: 8, reason: 'It has 149 characters, over the limit of 100.' },
    ]);
  });

  it('leaves unknown columns to be chosen by hand', async () => {
    const content = 'Wish,Why\nDark mode,Tired eyes\n';
    expect(await read(content, { fileName: 'a.csv' })).toMatchObject({ items: [], columns: ['Wish', 'Why'] });
    const { items } = await read(content, { columns: { title: ['wish'], body: [2] } });
    expect(items).toMatchObject([{ title: 'Dark mode', body: 'Tired eyes' }]);
  });
});

describe('exports', () => {
  const adf = { type: 'doc', content: [{ type: 'paragraph', content: [{ type: 'text', text: 'Soon' }] }] };
  const issue = { number: 7, title: 'Pay', body: 'Soon' };

  it.each([
    [
      'jira-csv',
      'Summary,Issue key,Issue id,Labels,Labels,Description\nPay,7,1007,a,b,{color:red}Soon{color}',
    ],
    ['jira-json', { issues: [{ id: '1007', key: '7', fields: { summary: 'Pay', description: adf } }] }],
    [
      'jira-json',
      { key: '7', fields: { summary: 'Pay', description: 'Soon', parent: { fields: { summary: 'Epic' } } } },
    ],
    ['github-json', [issue, { number: 8, title: 'Fix', html_url: 'https://example.com/a/b/pull/8' }]],
    ['github-json', { data: { repository: { issues: { edges: [{ node: issue }] } } } }],
    ['github-json', { items: [{ id: 'PVTI_1', title: 'Pay', content: issue }] }],
    ['github-json', `${JSON.stringify([issue])}\n[]`],
    ['gitlab-json', [{ id: 1007, iid: 7, title: 'Pay', description: 'Soon' }]],
    ['gitlab-csv', 'Title,Description,Issue ID,Author Username\nPay,Soon,7,kim'],
    ['linear-csv', 'ID,Team,Title,Description,Cycle Number\n7,Web,Pay,Soon,1'],
    [
      'linear-json',
      { data: { issues: { nodes: [{ id: 'f3', identifier: '7', title: 'Pay', description: 'Soon' }] } } },
    ],
    ['azure-devops-csv', 'ID,Work Item Type,Title 1,Title 2,Repro Steps\n7,Bug,,Pay,<div>Soon</div>'],
    [
      'azure-devops-json',
      {
        value: [
          {
            id: 7,
            fields: {
              'System.WorkItemType': 'Bug',
              'System.Title': 'Pay',
              'System.Description': '<p>Soon</p>',
            },
          },
        ],
      },
    ],
  ])('reads %s (%#)', async (format, content) => {
    const backlog = await read(typeof content === 'string' ? content : JSON.stringify(content));
    expect(backlog).toMatchObject({ format, items: [{ externalId: '7', title: 'Pay', body: 'Soon' }] });
  });
});

describe('text', () => {
  const stories = ['As a cook, I want a timer', 'As a guest, I want a menu'];

  it.each([
    ['lines', 'a.txt', stories.join('\n\n')],
    ['lines saved as CSV', 'a.csv', stories.join('\n')],
    ['lines under a header', 'a.csv', ['User story', ...stories].join('\n')],
    ['a numbered list', '-', `1. ${stories[0]}\n2) ${stories[1]}`],
    ['a checklist', 'a.md', `# Kitchen\n\n- [ ] ${stories[0]}\n  - it rings\n- [x] ${stories[1]}`],
    ['lists in groups', 'a.md', `# Kitchen\n## Now\n- ${stories[0]}\n## Later\n- ${stories[1]}`],
    [
      'headings',
      'a.md',
      `# Kitchen\n## ${stories[0]}\n### Acceptance criteria\n- it rings\n## ${stories[1]}\n\`\`\`\n# no\n\`\`\``,
    ],
    ['a table', 'a.md', `# Kitchen\n| ID | Story |\n|---|---|\n| 1 | ${stories[0]} |\n| 2 | ${stories[1]} |`],
  ])('reads %s', async (_, fileName, content) => {
    expect(await titles(content, fileName)).toEqual(stories);
  });

  it('keeps a specification as one story', async () => {
    expect(await titles('# Timer\n## Story\nIt rings.\n## Acceptance Criteria\n1. Loud', 'a.md')).toEqual([
      'Timer',
    ]);
    expect(await titles('# Requirements\n## Introduction\nAdd a timer. It rings.', 'a.md')).toEqual([
      'Add a timer.',
    ]);
  });
});

describe('what planning tools write', () => {
  it('takes the title, id and date from front matter', async () => {
    const content = `---\nid: SHOP-12\ntitle: Print gift receipts\ncreated_date: '2026-02-03 10:15'\n---\n\n## Description\n\nAt the till.`;
    expect((await read(content, { fileName: 'a.md' })).items).toMatchObject([
      {
        externalId: 'SHOP-12',
        title: 'Print gift receipts',
        createdAt: '2026-02-03T10:15:00',
        body: '## Description\n\nAt the till.',
      },
    ]);
    expect(await titles('---\ntitle: Kitchen\n---\n- Timer\n- Menu', 'a.md')).toEqual(['Timer', 'Menu']);
  });

  it("makes a story of each of Kiro's requirements, and names what it leaves", async () => {
    const requirement = (number, wish) =>
      `### Requirement ${number}\n**User Story:** As a reader, I want ${wish}\n#### Acceptance Criteria\n1. WHEN ${wish}\n`;
    const content = `# Requirements Document\n## Introduction\nThe desk.\n## Requirements\n${requirement(1, 'a loan')}${requirement(2, 'a fine')}`;
    expect(await read(content, { fileName: 'a.md' })).toMatchObject({
      items: [
        { title: 'As a reader, I want a loan', body: expect.stringContaining('1. WHEN a loan') },
        { title: 'As a reader, I want a fine' },
      ],
      warnings: ['Left out what belongs to no story: line 3 ("The desk.").'],
    });
  });

  it("makes a story of each of spec-kit's tasks", async () => {
    const content =
      '# Tasks: Loans\n## Phase 1\n- [ ] T001 Add the table\n  with an index\n- [x] T002 [P] Add the form\n## Notes\n- Commit often';
    expect((await read(content, { fileName: 'tasks.md' })).items).toMatchObject([
      { externalId: 'T001', title: 'Add the table', body: 'with an index' },
      { externalId: 'T002', title: 'Add the form' },
    ]);
  });

  it("keeps task-master's details, subtasks and tests", async () => {
    const task = {
      id: 1,
      title: 'Renew',
      description: 'Online.',
      details: 'Twice.',
      testStrategy: 'Not thrice.',
    };
    const content = JSON.stringify({
      master: { tasks: [{ ...task, subtasks: [{ title: 'Add the button', details: 'Blue' }] }] },
    });
    expect((await read(content)).items[0].body).toBe(
      'Online.\n\nTwice.\n\n- Add the button\n  Blue\n\n## Acceptance criteria\n\nNot thrice.',
    );
  });
});

const issues = [{ key: 'A-1', fields: { summary: 'Pay', comment: { total: 9 } } }];
it.each([
  [{ issues, isLast: false }, /more pages/],
  [{ issues, startAt: 0, total: 80 }, /more pages/],
  [{ data: { issues: { nodes: [{ title: 'Pay' }], pageInfo: { hasNextPage: true } } } }, /more pages/],
  [{ issues, isLast: true, total: 1 }, /^$/],
  [[{ title: 'Pay', labels: { pageInfo: { hasNextPage: true } } }], /^$/],
  [[{ title: 'Pay', created: '2026-03-09 14:05 CST' }], /CST does not name one time zone .* row 1/],
  [[{ title: 'Pay', why: 'Guests leave when they cannot pay by card' }], /Left out the text under "why"/],
])('warns of what it could not read in %j', async (content, warning) => {
  expect((await read(JSON.stringify(content))).warnings.join()).toMatch(warning);
});

it('reads a workbook by the cells that it holds, however far apart', async () => {
  const far = '<row r="9"><c r="A9" s="1"/></row><row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
  expect(
    await read(
      workbook(
        [
          ['ID', 'Title'],
          ['1', 'Tax &amp; fees'],
        ],
        far,
      ),
    ),
  ).toMatchObject({
    items: [{ title: 'Tax & fees' }],
    skipped: [{ row: 1048576 }],
  });
});

describe('bad files', () => {
  it.each([
    [' \n', /empty/],
    ['ID,Title\n1,"Cut off', /Row 2 .* never closed/],
    ['[\n{"title": "Cut off', /JSON is not valid in line 2/],
    ['<?xml version="1.0"?><rss/>', /XML/],
    ['{"issues":[{"id":"10002"}],"isLast":true}', /only ids/],
    ['%PDF-1.7', /not a text file/],
    ['PK\x03\x04 broken', /not a readable \.xlsx/],
  ])('refuses %j', async (content, message) => {
    await expect(read(content)).rejects.toThrow(message);
  });

  it('refuses more rows than the limit', async () => {
    await expect(read('a\nb\nc', { limits: { ...DEFAULT_LIMITS, importRows: 2 } })).rejects.toThrow(/3 rows/);
  });

  it.each([
    ['a.csv', `ID,Title\n${'1,a\n'.repeat(100)}1,"never read`],
    ['a.txt', 'a\n'.repeat(100)],
  ])('stops reading %s at the row limit', async (fileName, content) => {
    const limits = { ...DEFAULT_LIMITS, importRows: 2 };
    await expect(read(content, { fileName, limits })).rejects.toThrow(/3 rows, over the limit of 2/);
  });

  it('fails with nothing but a Problem', async () => {
    const piece = fc.constantFrom(
      ...'Title|,|;|"|\n|[|]|{|}|:|# |- |"title"|<p>|{code}|Created|1/2/26|null'.split('|'),
    );
    const file = fc.array(piece, { maxLength: 20 }).map((pieces) => pieces.join(''));
    const survives = (content) => read(content).then(() => true, Problem.is);
    await fc.assert(fc.asyncProperty(file, survives), { seed: 1, numRuns: 400 });
  });
});

it.each([
  [
    'Jira in Korean',
    '요약,이슈 키,만듦,설명\nPay,APP-1,09/3월/26 2:05 오후,# Open',
    { externalId: 'APP-1', createdAt: '2026-03-09T14:05:00', body: '1. Open' },
  ],
  [
    'column names with remarks',
    'Title,User Story / Description,Created (date)\nPay,By card,2026-03-09',
    { body: 'By card', createdAt: '2026-03-09T00:00:00' },
  ],
  [
    'a story spread over three columns',
    'ID,As a,I want to,So that\n1,shopper,save my basket,I can return',
    { title: 'As a shopper, I want to save my basket, so that I can return' },
  ],
  [
    'named custom fields',
    '{"names":{"customfield_1":"Acceptance Criteria"},"issues":[{"key":"A-1","fields":{"summary":"Pay","customfield_1":"* Fast"}}]}',
    { body: '## Acceptance criteria\n\n- Fast' },
  ],
  ['a board that holds cards', '{"name":"Shop","cards":[{"name":"Pay"}]}', { title: 'Pay' }],
  [
    'entities without tags',
    'Work Item Type,Title,Description\nBug,Pay,Tax &amp; fees',
    { body: 'Tax & fees' },
  ],
  [
    'a numbered item of two lines',
    'Issue key,Summary,Description\nA-1,Pay,"# Open\nthe basket\n# Ask [Ops [EU]|https://example.com]"',
    { body: '1. Open\nthe basket\n2. Ask [Ops [EU]](https://example.com)' },
  ],
])('reads %s', async (_, content, item) => {
  expect((await read(content, { fileName: content[0] === '{' ? 'a.json' : 'a.csv' })).items).toMatchObject([
    item,
  ]);
});

function workbook(rows, more = '') {
  const cell = (text, column, row) =>
    `<c r="${'ABCD'[column]}${row}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const data = rows.map(
    (cells, index) =>
      `<row r="${index + 1}">${cells.map((text, column) => cell(text, column, index + 1)).join('')}</row>`,
  );
  const relations = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  return zipSync({
    'xl/workbook.xml': strToU8(
      `<workbook xmlns:r="${relations}"><sheets><sheet name="Backlog" sheetId="1" r:id="s"/></sheets></workbook>`,
    ),
    'xl/_rels/workbook.xml.rels': strToU8(
      `<Relationships><Relationship Id="s" Type="${relations}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    ),
    'xl/worksheets/sheet1.xml': strToU8(
      `<worksheet><sheetData>${data.join('')}${more}</sheetData></worksheet>`,
    ),
  });
}
