import { matches, type Terms } from '../cues';
import type { Playbook } from '../playbook';
import type { Headline } from '../reading/headline';
import type { StoryType } from '../types';
import { ADJUSTMENT } from './adjustment';
import { API } from './api';
import { APPEARANCE } from './appearance';
import { APPLICATION } from './application';
import { AUDIT_TRAIL } from './audit-trail';
import { BEHAVIOUR } from './behaviour';
import { BUG } from './bug';
import { CALCULATION } from './calculation';
import { CHECKING } from './checking';
import { COPYING } from './copying';
import { CREATE_EDIT } from './create-edit';
import { DELETE } from './delete';
import { DOCUMENTATION } from './documentation';
import { ENGINEERING } from './engineering';
import { EXPORT } from './export';
import { IMPORT } from './import';
import { INTEGRATION } from './integration';
import { LINKING } from './linking';
import { MERGING } from './merging';
import { MESSAGING } from './messaging';
import { NOTIFICATION } from './notification';
import { OFFLINE } from './offline';
import { PAYMENT } from './payment';
import { PERMISSIONS } from './permissions';
import { RATING } from './rating';
import { REFACTORING } from './refactoring';
import { REPORTS } from './reports';
import { RESEARCH } from './research';
import { RESTORING } from './restoring';
import { SCHEDULING } from './scheduling';
import { SEARCH } from './search';
import { SETTINGS } from './settings';
import { SHARING } from './sharing';
import { SIGN_IN } from './sign-in';
import { SIGN_UP } from './sign-up';
import { SPEED } from './speed';
import { STATUS_CHANGE } from './status-change';
import { TIMED_JOB } from './timed-job';
import { TRANSLATION } from './translation';
import { UPLOAD } from './upload';
import { VIEW } from './view';

/** These types have facets of their own, in place of a feature's. */
export const TYPE_PLAYBOOKS: Partial<Record<StoryType, Playbook>> = {
  bug: BUG,
  research: RESEARCH,
  refactoring: REFACTORING,
};

/** The more particular come first, because a story takes the first that fit. */
export const FEATURE_PLAYBOOKS: Playbook[] = [
  SPEED,
  DOCUMENTATION,
  ENGINEERING,
  TRANSLATION,
  AUDIT_TRAIL,
  OFFLINE,
  CALCULATION,
  SIGN_UP,
  SIGN_IN,
  PAYMENT,
  PERMISSIONS,
  IMPORT,
  EXPORT,
  UPLOAD,
  NOTIFICATION,
  SCHEDULING,
  TIMED_JOB,
  INTEGRATION,
  API,
  REPORTS,
  SEARCH,
  DELETE,
  STATUS_CHANGE,
  SHARING,
  RESTORING,
  MERGING,
  COPYING,
  RATING,
  MESSAGING,
  APPLICATION,
  CHECKING,
  LINKING,
  SETTINGS,
  APPEARANCE,
  BEHAVIOUR,
  CREATE_EDIT,
  VIEW,
];

const MOST_PLAYBOOKS = 2;

function fitting(playbooks: readonly Playbook[], verb: string | null, terms: Terms): Playbook[] {
  const fitsVerb = ({ verbs }: Playbook) => verb !== null && Boolean(verbs?.includes(verb));
  const found = playbooks.filter((playbook) => fitsVerb(playbook) || matches(terms, playbook.cues));
  const leads = (playbook: Playbook) => Number(fitsVerb(playbook) && playbook.precedence !== 'fallback');
  return found.toSorted((a, b) => leads(b) - leads(a));
}

function bestOf(found: readonly Playbook[]): Playbook[] {
  const particular = found.filter(({ precedence }) => precedence !== 'fallback');
  const sole = particular.length > 0 ? particular.find(({ precedence }) => precedence === 'sole') : found[0];
  return sole ? [sole] : particular.slice(0, MOST_PLAYBOOKS);
}

/** The type's playbook, all of the team's that fit, and for a feature the best of the built-in ones. */
export function choosePlaybooks(
  type: StoryType,
  { terms, focus, verb }: Headline,
  team: readonly Playbook[],
): Playbook[] {
  const own = fitting(team, verb, terms);
  const ofType = TYPE_PLAYBOOKS[type];
  if (ofType) return [ofType, ...own];
  const isLooking = verb !== 'access' && [VIEW, SEARCH].some(({ verbs }) => verbs?.includes(verb ?? ''));
  const story = { automatic: terms.has('#behaviour'), looking: isLooking };
  const isOffered = (playbook: Playbook) =>
    !(playbook.unfitFor && story[playbook.unfitFor]) && !team.some(({ id }) => id === playbook.id);
  const builtIn = FEATURE_PLAYBOOKS.filter(isOffered);
  const inFocus = fitting(builtIn, verb, focus);
  const best = bestOf(inFocus.length > 0 ? inFocus : fitting(builtIn, verb, terms));
  const isAdjustment =
    type === 'enhancement' &&
    isOffered(ADJUSTMENT) &&
    !best.includes(SPEED) &&
    (best.length === 0 || matches(terms, ADJUSTMENT.cues));
  return [...own, ...(isAdjustment ? [ADJUSTMENT] : best)];
}
