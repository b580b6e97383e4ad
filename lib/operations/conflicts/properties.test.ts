import fc from 'fast-check';
import { expect, it } from 'vitest';
import { listInbox } from '@/lib/contracts/activity';
import { listAnswerChecks } from '@/lib/contracts/conflicts/answer-checks';
import { getConflict, reopenConflict } from '@/lib/contracts/conflicts/conflicts';
import * as resolution from '@/lib/contracts/conflicts/resolution';
import { listRoutedQuestions, removeStakeholder } from '@/lib/contracts/conflicts/stakeholders';
import { abandonStory, getStory } from '@/lib/contracts/stories/stories';
import { changeRole, getViewer, updateTeam } from '@/lib/contracts/teams/teams';
import { Problem } from '@/lib/core/problem';
import { HOUR } from '@/lib/core/time';
import { setUp, THREE } from '@/test/conflicts';

/** What each answer means in days, which the product is not told. */
const DAYS = {
  'We do not keep it': 0,
  '7 days': 7,
  'Until the next monthly clean-up': 30,
  '1 year': 365,
  'We never delete them': Infinity,
};
const CONSTRAINTS = {
  'At least 14 days': (days) => days >= 14,
  'No more than 30 days': (days) => days <= 30,
  'It must be kept for 90 days': (days) => days >= 90,
};
const ANSWERS = Object.keys(DAYS);
const NAMES = ['pia', 'tom', 'lena'];
const pick = (list, index) => list[index % list.length];

function keeps(constraint, decision) {
  if (decision === constraint) return true;
  const [, count, unit] = /^(\d+) (day|week|month|year)s?$/.exec(decision) ?? [];
  const days = DAYS[decision] ?? count * { day: 1, week: 7, month: 30, year: 365 }[unit];
  // A plain answer that was made a constraint allows only itself.
  return CONSTRAINTS[constraint]?.(days) ?? days === DAYS[constraint];
}

/** Each gets the scene, the conflict if there is one, a person's name and a number. */
const STEPS = {
  answer: (scene, _, who, n) => scene.answer({ [who]: pick(ANSWERS, n) }),
  constrain: (scene, _, __, n) => scene.answer({ lena: pick(Object.keys(CONSTRAINTS), n) }),
  say: async (scene, _, who, n) =>
    (await scene.checks()).length > 0 && scene.say(scene[who], pick(['same', 'different'], n)),
  vote: (scene, conflict, who, n) => conflict && scene[who].call(resolution.vote, option(conflict, n)),
  async outvote(scene, conflict, _, n) {
    if (conflict)
      for (const who of ['pia', 'tom']) await scene[who].call(resolution.vote, option(conflict, n));
  },
  rule: (scene, conflict, who, n) =>
    conflict && scene.lena.call(resolution.ruleOnOption, { ...option(conflict, n), allowed: who === 'pia' }),
  insist: ({ lena }, conflict) => conflict && lena.call(resolution.makeConstraint, { id: conflict.id }),
  lift: (scene, conflict, _, n) =>
    conflict &&
    scene[pick(['lena', 'owner'], n)].call(resolution.liftConstraint, {
      id: conflict.id,
      holderId: scene.lena.id,
      reason: 'So be it.',
    }),
  markSame: (scene, conflict, who, n) =>
    conflict?.positions.length &&
    scene[who].call(resolution.markSameAnswer, {
      id: conflict.id,
      answerId: pick(conflict.positions, n).answerId,
    }),
  decide: ({ owner }, conflict, _, n) =>
    conflict && owner.call(resolution.decideConflict, { ...option(conflict, n), reason: 'It is best.' }),
  reopen: ({ owner }, conflict) =>
    conflict && owner.call(reopenConflict, { id: conflict.id, reason: 'Things changed.' }),
  changeRole: (scene, _, who, n) =>
    scene.owner.call(changeRole, {
      id: scene[who].id,
      role: pick(['observer', 'reviewer', 'maintainer'], n),
    }),
  async nameArchitect(scene, _, who) {
    await scene.owner.call(changeRole, { id: scene[who].id, role: 'maintainer' });
    await scene.owner.call(updateTeam, {
      ...(await scene.owner.call(getViewer, {})).team,
      architectId: scene[who].id,
    });
  },
  remove: (scene, _, who) => scene.owner.call(removeStakeholder, { id: scene.id, personId: scene[who].id }),
  abandon: ({ owner, id }) => owner.call(abandonStory, { id }),
  wait: (scene, _, __, n) => scene.pass(pick([19, 25, 49], n) * HOUR),
};
const option = ({ id, options }, n) => ({ id, optionId: pick(options, n)?.id ?? 'o1' });

function expectVetoKept({ decision, options, constraints, positions }, before, lena) {
  const binding = constraints.find(({ lifting }) => !lifting);
  const own = positions.find(({ author }) => author.id === lena.id);
  const chosen = options.find(({ label }) => label === decision.statement);
  const hasHerWord = chosen?.clearedBy.length > 0 || own?.sameAs || before?.decision;
  expect(chosen?.ruledOutBy ?? []).toEqual([]);
  if (binding && binding.statement === own?.statement && !hasHerWord)
    expect([own.statement, decision.statement, keeps(own.statement, decision.statement)]).toContain(true);
}

async function expectInboxActionable(scene, person) {
  const { items } = await person.call(listInbox, {});
  for (const { kind, topic, subjectId: id } of items.filter(
    (item) => !item.dismissible || item.topic === 'reminder',
  )) {
    let canAct;
    if (id.startsWith('C-')) {
      const { can, voters, options, viewerId } = await person.call(getConflict, { id });
      const mayVote = can.vote && !voters.find((voter) => voter.id === viewerId).hasVoted;
      const mayClear = can.veto && options.some(({ awaits }) => awaits.length > 0);
      canAct = {
        vote: mayVote,
        reminder: mayVote,
        review: mayClear,
        escalation: can.decide || can.overrule || can.veto,
      }[kind];
    } else if (topic.startsWith('check')) {
      canAct = (await person.call(listAnswerChecks, { id })).items.some(({ isCallers }) => isCallers);
    } else if (topic === 'stakeholder_questions') {
      canAct = (await person.call(listRoutedQuestions, { id })).items.some(
        ({ waitsForCaller }) => waitsForCaller,
      );
    } else {
      canAct = (await person.call(getStory, { id })).may.answer;
    }
    expect({ person: person.name, topic, canAct }).toMatchObject({ canAct: true });
  }
}

it('never decides against a standing veto, words a decision once, and leaves only items that can be acted on', async () => {
  const kinds = [...Object.keys(STEPS), 'outvote', 'outvote', 'vote', 'wait', 'wait', 'decide', 'decide'];
  const step = fc.tuple(fc.constantFrom(...kinds), fc.constantFrom(...NAMES), fc.nat(11));
  let decisions = 0;
  const property = fc.asyncProperty(
    fc.nat(11),
    fc.nat(11),
    fc.array(step, { minLength: 12, maxLength: 12 }),
    async (first, second, steps) => {
      const scene = await setUp(THREE);
      let conflict;
      for (const [kind, who, n] of [['answer', 'pia', first], ['constrain', 'lena', second], ...steps]) {
        try {
          await STEPS[kind](scene, conflict, who, n);
        } catch (error) {
          if (!Problem.is(error)) throw error;
        }
        const before = conflict;
        conflict = (await scene.all()).length > 0 ? await scene.conflict() : undefined;
        if (conflict?.decision && conflict.decision.method !== 'dropped') {
          decisions++;
          expectVetoKept(conflict, before, scene.lena);
          const { statement } = conflict.decision;
          expect([conflict.decisions[0].decision, ...(await scene.standing())]).toEqual([
            statement,
            statement,
          ]);
          expect((await scene.document()).markdown.split(statement).length).toBeGreaterThan(2);
        }
        for (const name of [...NAMES, 'owner']) await expectInboxActionable(scene, scene[name]);
      }
    },
  );
  await fc.assert(property, { numRuns: 12, endOnFailure: true });
  expect(decisions).toBeGreaterThan(0);
}, 120_000);
