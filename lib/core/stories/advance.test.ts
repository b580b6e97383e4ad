import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Problem } from '../problem';
import { correctReading } from './reading';
import { advance } from './advance';
import { giveAnswer } from './answer';
import { assessStory } from './assess-story';
import { confirmYes, reviseIfChanged } from './confirmation';
import { runCommand } from './draft';
import { closeEscalation } from './escalation';
import { closeRound, restart, takeUp } from './life-cycle';
import { listQuestions } from './listing';
import { answerPrompt } from './prompts';
import { addQuestion, findQuestion, isPrompt } from './questions';
import { newProgress, NO_DISPUTES } from './story';
import { waitsOf } from './waits';

const knowledge = { playbooks: [], standingAnswers: {} };
const text = 'Let a member delete their profile picture';
const UNSTARTED = {
  ...{ id: 'S-1', requesterId: 'M-1', text, originalText: text, status: 'unstarted', score: 0, revision: 1 },
  ...{ startedAt: null, readyAt: null, handedOffRevision: null, questions: [], answers: [] },
  ...{ idleSince: null, idleStage: null, inUseSince: null, workedMs: 0, progress: newProgress(knowledge) },
};

function run(story, command, kind = 'person') {
  const surroundings = {
    now: '2026-03-02T09:00:00.000Z',
    author: { kind, id: 'M-1', name: 'Ada' },
    disputes: NO_DISPUTES,
  };
  try {
    return runCommand(story, surroundings, (draft) => {
      takeUp(draft, () => knowledge);
      command(draft);
      reviseIfChanged(draft, story);
      advance(draft);
    });
  } catch (error) {
    if (!Problem.is(error)) throw error;
    return { story, events: [] };
  }
}

const listed = (story) => listQuestions(story, assessStory(story, NO_DISPUTES), NO_DISPUTES, 'M-1');

function answer(draft, id, value) {
  const question = findQuestion(draft.story, id);
  return isPrompt(question) ? answerPrompt(draft, question, value) : giveAnswer(draft, id, value);
}

const reply = fc.constantFrom(
  'a',
  'b',
  'yes',
  "I don't know",
  'Handle it properly',
  'Refund 5 EUR by card within 2 days',
);
const step = fc.oneof(
  {
    weight: 8,
    arbitrary: fc
      .tuple(fc.nat(), reply, fc.constantFrom('person', 'person', 'agent'))
      .map(([index, text, kind]) => ({
        kind,
        command: (draft) =>
          answer(draft, draft.story.questions[index % draft.story.questions.length].id, { text }),
      })),
  },
  fc.constantFrom(
    { command: closeRound },
    { command: confirmYes },
    { command: (draft) => restart(draft, knowledge) },
    { command: (draft) => correctReading(draft, { type: 'bug', traits: { money: true } }) },
    {
      command: (draft) =>
        addQuestion(draft, { text: 'Who is told?', dimension: 'output', options: ['Nobody', 'Admins'] }),
    },
  ),
);

test('whatever happens to a story, it waits for someone, stays put when left alone, and can be made ready', () => {
  fc.assert(
    fc.property(fc.array(step, { maxLength: 14, size: 'max' }), (steps) => {
      let { story } = run(UNSTARTED, () => {});
      for (const { command, kind } of steps) {
        ({ story } = run(story, command, kind));
        const waits = waitsOf(story, assessStory(story, NO_DISPUTES), NO_DISPUTES, null);
        expect(story.status === 'ready' || listed(story).length + waits.length > 0).toBe(true);
        expect(run(story, () => {})).toMatchObject({ story, events: [] });
      }
      for (let turn = 0; turn < 60 && story.status !== 'ready'; turn++) {
        const [question] = listed(story);
        ({ story } = run(story, (draft) => {
          if (story.status === 'escalated') closeEscalation(draft, 'continue', null);
          else if (question) answer(draft, question.id, { optionId: 'a' });
          else confirmYes(draft);
        }));
      }
      expect(story).toMatchObject({ status: 'ready', score: 100 });
    }),
    { numRuns: 12 },
  );
});
