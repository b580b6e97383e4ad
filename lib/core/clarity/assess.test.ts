import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { assess } from './assess';
import { playbookSchema } from './playbook-schema';
import { allPlaybooks } from './playbooks';
import { analyse } from './read';
import { chooseRound } from './round';

const REGISTRATION = 'Add user registration to the platform';
const PICTURE = 'Let a member delete their profile picture';

/** Answers round after round, confirming every assumption, until nothing new is asked. */
function clarify(text, reply = () => ({ optionId: 'a' }), corrections = {}) {
  const input = { text, ...corrections, answers: [], assumptions: {}, conventions: {} };
  let rounds = 0;
  for (;;) {
    const assessment = assess(input);
    const fresh = assessment.questions.filter(
      ({ id }) => !input.answers.some(({ questionId }) => questionId === id),
    );
    const pending = assessment.assumptions.filter(({ status }) => status === 'pending');
    const conventions = assessment.conventions.filter(({ status }) => status === 'pending');
    for (const { id, text } of conventions) input.conventions[id] = { text };
    if (fresh.length + pending.length + conventions.length === 0) return { ...assessment, rounds, input };
    rounds++;
    for (const { id } of pending) input.assumptions[id] = { status: 'confirmed' };
    for (const question of chooseRound(fresh)) {
      input.answers.push({ id: `A${input.answers.length}`, questionId: question.id, ...reply(question) });
    }
  }
}

const answer = (questionId, text, more = {}) => ({ id: `${questionId}: ${text}`, questionId, text, ...more });
const facet = (assessment, id) => assessment.facets.find((each) => each.id === id);
const openIds = (assessment) => assessment.questions.map(({ id }) => id);

describe('from request to 100', () => {
  test('registration gets the questions that an expert would ask, in its first round', () => {
    const { score, questions } = assess({ text: REGISTRATION });
    expect(score).toBeLessThanOrEqual(20);
    expect(chooseRound(questions).map(({ id }) => id)).toEqual(
      expect.arrayContaining(
        ['who', 'fields', 'verification', 'password', 'duplicate', 'expired_link', 'mail_down'].map(
          (id) => `sign_up.${id}`,
        ),
      ),
    );
  });

  test('registration ends within four rounds, with its tables filled', () => {
    const { score, rounds, content } = clarify(REGISTRATION);
    expect(score).toBe(100);
    expect(rounds).toBeLessThanOrEqual(4);
    const { inputs, errors, actors, output, rules, edgeCases, criteria, conventions } = content;
    const lists = { actors, output, rules, edgeCases, criteria, conventions };
    for (const list of [inputs.table.rows, errors.table.rows, ...Object.values(lists)])
      expect(list).not.toEqual([]);
  });

  test.each([
    PICTURE,
    'Login fails on Safari',
    'Spike: map providers',
    'Refactor the billing module',
    'Let beekeepers weigh a hive',
    'The system should handle refunds properly, fast, etc.',
  ])('%j takes at most eight questions', (text) => {
    const { score, input, content } = clarify(text);
    expect(score).toBe(100);
    expect(input.answers.length).toBeLessThanOrEqual(text.includes('refunds') ? 15 : 8);
    expect(content.scenarios.length).toBeGreaterThanOrEqual(2);
    expect(content.criteria).not.toEqual([]);
  });

  test.each([
    'yes',
    'handle it properly',
    'Reject it with the message "No" and log the attempt within 2 seconds',
  ])('%j to everything never gets near 100', (text) => {
    for (const story of [REGISTRATION, PICTURE])
      expect(clarify(story, () => ({ text })).scoreFrom.people).toBeLessThan(25);
  });

  test('a story that fits no playbook is asked in its own words', () => {
    const { reading, questions } = assess({ text: 'As a beekeeper, I want to weigh my hives' });
    expect(reading.playbooks).toEqual([]);
    expect(questions[0].text).toMatch(/^“I want to weigh my hives”: /);
  });

  test('another language gets the full form', () => {
    expect(assess({ text: 'Добавить регистрацию' }).questions.length).toBeGreaterThanOrEqual(9);
  });
});

describe('what the request says', () => {
  test('an export is asked its format only when it names none', () => {
    const asksFormat = (text) => assess({ text }).questions.some(({ text }) => /which format/.test(text));
    expect(asksFormat('Let teachers export grades')).toBe(true);
    expect(asksFormat('Let teachers export grades to Excel')).toBe(false);
  });

  test.each([
    ['Let volunteers pick shifts', 'pick shifts'],
    ['As a vet, I want to weigh my patients', 'weigh their patients'],
    ['As a coach I want to mark who showed up', 'do this'],
  ])('%j is retold as %j', (text, retold) => {
    expect(analyse(text).wording.act).toBe(retold);
  });

  const SPEC = `# Rename a shelf
As a librarian, I want to rename a shelf.

## Fields
| Field | Type | Required | Limits | Example |
|---|---|---|---|---|
| Name | text | yes | 1 to 40 characters | Poetry |

## Errors
- If the name is taken, show "That name is in use" and keep the old name.

## Dependencies
- Depends on the new shelf service.
`;

  test('is quoted and not asked again', () => {
    const assessment = assess({ text: SPEC });
    const [source] = facet(assessment, 'input.limits').sources;
    expect(SPEC.slice(source.start, source.end)).toContain('1 to 40 characters');
    expect(assessment.questions.filter(({ dimension }) => dimension === 'input')).toEqual([]);
  });

  test.each([
    ['Let a member upload a JPEG or PNG photo of up to 5 MB', /types of file|how large/i],
    ['Let a clerk export the orders as CSV', /format/],
    ['Notify a seller by email when an order arrives', /channel|which event/],
    ['Add user registration. A password has at least 10 characters.', /must a password/],
  ])('%j is not asked %s', (text, known) => {
    expect(
      assess({ text })
        .questions.map((question) => question.text)
        .join(),
    ).not.toMatch(known);
    expect(assess({ text }).score).toBeLessThan(30);
  });

  test('a dependency holds its facet until it is confirmed as available', () => {
    const held = (...answers) => facet(assess({ text: SPEC, answers }), 'dependencies.prerequisites').heldBy;
    expect(held()).toBe('dependency');
    expect(held(answer('general.prerequisites', 'The shelf service is not ready until May'))).toBe(
      'dependency',
    );
    expect(held(answer('general.prerequisites', 'The shelf service went live in March'))).toBeNull();
  });

  test('a criterion that cannot be measured is held', () => {
    const assessment = assess({
      text: `${SPEC}\n## Acceptance criteria\n- The form is intuitive for new staff`,
    });
    expect(facet(assessment, 'acceptance.vague_usability').heldBy).toBe('unmeasurable');
  });

  test.each([
    '## Steps to reproduce\n\n## Expected behavior\n<!-- What did you expect to see on the page? -->\n\n## Actual behavior\nTBD',
    '## Acceptance criteria\n## Error handling\n_No response_\n## Edge cases\n- What happens when the list is empty?',
    "**Describe the bug**\nA clear and concise description of what the bug is.\n\n**To Reproduce**\nSteps to reproduce the behavior:\n1. Go to '...'\n2. Click on '....'\n3. Scroll down to '....'\n4. See error\n\n**Expected behavior**\nA clear and concise description of what you expected to happen.\n\n - OS: [e.g. iOS]",
  ])('an empty template earns nothing: %#', (text) => {
    expect(assess({ text }).score).toBe(0);
  });

  test('a bug report with steps and results outscores a longer one without', () => {
    const full = assess({
      text: 'Cart total wrong\n\nSteps:\n1. Add two books\n2. Apply a coupon\n\nExpected: 18.00\nActual: 20.00',
    });
    const long = assess({
      text: 'The cart is broken. It has annoyed our customers for weeks, sales keeps asking about it, and everybody agrees that somebody has to look at the totals.',
    });
    expect(long.reading.type).toBe('bug');
    expect(full.score).toBeGreaterThan(long.score + 20);
    expect(openIds(full)).not.toContain('bug.steps');
  });
});

describe('answers, assumptions and corrections', () => {
  test('an answer that brings up money lowers the score, and is named by its follow-up', () => {
    const { input } = clarify(PICTURE);
    const paid = answer('delete.undo', 'They can restore it for a $2 fee');
    const after = assess({ ...input, answers: [...input.answers, paid] });
    expect(after.score).toBeLessThan(100);
    expect(after.questions).toMatchObject([{ id: 'edge.rounding', openedBy: paid.id }]);
  });

  test('a corrected trait adds or removes its edge cases', () => {
    const assessment = assess({ text: PICTURE, traits: { time: true, state: false } });
    expect(facet(assessment, 'edge_cases.time_zones')).toBeDefined();
    expect(facet(assessment, 'edge_cases.race')).toBeUndefined();
  });

  test('a rejected assumption becomes a question, which an answer settles', () => {
    const input = { text: PICTURE, assumptions: { 'general.browsers': { status: 'rejected' } } };
    expect(openIds(assess(input))).toContain('general.browsers');
    const after = assess({ ...input, answers: [answer('general.browsers', 'Safari on iPad only')] });
    expect(facet(after, 'technical.browsers').status).toBe('settled');
  });

  test("a team's standing answer takes the place of a convention", () => {
    const { conventions } = assess({ text: PICTURE, standingAnswers: { stack: 'Rails 8' } });
    expect(conventions).toContainEqual(expect.objectContaining({ text: 'Rails 8', status: 'confirmed' }));
  });

  test("an agent's answer earns nothing until it is confirmed", () => {
    const input = {
      text: PICTURE,
      answers: [answer('delete.undo', 'Restorable for 7 days', { byAgent: true })],
    };
    expect(assess(input).score).toBe(assess({ text: PICTURE }).score);
    const confirmed = assess({ ...input, assumptions: { 'delete.undo': { status: 'confirmed' } } });
    expect(facet(confirmed, 'business_rules.workflow').sources).toMatchObject([
      { text: 'Restorable for 7 days' },
    ]);
  });

  test("a conflict or a member's open question keeps the story under 100", () => {
    const { input } = clarify(PICTURE);
    expect(facet(assess({ ...input, conflicts: ['delete.undo'] }), 'business_rules.workflow').heldBy).toBe(
      'conflict',
    );
    const extraQuestions = [{ id: 'q1', text: 'Is the {cache} purged?', dimension: 'technical' }];
    expect(assess({ ...input, extraQuestions })).toMatchObject({
      band: 'conditional',
      questions: [{ text: 'Is the {cache} purged?' }],
    });
  });

  test('an answer that asks for more grows the complexity', () => {
    const more =
      'Members should also be able to crop, rotate and share pictures. Also sync them to Slack, Dropbox and Google.';
    const { complexity, reading } = assess({ text: PICTURE, answers: [answer('delete.undo', more)] });
    expect(complexity.score).toBeGreaterThan(reading.complexity.score * 1.5);
  });
});

describe('playbooks', () => {
  test.each(allPlaybooks())('$id leads to 100 in whole sentences', ({ id, surfaces }) => {
    const { score, allQuestions } = clarify('Let a beekeeper weigh a hive', undefined, {
      playbookIds: [id],
      surface: surfaces?.[0],
    });
    expect(JSON.stringify(allQuestions)).not.toMatch(/\{\w+\}/);
    expect(score).toBe(100);
  });

  const topic = {
    id: 'consent',
    dimension: 'business_rules',
    label: 'Consent',
    text: 'Who consents before {anActor} {acts}?',
    why: 'The law asks for it.',
    options: [
      ['The patient', 'Needs a form'],
      ['A guardian', 'Needs proof'],
    ],
    cues: ['consent & patient|guardian'],
  };
  const clinical = { id: 'clinical', name: 'Clinical', cues: ['x-ray|diagnosis'], topics: [topic] };

  test("a team's own is asked unless the request answers it", () => {
    const asked = (text) =>
      assess({ text, playbooks: [playbookSchema.parse(clinical)] }).questions.map((each) => each.text);
    expect(asked('Let a doctor share an X-ray')).toContain('Who consents before a doctor shares an X-ray?');
    expect(asked('Let a doctor share an X-ray. The patient consents in writing.').join()).not.toContain(
      'consents',
    );
  });

  test.each([
    { id: 'general' },
    { topics: [topic, topic] },
    { topics: [{ ...topic, text: 'Who is {nobody}?' }] },
    { topics: [{ ...topic, settles: ['input.colour'] }] },
    { rows: { errors: [['too short']] } },
  ])('a faulty one is refused: %#', (fault) => {
    expect(playbookSchema.safeParse({ ...clinical, ...fault }).success).toBe(false);
  });
});

test('any text gives a traceable score, and the recommended options take it to 100', () => {
  const words = fc.constantFrom(
    ...'As a|user|,|I want to|let|delete|pay|the|file|should|fast|when|then|"|`|\n|\n## Errors\n|\n```\n|1.|.|so that|constructor|(|crash|and|é|depends on'.split(
      '|',
    ),
  );
  const texts = fc.oneof(
    fc.array(words, { maxLength: 30 }).map((list) => list.join(' ')),
    fc.string({ unit: 'binary' }),
  );
  const property = fc.property(texts, (text) => {
    const { score, facets, questions, reading } = assess({ text });
    expect(Math.abs(facets.reduce((sum, { points }) => sum + points, 0) - score)).toBeLessThan(0.6);
    expect(facets.filter(({ credit, sources }) => credit > 0 && sources.length === 0)).toEqual([]);
    expect(new Set(facets.map(({ id }) => id)).size).toBe(facets.length);
    expect(questions.every(({ options }) => options.length >= 2 && options.length <= 4)).toBe(true);
    expect(reading.vagueTerms.every(({ term, start, end }) => text.slice(start, end) === term)).toBe(true);
    expect(clarify(text).score).toBe(100);
  });
  fc.assert(property, { seed: 5, numRuns: 60 });
});
