import type { Scenario, Statement, StoryContent, StoryType } from '../clarity/types';

const REPORT_LABEL = /^(?:expected|actual)(?: results?| behaviou?r)?: /i;

/** What is settled on one topic of a playbook, such as `bug_expected`. */
function statementsOn(content: StoryContent, topic: string): Statement[] {
  const { actors, action, inputs, output, errors, rules, acceptance } = content;
  return [actors, action, inputs.notes, output, errors.notes, rules, acceptance]
    .flat()
    .filter(({ facetId }) => facetId.endsWith(`.${topic}`));
}

/** The same in one run of words, which is empty while the topic is open. */
export function wordsOn(content: StoryContent, topic: string): string {
  return statementsOn(content, topic)
    .map(({ text }) => text.replace(REPORT_LABEL, ''))
    .join(' ');
}

export function inOneLine(steps: string[]): string {
  return steps.map((step) => step.replace(/\.$/, '')).join('; ');
}

type Words = (topic: string) => string;

/** A fault, a question or a restructuring is no action of an actor, so each has scenarios of its own shape. */
const SCENARIOS: Partial<Record<StoryType, (words: Words, steps: string[]) => Scenario[]>> = {
  bug: (words, steps) => [
    {
      name: 'The expected result',
      given: words('bug_data') || 'the situation in the report',
      when: inOneLine(steps) || 'it is tried again',
      then: words('bug_expected'),
    },
    {
      name: 'The fault is gone',
      given: 'the fix is in place',
      when: 'the same steps are followed',
      then: words('bug_actual') && `this no longer happens: ${words('bug_actual')}`,
    },
  ],
  research: (words) => [
    {
      given: 'the evidence is clear',
      when: 'the research ends',
      then: words('research_deliverable') && `this is delivered: ${words('research_deliverable')}`,
    },
  ],
  refactoring: (words) => [
    {
      given: 'the refactoring is merged',
      when: 'the system is used as before',
      then: words('refactoring_unchanged') && `this holds: ${words('refactoring_unchanged')}`,
    },
    {
      name: 'Going back',
      given: 'the refactoring is merged',
      when: 'it turns out to break something',
      then: words('refactoring_rollback'),
    },
  ],
};

/** What a bug does today must never pass for a criterion. */
function criteriaOfFix(content: StoryContent): string[] {
  const [expected, actual] = ['bug_expected', 'bug_actual'].map((topic) => wordsOn(content, topic));
  const stated = ['bug_expected', 'bug_actual']
    .flatMap((topic) => statementsOn(content, topic))
    .map(({ label, text }) => `${label}: ${text}`);
  return [
    ...(expected ? [`Expected result: ${expected}`] : []),
    ...(actual ? [`This no longer happens: ${actual}`] : []),
    ...content.criteria.filter((criterion) => !stated.includes(criterion)),
  ];
}

/** The criteria and scenarios that suit the story's type. */
export function criteriaFor(
  type: StoryType,
  content: StoryContent,
): Pick<StoryContent, 'criteria' | 'scenarios'> {
  const own = (SCENARIOS[type]?.((topic) => wordsOn(content, topic), content.steps) ?? []).filter(
    ({ given, when, then }) => given && when && then,
  );
  const written = content.scenarios.filter(({ standIn }) => !standIn);
  const criteria = type === 'bug' ? criteriaOfFix(content) : content.criteria;
  const scenarios = [...own, ...written];
  const spare = content.scenarios.filter(({ standIn }) => standIn);
  return { criteria, scenarios: [...scenarios, ...spare.slice(0, Math.max(0, 2 - scenarios.length))] };
}
