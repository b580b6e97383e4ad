import { z } from 'zod';
import { id } from '@/lib/contracts/fields';
import { getStory } from '@/lib/contracts/stories/stories';
import { renderRound } from '@/lib/core/stories/text-mode';
import { formFor, proposalsIn } from '../form';
import type { Host } from '../host';
import { propose } from '../proposals';
import { returnedForm, showForm, type FormResult } from '../show-form';
import { askable, storyStanding } from '../story-standing';
import { tool } from '../tool';

const QUESTIONS_ON_SCREEN = 4;

export const askQuestions = tool({
  name: 'ask_questions',
  title: 'Ask the person',
  description:
    "Put a story's open questions to the person, four at a time, as a form. Call it again while questions remain. Where no form can be shown it gives `text`: show that word for word, and pass the person's reply to propose_answers. Questions that are declined or passed over stay open.",
  input: z.object({
    storyId: id.describe('Such as S-17.'),
    questionIds: z.array(id).optional().describe('Only these, as when the person has passed over others.'),
    textMode: z.boolean().default(false).describe('Give text even where a form could be shown.'),
  }),
  async run({ storyId, questionIds, textMode }, host, exchange) {
    const onLateAnswer = (content?: Record<string, unknown>) => propose(host.call, proposalsIn(content));
    const showing = { ...exchange, host, storyId, onLateAnswer };
    const returned = await returnedForm(showing);
    if (returned) return afterForm(host, storyId, returned);

    const story = await host.call(getStory, { id: storyId });
    const questions = askable(story).filter((question) => questionIds?.includes(question.id) ?? true);
    if (questions.length === 0) return { mode: 'none', ...(await storyStanding(story, host)) };

    const result: FormResult = textMode
      ? { kind: 'text_mode', why: 'Text was asked for.' }
      : await showForm(showing, formFor(story, questions.slice(0, QUESTIONS_ON_SCREEN)));
    if (result.kind === 'sent') return result.request;
    if (result.kind !== 'text_mode') return afterForm(host, storyId, result);
    return {
      mode: 'text',
      text: renderRound(questions),
      ...(await storyStanding(story, host)),
      next: `${result.why} Show the person \`text\` word for word, and pass their reply to propose_answers as \`reply\`.`,
    };
  },
});

async function afterForm(host: Host, id: string, result: FormResult) {
  const saved = await propose(host.call, result.kind === 'answered' ? proposalsIn(result.content) : []);
  const standing = await storyStanding(await host.call(getStory, { id }), host);
  const next =
    result.kind === 'answered'
      ? standing.next
      : `The questions stay open. Do not ask again unless the person wants it: they can answer at ${standing.url}`;
  return { mode: 'form', form: result.kind, ...saved, ...standing, next };
}
