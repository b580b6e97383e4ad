import { matches, type Terms } from '../cues';
import { TRAIT_IDS, type TraitId } from '../types';
import { TRAITS } from '../vocabulary/traits';
import type { Passage } from './passages';

/** In a long document one passing mention is not what the story is about. */
const PASSAGES_PER_MENTION = 30;
const DENIALS = ['!#wish', 'no & required|needed|allowed|necessary'];

export function traitsOfRequest(
  passages: readonly Passage[],
  main: Terms,
  implied: readonly TraitId[],
): TraitId[] {
  const stated = passages.filter(({ kind, terms }) => kind !== 'code' && !matches(terms, DENIALS));
  const needed = Math.min(3, Math.ceil(stated.length / PASSAGES_PER_MENTION) || 1);
  return TRAIT_IDS.filter((id) => {
    const cues = [...TRAITS[id].cues, ...(TRAITS[id].hints ?? [])];
    if (implied.includes(id) || matches(main, cues)) return true;
    return stated.filter(({ terms }) => matches(terms, cues)).length >= needed;
  });
}

export function traitsOfAnswer(passages: readonly Passage[]): TraitId[] {
  return TRAIT_IDS.filter((id) => passages.some(({ terms }) => matches(terms, TRAITS[id].cues)));
}
