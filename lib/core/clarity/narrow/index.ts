import type { Topic } from '../playbook';
import { NARROW_API } from './api';
import { NARROW_BUG } from './bug';
import { NARROW_CLI } from './cli';
import { NARROW_DATA } from './data';
import { NARROW_DOCS } from './docs';
import { NARROW_INFRA } from './infra';
import { NARROW_LIBRARY } from './library';
import { NARROW_REFACTORING } from './refactoring';
import { NARROW_RESEARCH } from './research';
import { NARROW_SCREEN } from './screen';

/** Questions that each suit one recurring kind of request, by the id of their surface or type. The weights choose them. */
export const NARROW_TOPICS: Record<string, Topic[]> = {
  api: NARROW_API,
  bug: NARROW_BUG,
  cli: NARROW_CLI,
  data: NARROW_DATA,
  docs: NARROW_DOCS,
  infra: NARROW_INFRA,
  library: NARROW_LIBRARY,
  refactoring: NARROW_REFACTORING,
  research: NARROW_RESEARCH,
  general: NARROW_SCREEN,
};
