import { eq } from 'drizzle-orm';
import { stories, type StoryRow } from '@/db/schema';
import type { StoryView } from '@/lib/contracts/stories/fields';
import { isReadingInDoubt, playbooksOf } from '@/lib/core/stories/reading';
import { allAssumptions, assessStory } from '@/lib/core/stories/assess-story';
import { escalationNote, openEscalation } from '@/lib/core/stories/escalation';
import { listQuestions } from '@/lib/core/stories/listing';
import { proposeParts } from '@/lib/core/stories/split';
import { describeFall, settledParts, traceFacets } from '@/lib/core/stories/trace';
import { holdTopic } from '@/lib/core/stories/waits';
import { listOf } from '@/lib/core/text';
import { authorOf, isPersonWithRole } from '@/lib/platform/actor';
import type { Context } from '@/lib/platform/context';
import { teamMembers } from '@/lib/platform/members';
import { teamKnowledge } from './knowledge';
import { loadDisputes } from './stakeholders';
import { isOrStandsInFor, mayAnswer } from './permissions';
import { loadStory } from './store';
import { isBuilt, tasksOfStory } from './tasks';
import { recipientsOf } from './waits';

export function memberNames(context: Context): (id: string) => string {
  const names = new Map(teamMembers(context).map(({ id, name }) => [id, name]));
  return (id) => names.get(id) ?? 'a guest';
}

/** A story with all that follows from it. An unstarted one is read with what the team knows today. */
export function readStory(context: Context, id: string) {
  const story = loadStory(context, id);
  if (story.status === 'unstarted') story.progress.knowledge = teamKnowledge(context);
  const disputes = loadDisputes(context, id);
  const assessment = assessStory(story, disputes);
  const questions = listQuestions(story, assessment, disputes, authorOf(context.actor).id);
  return { story, disputes, assessment, questions };
}

export function viewStory(context: Context, id: string): StoryView {
  const { story, assessment, questions } = readStory(context, id);
  const { reading, complexity } = assessment;
  const { progress, requesterId } = story;
  const nameOf = memberNames(context);
  const tasks = context.actor.kind === 'guest' ? [] : tasksOfStory(context, id);
  const escalation = openEscalation(story) ?? null;
  const checkedOrNot = progress.readingCheckedAt === undefined ? 'unchecked' : 'checked';
  const settled = settledParts(story, assessment);
  return {
    ...assessment,
    ...story,
    requester: { id: requesterId, name: nameOf(requesterId) },
    note: reading.note,
    surface: reading.surface,
    playbooks: playbooksOf(story, assessment),
    readingState: isReadingInDoubt(story) ? 'doubted' : checkedOrNot,
    assumptions: allAssumptions(assessment),
    facets: traceFacets(story, assessment),
    vagueTerms: reading.vagueTerms.map((term) => ({
      ...term,
      resolved: !assessment.questions.some(({ id }) => id === term.questionId),
    })),
    expectedMinutes: complexity.expected.minutes,
    proposedParts: proposeParts(story, assessment),
    questions,
    laterQuestions: assessment.questions.filter((open) => !questions.some(({ key }) => key === open.id))
      .length,
    settled,
    rounds: progress.rounds,
    fall: describeFall(story),
    holds: progress.holds.map((hold) => ({ ...hold, topic: holdTopic(hold) })),
    escalation,
    escalationNote: escalationNote(story),
    waits: viewWaits(context, story, nameOf),
    children: childrenOf(context, id),
    tasks,
    built: isBuilt(tasks),
    may: {
      answer: mayAnswer(context, story),
      edit: isPersonWithRole(context.actor, 'contributor'),
      confirm: isOrStandsInFor(context, requesterId),
      resolve: escalation !== null && isOrStandsInFor(context, escalation.recipient),
    },
  };
}

function viewWaits(context: Context, { waits }: StoryRow, nameOf: (id: string) => string) {
  return waits
    .filter(({ kind }) => kind !== 'reminder')
    .map((wait) => ({
      ...wait,
      who: listOf(recipientsOf(context, wait).map(nameOf), 'or'),
      mine: isOrStandsInFor(context, wait.on),
    }));
}

function childrenOf({ db, actor }: Context, parentId: string) {
  if (actor.kind === 'guest') return [];
  const { id, title, status, score } = stories;
  return db.select({ id, title, status, score }).from(stories).where(eq(stories.parentId, parentId)).all();
}
