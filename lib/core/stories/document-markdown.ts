import type { Statement, Table } from '../clarity/types';
import { markdownBlock, markdownList, markdownTable, markdownText } from '../markdown';
import { unifiedDiff } from '../overlay/overlay';
import { utcDay } from '../time';
import type { StoryDocument } from './document';
import { renderScenarios } from './document-feature';

type Blocks = (string | null | false)[];

/** Relative to the story's page. */
const CONVENTIONS_LINK = '../settings/stories#conventions';
/** Left out when empty, so that a document confirmed before they existed reads as it did. */
const OPTIONAL_SECTIONS = ['What is asked', 'Team conventions'];
const RECORDS = ['Decisions', 'Assumptions', 'Rounds', 'Scenarios'];

/** The document's sections in order. Their headings are what an overlay matches, so they never change. */
const SECTIONS: Record<string, (document: StoryDocument) => Blocks> = {
  'Original request': ({ originalRequest, editedRequest }) => [
    markdownBlock(originalRequest),
    editedRequest && `As it was later edited:\n\n${markdownBlock(editedRequest)}`,
  ],
  'What is asked': ({ requested = [] }) => [markdownList(requested)],
  Actors: ({ actors }) => [statements(actors)],
  Steps: ({ steps, action }) => [
    steps.map((step, index) => `${index + 1}. ${markdownText(step)}`).join('\n'),
    statements(action),
  ],
  Input: ({ inputs }) => [table(inputs.table), statements(inputs.notes)],
  Output: ({ output }) => [statements(output)],
  Errors: ({ errors }) => [table(errors.table), statements(errors.notes)],
  'Business rules': ({ rules }) => [statements(rules)],
  'Edge cases': ({ edgeCases }) => [
    table({ columns: ['Case', 'Behaviour'], rows: edgeCases.map(({ label, text }) => [label, text]) }),
  ],
  'Acceptance criteria': ({ criteria, acceptance }) => [
    criteria.map((criterion, index) => `${index + 1}. ${markdownText(criterion)}`).join('\n'),
    statements(acceptance),
  ],
  Scenarios: ({ scenarios }) => [
    scenarios.length > 0 && markdownBlock(renderScenarios(scenarios), 'gherkin'),
  ],
  Dependencies: ({ dependencies }) => [statements(dependencies)],
  Constraints: ({ constraints }) => [statements(constraints)],
  Decisions: ({ decisions }) => [
    table({
      columns: ['Question', 'Decision', 'Why', 'How', 'Date'],
      rows: decisions.map((each) => [
        each.question,
        each.decision,
        each.reason ?? '',
        each.method,
        utcDay(each.at),
      ]),
    }),
  ],
  Assumptions: ({ assumptions }) =>
    [...new Set(assumptions.map(({ confirmedBy }) => confirmedBy))].flatMap((name) => [
      name ? `Confirmed by ${markdownText(name)}:` : 'Not confirmed yet:',
      markdownList(
        assumptions
          .filter(({ confirmedBy }) => confirmedBy === name)
          .map(
            ({ label, text, origin }) =>
              `${label}: ${text}${origin === 'agent' ? ' (proposed by an agent)' : ''}`,
          ),
      ),
    ]),
  'Team conventions': ({ conventions = [] }) => [
    conventions.length > 0 &&
      `They hold wherever this story says nothing else, and are kept in [Settings](${CONVENTIONS_LINK}).`,
    statements(conventions),
  ],
  Rounds: ({ rounds, score }) => [
    table({
      columns: ['Round', 'Questions', 'Score before', 'Score after'],
      rows: rounds.map(({ number, questions, startScore, endScore, regression }) =>
        [number, questions, startScore, `${endScore ?? 'open'}${regression ? ' (regression)' : ''}`].map(
          String,
        ),
      ),
    }),
    (rounds.at(-1)?.endScore ?? score) < score &&
      `Assumptions and changes outside the rounds brought it to ${score}.`,
    ...rounds.flatMap(({ number, asked = [] }) => [
      asked.length > 0 && `### Round ${number}`,
      table({
        columns: ['Question', 'Answer'],
        rows: asked.map(({ question, answers }) => [
          question,
          answers.map(({ name, statement }) => `${name}: ${statement}`).join('\n'),
        ]),
      }),
    ]),
  ],
  Confirmation: ({ confirmation, secondReading, revision }) => [
    confirmation
      ? `${markdownText(confirmation.name)} confirmed revision ${revision} on ${utcDay(confirmation.at)}.`
      : `Revision ${revision} is not confirmed yet.`,
    secondReading &&
      `${markdownText(secondReading.name)} approved it as second reader on ${utcDay(secondReading.at)}.`,
  ],
};

export function renderMarkdown(document: StoryDocument): string {
  const { id, title, type, revision, score, complexity, confirmation, goal } = document;
  const status = confirmation ? 'ready' : 'draft';
  const fields = {
    id,
    title: JSON.stringify(title),
    type,
    ...(document.surface && { surface: document.surface }),
    status,
    revision,
    score,
    complexity: complexity.level,
  };
  const frontMatter = Object.entries(fields).map(([key, value]) => `${key}: ${value}`);
  const sections = Object.entries(SECTIONS).map(([heading, render]) => {
    const body = render(document).filter(Boolean).join('\n\n');
    if (!body && OPTIONAL_SECTIONS.includes(heading)) return null;
    const none =
      document.conventions?.length && !RECORDS.includes(heading) ? 'As the team conventions say.' : 'None.';
    return `## ${heading}\n\n${body || (score === 100 ? none : 'Nothing is settled yet.')}`;
  });
  const blocks = [
    ['---', ...frontMatter, '---'].join('\n'),
    `# ${markdownText(title)}`,
    goal && `Goal: ${markdownText(goal)}`,
    ...sections,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

function statements(list: Pick<Statement, 'label' | 'text'>[]): string {
  return list.map(({ label, text }) => `- **${markdownText(label)}:** ${markdownText(text)}`).join('\n');
}

function table({ columns, rows }: Pick<Table, 'columns' | 'rows'>): string | false {
  return rows.length > 0 && markdownTable(columns, rows);
}

/** The sections whose content differs, leaving out the record of how it came about. */
export function changedSections(
  before: StoryDocument,
  after: StoryDocument,
): { heading: string; diff: string }[] {
  return Object.entries(SECTIONS).flatMap(([heading, render]) => {
    const [was = '', is = ''] = [before, after].map((document) =>
      render(document).filter(Boolean).join('\n\n'),
    );
    const isRecord = heading === 'Rounds' || heading === 'Confirmation';
    return isRecord || was === is ? [] : [{ heading, diff: unifiedDiff(was, is, ['before', 'now']) }];
  });
}
