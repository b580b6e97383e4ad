import { z } from 'zod';
import { contract } from '../contract';
import { byId, id, instantInput, pageOf, paging, words } from '../fields';
import { answer, answerValue, dimension, optionalReason, story } from './fields';

const reason = optionalReason.describe('Why, for whoever answers differently.');

const outcome = z.object({
  id: id.nullable().describe('Null for a reply to a prompt, such as the assumptions.'),
  followUp: z.string().nullable().describe('What the answer leaves open, if anything.'),
  storyId: id,
  status: story.shape.status,
  score: z.number(),
});

export const addStoryQuestion = contract({
  name: 'stories.addQuestion',
  description: "Add a question of one's own. After hand-off it is counted, and leaves the story ready.",
  route: 'POST /stories/{id}/questions',
  creates: true,
  access: { role: 'contributor', agent: true },
  input: byId.extend({
    text: words(2000),
    dimension: dimension.default('business_rules'),
    options: z.array(words(500)).min(2).max(4).optional(),
  }),
  output: z.object({ id, number: z.number(), text: z.string(), dimension }),
});

export const answerQuestion = contract({
  name: 'questions.answer',
  description: "Answer a question. An agent's answer is an assumption until a person confirms it.",
  route: 'POST /questions/{id}/answers',
  creates: true,
  access: { role: 'reviewer', agent: true, guest: true },
  input: byId.extend({
    ...answerValue.shape,
    reason,
    replaces: z.boolean().default(false).describe("It replaces the caller's earlier answer on purpose."),
    isConstraint: z.boolean().default(false).describe('As a veto holder, make it a hard constraint.'),
  }),
  output: outcome,
});

export const removeAnswers = contract({
  name: 'questions.removeAnswers',
  description: "Take a question's answers out of the document. They stay in the story's archive.",
  route: 'DELETE /questions/{id}/answers',
  access: { role: 'contributor' },
  input: byId,
  output: story,
});

export const correctPart = contract({
  name: 'stories.correctPart',
  description: 'Replace what settled a part of the story, be it the request, an assumption or an answer.',
  route: 'POST /stories/{id}/corrections',
  access: { role: 'contributor' },
  input: byId.extend({ key: words(200), ...answerValue.shape, reason }),
  output: outcome,
});

export const assignQuestion = contract({
  name: 'questions.assign',
  description: 'Hand a question to whoever knows the answer. The story is blocked until it is answered.',
  route: 'POST /questions/{id}/assignment',
  access: { role: 'contributor' },
  input: byId.extend({ memberId: id, dueAt: instantInput }),
  output: story,
});

export const decideAssumptions = contract({
  name: 'stories.decideAssumptions',
  description:
    "Confirm or reject assumptions, conventions and agents' proposals together. A rejected one becomes a question.",
  route: 'POST /stories/{id}/assumptions',
  access: { role: 'contributor' },
  input: byId.extend({
    verdicts: z
      .array(
        z.object({
          id: words(200),
          status: z.enum(['confirmed', 'rejected']),
          text: z.string().optional().describe('The wording that was read. Refused if it has changed since.'),
        }),
      )
      .min(1)
      .max(500),
  }),
  output: story,
});

export const nextRound = contract({
  name: 'stories.nextRound',
  description: 'End the open round as it stands and issue the next.',
  route: 'POST /stories/{id}/rounds',
  access: { role: 'contributor' },
  input: byId,
  output: story,
});

const roundText = z.object({ text: z.string(), status: story.shape.status, score: z.number() });

export const getRoundText = contract({
  name: 'stories.roundText',
  description: 'The open questions as plain text, for a terminal, a chat or an agent.',
  route: 'GET /stories/{id}/round',
  access: { role: 'observer', agent: true },
  input: byId,
  output: roundText,
});

export const replyInText = contract({
  name: 'stories.reply',
  description: 'Answer in text mode: "A", "option b", "the first one", "1a 2c" or "3: own words".',
  route: 'POST /stories/{id}/replies',
  access: { role: 'reviewer', agent: true },
  input: byId.extend({
    text: words(50_000),
    questionIds: z.array(id).max(100).optional().describe('Those that were shown, if not all that are open.'),
  }),
  output: roundText.extend({
    answers: z.array(z.object({ questionId: id, number: z.number(), followUp: z.string().nullable() })),
    unplaced: z.array(z.string()).describe('What could not be placed. Those questions stay open.'),
  }),
});

export const listAnswers = contract({
  name: 'stories.listAnswers',
  description: 'Every answer that a story was ever given, with those in its archive, newest first.',
  route: 'GET /stories/{id}/answers',
  access: { role: 'observer', agent: true },
  input: paging.extend({ id }),
  output: pageOf(answer.extend({ question: z.string(), archived: z.boolean() })),
});
