import { expect, test } from 'vitest';
import { assess } from './assess';
import { judgeAnswer } from './judge';

const { allQuestions } = assess({
  text: 'Add user registration to the platform',
  extraQuestions: [
    { id: 'guests', text: 'Can guests see the member list?', dimension: 'actor' },
    { id: 'kept', text: 'How long are closed accounts kept?', dimension: 'business_rules' },
  ],
});
const question = (id) => allQuestions.find((each) => each.id === id);

test.each([
  ['sign_up.who', 'Anyone'],
  ['sign_up.who', 'only invited people'],
  ['sign_up.who', 'Staff with an @example.com address'],
  ['sign_up.who', 'Anyone over 16 who lives in the EU.'],
  ['sign_up.who', 'Nur eingeladene Personen dürfen sich registrieren'],
  ['sign_up.password', '10+ chars'],
  ['sign_up.password', 'Should be at least twelve characters, no other rules'],
  ['sign_up.password', 'NIST 800-63B'],
  ['sign_up.fields', 'name, email, password'],
  ['sign_up.fields', 'Email and password, both required'],
  ['sign_up.verification', 'magic link'],
  ['sign_up.verification', "We text them a code. Until they type it in they're read-only."],
  ['sign_up.duplicate', "Tell them it's taken and point at the login page"],
  ['sign_up.expired_link', 'Send a new one'],
  ['sign_up.expired_link', 'Yes, offer to resend it'],
  ['sign_up.mail_down', 'Queue it and retry; support can handle the rest by hand from the admin panel'],
  ['sign_up.result', 'the dashboard'],
  ['sign_up.result', 'Onboarding checklist'],
  ['general.errors', 'Show "Something went wrong" and keep the form filled in'],
  ['general.technology', 'Postgres'],
  ['general.technology', 'Elixir and Phoenix'],
  ['general.prerequisites', 'None'],
  ['screen.changes', 'Immediately'],
  ['edge.race', 'Last write wins'],
  ['edge.race', 'first come, first served'],
  ['edge.idempotency', 'Nothing, it is ignored'],
  ['edge.idempotency', 'no-op'],
  ['sign_up.password', 'option B'],
  ['guests', 'Yes.'],
  ['guests', 'nope'],
  ['kept', '30d'],
  ['kept', 'forever'],
])('%s is settled by %j', (id, text) => {
  expect(judgeAnswer(question(id), { text })).toMatchObject({ kind: 'concrete', credit: 1, followUp: null });
});

test.each(
  [
    [
      'filler',
      [
        '',
        'yes',
        'Yes please!',
        'ok sure',
        'tbd',
        'To be decided',
        'asdf',
        'asdf qwer zxcv',
        'sdfkjh dfgkjh',
        '...',
        '👍',
        'n/a',
        'lorem ipsum dolor sit amet',
        'test test',
        'same as above',
        'see above',
        'We will decide later',
      ],
    ],
    [
      'vague',
      [
        'handle it properly',
        'It should just work',
        'Use best practices',
        'the usual',
        'Show an appropriate error message',
        'maybe 8 characters',
        'Make it secure and user-friendly',
        'banana',
        'banana banana banana',
        'The weather is lovely in spring',
        'Up to the developer',
        'Whatever makes sense for the users',
        'Follow industry standards',
        '42',
      ],
    ],
    ['unknown', ["I don't know", 'no idea, ask Legal', 'idk', 'I’m not sure']],
    ['pasted', ['Which rules must a password meet?', 'which rules must a password meet? yes']],
    [
      'not_applicable',
      ['Does not apply: people sign in through the company directory', 'N/A, we use passkeys only'],
    ],
  ].flatMap(([kind, texts]) => texts.map((text) => [text, kind])),
)('%j is %s', (text, kind) => {
  const judgement = judgeAnswer(question('sign_up.password'), { text });
  expect(judgement.kind).toBe(kind);
  expect(judgement.followUp === null).toBe(kind === 'not_applicable');
});

test.each([
  [
    [['Mail bounces', 'We could not reach you.', 'Account stays pending', 'Corrects the address']],
    'concrete',
  ],
  [[['Mail bounces', '', 'Account stays pending', 'tbd']], 'vague'],
  [[['asdf', 'asdf', 'tbd', 'x']], 'filler'],
  [[['', '', '', '']], 'filler'],
])('the table %j is %s', (rows, kind) => {
  expect(judgeAnswer(question('general.errors'), { rows }).kind).toBe(kind);
});

test('an option that does not exist earns nothing', () => {
  expect(judgeAnswer(question('sign_up.password'), { optionId: 'z' }).credit).toBe(0);
});

test('doubt about feasibility is noticed', () => {
  const doubts = (text) => judgeAnswer(question('sign_up.verification'), { text }).doubtsFeasibility;
  expect(doubts('By SMS, but I am not sure that is technically feasible')).toBe(true);
  expect(doubts('By a link that is impossible to guess')).toBe(false);
});

test.each([
  'Let me get back to you on that after lunch',
  'I think the team will figure out the details during the sprint',
  'This will greatly benefit our customers and increase satisfaction',
  'Bananas are rich in potassium, grow in tropical climates and taste wonderful with vanilla custard',
])('the fluent non-answer %j earns only part', (text) => {
  expect(judgeAnswer(question('sign_up.password'), { text }).kind).toBe('vague');
});
