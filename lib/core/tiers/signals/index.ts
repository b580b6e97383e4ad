import { DATA_SIGNALS } from './data';
import { EXEMPT_SIGNALS } from './exempt';
import { LIGHT_SIGNALS } from './light';
import { MONEY_SIGNALS } from './money';
import { ORDINARY_SIGNALS } from './ordinary';
import { REACH_SIGNALS } from './reach';
import { SECURITY_SIGNALS } from './security';
import { LINE_SIGNALS, PATH_SIGNALS, SENTENCE_SIGNALS } from './shape';
import type { Signal } from './signal';

export const TERM_SIGNALS = [
  ...SECURITY_SIGNALS,
  ...DATA_SIGNALS,
  ...MONEY_SIGNALS,
  ...REACH_SIGNALS,
  ...ORDINARY_SIGNALS,
  ...LIGHT_SIGNALS,
  ...EXEMPT_SIGNALS,
];

export const SIGNALS: Signal[] = [
  ...TERM_SIGNALS,
  ...Object.values(SENTENCE_SIGNALS),
  ...Object.values(PATH_SIGNALS),
  ...Object.values(LINE_SIGNALS),
];
