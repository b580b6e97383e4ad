import type { Basics, Convention, Topic } from '../playbook';
import { BUG } from '../playbooks/bug';
import { REFACTORING } from '../playbooks/refactoring';
import { RESEARCH } from '../playbooks/research';
import { isChange, type StoryType, type Surface } from '../types';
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

/** The questions that such a story may be asked besides those of its playbooks, each with its id. */
export function topicsOf(type: StoryType, surface: Surface | null): { key: string; topic: Topic }[] {
  const groups = new Set([
    ...(type === 'refactoring' ? [REFACTORING] : []),
    basicsOf(type, surface),
    ...(isChange(type) ? [{ id: 'general', topics: ANY_CHANGE }] : []),
  ]);
  return [...groups]
    .flatMap(({ id, topics }) => topics.map((topic) => ({ key: `${id}.${topic.id}`, topic })))
    .filter(({ topic }) => topic.surfaces?.includes(surface ?? 'other') ?? true);
}

/** Each convention once, with the name of the group that it is listed under. */
export const CONVENTIONS: (Convention & { group: string })[] = ALL_BASICS.flatMap(
  ({ conventions }) => conventions,
)
  .filter((convention, index, all) => all.indexOf(convention) === index)
  .map((convention) => {
    const users = ALL_BASICS.filter(({ conventions }) => conventions.includes(convention));
    return { ...convention, group: (users.length === 1 && users[0]?.name) || 'Most stories' };
  });
