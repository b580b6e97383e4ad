import { capitalize } from '@/lib/core/text';
import type { Playbook } from './playbook';
import { behindMeans } from './reading/clause';
import { actionOf } from './reading/action';
import type { MainSentence } from './reading/parts';
import { textOf } from './reading/phrases';
import { PREPOSITIONS, PRONOUNS } from '../language/function-words';
import { wordSet } from '../language/phrases';
import { isAdverb, isPlural, pluralOf, singular, withIng, withS } from './words';

/** What a playbook's texts can hold in braces. A capital first letter gives a capital: `{AnActor}`. */
export const SLOTS = [
  'actor', // tutor
  'anActor', // a tutor
  'theActor', // the tutor
  'actors', // tutors
  'theRecipient', // the tutor, unless the tutor is the one who sends
  'act', // book a slot
  'acts', // books a slot
  'acting', // booking a slot
  'object', // the slot
  'objects', // slots
  'is', // is, or are when the object is plural
  'it', // it, or them
  'subject', // what the request is about, as written
] as const;

export type Wording = Record<(typeof SLOTS)[number], string>;

const SENDING = wordSet('send notify email remind alert message text');

export function fill(template: string, words: Readonly<Record<string, string>>): string {
  return template.replace(/\{(\w+)\}/g, (whole, name: string) => {
    const key = name.charAt(0).toLowerCase() + name.slice(1);
    if (!Object.hasOwn(words, key)) return whole;
    return key === name ? (words[key] ?? '') : capitalize(words[key] ?? '');
  });
}

function actorOf(main: MainSentence | null): string | null {
  const range = main && behindMeans(main.passage.tokens, main.clause).actor;
  const written = range && textOf(main.passage.tokens, range).replace(/^(?:all|each|any|every|some) /i, '');
  if (!written || PRONOUNS.has(written.toLowerCase()) || written.length > 60) return null;
  // In "Cornell faculty member" the capital is a name's; in "Content Editor" it is only habit.
  const hasName = /^\p{Lu}\p{Ll}+ \p{Ll}+ \p{Ll}/u.test(written);
  const words = written
    .split(' ')
    .map((word) => (!hasName && /^\p{Lu}\p{Ll}+$/u.test(word) ? word.toLowerCase() : word));
  const head = words.findIndex((word) => PREPOSITIONS.has(word) || isAdverb(word));
  return singular(words.slice(0, head > 0 ? head : undefined).join(' '))
    .replace(/people$/, 'person')
    .replace(/(?:staff|team|crew)$/, '$& member');
}

function withArticle(noun: string): string {
  const isSpelledOut = /^[AEFHILMNORSX][A-Z]{1,2}\b/.test(noun);
  return `${isSpelledOut || /^(?:[aeio]|u(?![sx]|ni|i\b))/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** The story's own words, in the forms that questions need. */
export function wordingOf(
  main: MainSentence | null,
  playbooks: readonly Playbook[],
  subject: string,
): Wording {
  const action = actionOf(main);
  const act = action.act ?? playbooks.find((playbook) => playbook.act)?.act ?? 'do this';
  // Hyphenated, it is the second word that inflects: "bulk-deletes".
  const [verb = 'do', ...rest] = act.replace(/^bulk /, 'bulk-').split(' ');
  const actor =
    (action.act && actorOf(main)) ?? playbooks.find((playbook) => playbook.actor)?.actor ?? 'user';
  const object = action.object ?? 'item';
  const phrase = (form: string) => [form, ...rest].join(' ');
  const isMany = isPlural(object.split(' of ')[0]?.split(' ').at(-1) ?? '');
  return {
    actor,
    anActor: withArticle(actor),
    theActor: `the ${actor}`,
    actors: pluralOf(actor),
    theRecipient: SENDING.has(verb) ? 'the recipient' : `the ${actor}`,
    act: phrase(verb),
    acts: phrase(withS(verb)),
    acting: phrase(withIng(verb)),
    object: `the ${object}`,
    objects: pluralOf(object),
    is: isMany ? 'are' : 'is',
    it: isMany ? 'them' : 'it',
    subject,
  };
}
