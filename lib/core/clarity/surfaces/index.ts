import { rememberLast } from '../../memoize';
import { NARROW_TOPICS } from '../narrow';
import type { Basics, Convention, Topic } from '../playbook';
import { allPlaybooks } from '../playbooks';
import { BUG } from '../playbooks/bug';
import { REFACTORING } from '../playbooks/refactoring';
import { RESEARCH } from '../playbooks/research';
import { isChange, STORY_TYPES, SURFACES, type StoryType, type Surface } from '../types';
import { ANY_CHANGE } from './any-change';
import { API } from './api';
import { CLI } from './cli';
import { DATA } from './data';
import { DOCS } from './docs';
import { INFRA } from './infra';
import { LIBRARY } from './library';
import { OTHER } from './other';
import { SCREEN } from './screen';

const BY_SURFACE: Record<Surface, Basics> = {
  screen: SCREEN,
  api: API,
  cli: CLI,
  library: LIBRARY,
  data: DATA,
  infra: INFRA,
  docs: DOCS,
  other: OTHER,
};

export const ALL_BASICS = [...Object.values(BY_SURFACE), BUG, REFACTORING, RESEARCH];

/** Reworking infrastructure or data is no mere refactoring: it has downtime, a backfill and a way back. */
export function basicsOf(type: StoryType, surface: Surface | null): Basics {
  if (type === 'research') return RESEARCH;
  if (type === 'bug') return BUG;
  if (type === 'refactoring' && surface !== 'infra' && surface !== 'data' && surface !== 'docs')
    return REFACTORING;
  return BY_SURFACE[surface ?? 'other'];
}

export interface KeyedTopic {
  key: string;
  topic: Topic;
  /** It suits few requests, so one that is not asked it has no facet for it either. */
  isNarrow: boolean;
}

const keyed = (group: string, topics: readonly Topic[] = [], isNarrow = false): KeyedTopic[] =>
  topics.map((topic) => ({ key: `${group}.${topic.id}`, topic, isNarrow }));

/** A request can call for one question of a playbook without being that kind of story. */
function borrowedTopics(type: StoryType, surface: Surface): KeyedTopic[] {
  return allPlaybooks()
    .filter(
      ({ forBugs, surfaces }) =>
        (type === 'bug' ? forBugs : isChange(type)) && (surfaces?.includes(surface) ?? true),
    )
    .flatMap(({ id, topics }) => {
      const plain = topics.filter(({ risk, table }) => risk !== 'low' && !table);
      return keyed(
        id,
        plain.map((topic) => ({ ...topic, when: undefined })),
        true,
      );
    });
}

/** The questions that such a story may be asked besides those of its playbooks, each with its id. */
export const topicsOf = rememberLast(
  STORY_TYPES.length * SURFACES.length,
  (type: StoryType, surface: Surface | null): KeyedTopic[] => {
    const own = new Set([...(type === 'refactoring' ? [REFACTORING] : []), basicsOf(type, surface)]);
    return [
      ...[...own].flatMap(({ id, topics }) => [...keyed(id, topics), ...keyed(id, NARROW_TOPICS[id], true)]),
      ...keyed('general', isChange(type) ? ANY_CHANGE : []),
      ...borrowedTopics(type, surface ?? 'other'),
    ].filter(({ topic }) => topic.surfaces?.includes(surface ?? 'other') ?? true);
  },
);

/** Each convention once, with the name of the group that it is listed under. */
export const CONVENTIONS: (Convention & { group: string })[] = ALL_BASICS.flatMap(
  ({ conventions }) => conventions,
)
  .filter((convention, index, all) => all.indexOf(convention) === index)
  .map((convention) => {
    const users = ALL_BASICS.filter(({ conventions }) => conventions.includes(convention));
    return { ...convention, group: (users.length === 1 && users[0]?.name) || 'Most stories' };
  });
