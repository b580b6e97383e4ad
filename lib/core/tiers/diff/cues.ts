import { pathAreas, type PathArea } from '../paths';
import { acts, type Side, type Tally } from './change';
import type { DiffRule } from './finding';
import { blockAt, refuses, stops } from './guards';
import { isName } from './lexer';
import { isDropped, isEdited, type Loss } from './loss';
import { senseOf, type NameSense } from './names';
import type { Line } from './parse';
import { enclosing, isAnnotation, isCalled, isCondition, NEARBY } from './statements';

/** A removed line that did something, at `index` of its hunk as it was. */
export interface LostLine extends Loss {
  line: Line;
  index: number;
  /** Its tokens that the change uses less often now. */
  dropped: string[];
}

/** Something about a removed line that proves nothing alone. Training sets its weight. */
interface Cue {
  /** What a finding calls it. A cue without a rule only tells of the surroundings. */
  rule?: DiffRule;
  /** The name that shows it, or just whether it holds. */
  sees: (lost: LostLine) => string | boolean | undefined;
}

type Sense = keyof NameSense;

const GIVES_REASON =
  /\b(?:secur\w+|prevent\w*|trust\w*|leak\w*|bypass\w*|arbitrary|unsafe|protect\w*|mitigat\w+|permission\w*|authori[sz]\w+|escap\w+|saniti[sz]\w+|reject\w*|forbid\w*|disallow\w*|must not|abuse|sensitive|stolen|verify|validate|only allow|enforce\w*|restrict\w*|revoke\w*|timing)\b/i;
const NARROWS_QUERY = /^(?:filter|where|exclude|eq|only|scope\w*)$/i;
const REWRITES_TEXT = /^(?:\w*replace\w*|g?sub|trim\w*)$|\[\^|\\[wsdb]|\(\?[:!]/i;
const ID = /(?:^|_|[a-z](?=I))(?:id|Id|ID|pk)$/;

const named = (tokens: string[], ...senses: Sense[]) =>
  tokens.find((token) => senses.some((sense) => senseOf(token)[sense]));

function countOf(tally: Tally, sense: Sense): number {
  let count = 0;
  for (const [token, uses] of tally) if (senseOf(token)[sense]) count += uses;
  return count;
}

/** A dropped name of this sense, for which no other such name came. */
function fewer({ dropped, change }: LostLine, sense: Sense): string | undefined {
  const name = named(dropped, sense);
  return name && countOf(change.removed.tokens, sense) > countOf(change.added.tokens, sense)
    ? name
    : undefined;
}

const decides = ({ line, dropped }: LostLine) => dropped.length > 0 && isCondition(line);
const explains = (lines: Line[]) => lines.some(({ comment }) => GIVES_REASON.test(comment));
const nearby = ({ hunk, index }: LostLine) => hunk.before.slice(Math.max(0, index - NEARBY), index + NEARBY);
const staying = (lost: LostLine) => nearby(lost).filter(({ changed }) => !changed);
const vets = (name: string) => named([name], 'protects', 'vets');
const onlyDefined = (here: Side, there: Side) =>
  [...here.definitions].filter((name) => !there.definitions.has(name));
const liesIn = ({ file }: LostLine, ...areas: PathArea[]) =>
  pathAreas(file.path).some((area) => areas.includes(area));

function isPartOf(part: string[], whole: string[]): boolean {
  let found = 0;
  for (const token of whole) if (token === part[found]) found++;
  return found >= part.length;
}

/** Whether the line is written again with something cut out of it, and nothing new. */
function isShortened({ line: { tokens }, hunk }: LostLine): boolean {
  return hunk.added.some(
    ({ tokens: kept }) =>
      kept.length < tokens.length && kept.length * 3 > tokens.length && isPartOf(kept, tokens),
  );
}

/** The `f` of `f(value)`, where `value` stays. */
function lostWrapper(lost: LostLine): string | undefined {
  const { tokens } = lost.line;
  const wrapper = tokens.find((token, at) => {
    const value = tokens.slice(at + 2).find(isName);
    const wraps = tokens[at + 1] === '(' && value && !isDropped(lost, value);
    return isName(token) && lost.dropped.includes(token) && wraps;
  });
  return wrapper && isShortened(lost) ? wrapper : undefined;
}

export const CUES = {
  drops_protection: { rule: 'security-logic-removed', sees: ({ dropped }) => named(dropped, 'protects') },
  thins_protection: { rule: 'security-logic-removed', sees: (lost) => fewer(lost, 'protects') },
  edits_protection: { rule: 'security-logic-removed', sees: ({ line }) => named(line.tokens, 'protects') },
  edits_secret: { rule: 'security-logic-removed', sees: ({ line }) => named(line.tokens, 'sensitive') },
  asked_for_secret: {
    rule: 'security-logic-removed',
    sees: (lost) => decides(lost) && named(lost.dropped, 'sensitive'),
  },
  inside_protection: {
    rule: 'security-logic-removed',
    sees: (lost) => named(enclosing(lost.hunk, lost.index), 'protects'),
  },
  asked_who: {
    rule: 'security-logic-removed',
    sees: (lost) => decides(lost) && named(lost.line.tokens, 'caller', 'standing'),
  },
  forgets_who: {
    rule: 'security-logic-removed',
    sees: (lost) => fewer(lost, 'caller') ?? fewer(lost, 'standing'),
  },
  compared_ids: {
    rule: 'guard-removed',
    sees: (lost) =>
      decides(lost) &&
      lost.dropped.some((token) => /^[!=]==?$/.test(token)) &&
      lost.dropped.find((token) => ID.test(token)),
  },
  stopped: {
    rule: 'guard-removed',
    sees: (lost) => decides(lost) && stops(blockAt(lost.hunk.before, lost.index)),
  },
  widens_query: {
    rule: 'guard-removed',
    sees: ({ dropped }) => dropped.find((token) => NARROWS_QUERY.test(token)),
  },
  refused: {
    rule: 'guard-removed',
    sees: (lost) => decides(lost) && refuses(blockAt(lost.hunk.before, lost.index)),
  },
  refuses_less: {
    rule: 'guard-removed',
    sees: ({ line, hunk }) => refuses(line.code) && !hunk.added.some(({ code }) => refuses(code)),
  },
  had_reason: {
    rule: 'guard-removed',
    sees: ({ hunk, file }) => explains(hunk.removed) && !explains(file.added),
  },
  asked_about_input: {
    rule: 'validation-removed',
    sees: (lost) => decides(lost) && named(lost.line.tokens, 'input'),
  },
  vets_less: { rule: 'validation-removed', sees: (lost) => fewer(lost, 'vets') },
  skips_vetting: {
    rule: 'validation-removed',
    sees: (lost) => {
      const name = fewer(lost, 'vets');
      const { line } = lost;
      return (
        name &&
        (isCalled(line, line.tokens.indexOf(name)) || isAnnotation(line) || isEdited(line, lost)) &&
        name
      );
    },
  },
  cleans_less: {
    rule: 'validation-removed',
    sees: ({ dropped }) => dropped.some((token) => REWRITES_TEXT.test(token)),
  },
  unwraps: { rule: 'validation-removed', sees: lostWrapper },
  unwraps_output: {
    rule: 'escaping-removed',
    sees: (lost) => (lost.file.syntax.markup || /<\/?\w+[ >]/.test(lost.line.code)) && lostWrapper(lost),
  },
  drops_input: { sees: ({ dropped }) => named(dropped, 'input') },
  only_branched: {
    sees: (lost) => {
      const block = decides(lost) && blockAt(lost.hunk.before, lost.index);
      return block && !stops(block);
    },
  },
  grows: { sees: ({ file }) => file.added.length > file.removed.length },
  swaps_protection: {
    sees: ({ hunk, change, removed }) =>
      hunk.added.some(
        (line) =>
          acts(line, change) &&
          named(
            line.tokens.filter((token) => !removed.has(token)),
            'protects',
            'vets',
          ),
      ),
  },
  drops_feature: {
    sees: ({ change }) => onlyDefined(change.removed, change.added).some((name) => !vets(name)),
  },
  drops_vetter: { sees: ({ change }) => onlyDefined(change.removed, change.added).some(vets) },
  brings_definition: { sees: ({ change }) => onlyDefined(change.added, change.removed).length > 0 },
  inside_vetting: { sees: (lost) => named(enclosing(lost.hunk, lost.index), 'sensitive', 'vets') },
  near_protection: {
    sees: (lost) =>
      explains(staying(lost)) || staying(lost).some(({ tokens }) => named(tokens, 'protects', 'vets')),
  },
  near_refusal: { sees: (lost) => nearby(lost).some(({ code }) => refuses(code)) },
  in_security_code: { sees: (lost) => liesIn(lost, 'security') },
  in_server_code: { sees: (lost) => liesIn(lost, 'api', 'model') },
} satisfies Record<string, Cue>;

export type CueId = keyof typeof CUES;

export const CUE_IDS = Object.keys(CUES) as CueId[];

export function cueOf(id: CueId): Cue {
  return CUES[id];
}
