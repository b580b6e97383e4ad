import { listInbox } from '@/lib/contracts/activity';
import { getConflict, listConflicts } from '@/lib/contracts/conflicts/conflicts';
import { listAnswerChecks, settleAnswerCheck } from '@/lib/contracts/conflicts/answer-checks';
import { vote } from '@/lib/contracts/conflicts/resolution';
import { addStakeholder } from '@/lib/contracts/conflicts/stakeholders';
import { getStoryDocument } from '@/lib/contracts/stories/document';
import { addStoryQuestion, answerQuestion } from '@/lib/contracts/stories/questions';
import { createStory, getStory } from '@/lib/contracts/stories/stories';
import { newInstallation } from './installation';

const KEPT = 'How long is a deleted account kept?';

/** A story with one question, and a team of which `functions` names some as stakeholders. */
export async function setUp(functions = {}, { environment = {}, question = KEPT } = {}) {
  const installation = newInstallation(environment);
  const owner = installation.member('owner', 'Olga');
  const people = Object.fromEntries(
    ['pia', 'tom', 'lena', 'sam'].map((name) => [name, installation.member('contributor', name)]),
  );
  const { id } = await owner.call(createStory, { text: 'Let a customer delete their account' });
  for (const [name, role] of Object.entries(functions))
    await owner.call(addStakeholder, { id, memberId: people[name].id, function: role });
  const { id: questionId } = await owner.call(addStoryQuestion, { id, text: question });

  const all = async () => (await owner.call(listConflicts, { storyId: id })).items;
  const conflict = async (reader = owner) => reader.call(getConflict, { id: (await all())[0].id });
  const option = async (label) => ({
    id: (await conflict()).id,
    optionId: (await conflict()).options.find((each) => each.label === label).id,
  });
  return {
    ...installation,
    ...people,
    owner,
    id,
    questionId,
    all,
    conflict,
    option,
    story: () => owner.call(getStory, { id }),
    checks: async () => (await owner.call(listAnswerChecks, { id })).items,
    /** Gives the first open check its verdict. */
    async say(person, verdict) {
      const [check] = (await owner.call(listAnswerChecks, { id })).items;
      return person.call(settleAnswerCheck, { id: check.id, verdict });
    },
    /** What the story takes for the question's answer. */
    async standing() {
      const { facets } = await owner.call(getStory, { id });
      return facets
        .flatMap(({ sources }) => sources)
        .filter(({ kind }) => kind === 'answer')
        .map(({ text }) => text);
    },
    document: () => owner.call(getStoryDocument, { id }),
    async answer(answers) {
      for (const [name, text] of Object.entries(answers))
        await people[name].call(answerQuestion, { id: questionId, text });
    },
    async cast(ballots) {
      for (const [name, label] of Object.entries(ballots)) {
        await people[name].call(
          vote,
          label ? await option(label) : { id: (await conflict()).id, optionId: null },
        );
      }
    },
    inbox: async (person, kind) =>
      (await person.call(listInbox, {})).items.filter((item) => item.kind === kind),
  };
}

export const THREE = { pia: 'product', tom: 'tech_lead', lena: 'legal' };
export const RETENTION = { pia: 'immediately', tom: '30 days', lena: 'at least 7 days' };
export const labels = (conflict) =>
  conflict.options
    .filter(({ ruledOutBy }) => !ruledOutBy.length)
    .map(({ label }) => label)
    .sort();
export const names = (people) => people.map(({ name }) => name);
