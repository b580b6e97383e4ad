import { sumOf } from '../../numbers';
import { acts, isFocused, type Change } from './change';
import { CUE_IDS, cueOf, type CueId } from './cues';
import shippedWeights from './cue-weights.json' with { type: 'json' };
import { isDeletedOutput } from './escaping';
import type { FileFinding } from './finding';
import { isDropped, lossOf } from './loss';
import type { Line, ParsedFile } from './parse';
import { isAnnotation, wholeDefinitions } from './statements';

interface Sighting {
  cue: CueId;
  line: number;
  name?: string;
}

/** In log odds that a protection went. `size` counts once for each doubling of the change. */
export type CueWeights = Record<CueId | 'base' | 'size', number>;

/** In lines. Measured from here, the size does not pull against the base in training. */
const USUAL_SIZE = 16;

/** The first removed line of a file that shows each cue. In a rewrite, cues tell nothing. */
export function sightingsIn(file: ParsedFile, change: Change): Sighting[] {
  if (file.kind !== 'source' || file.status === 'deleted' || !isFocused(file, change)) return [];
  const lostLines = file.hunks.flatMap((hunk) => {
    const loss = lossOf(file, hunk, change);
    const whole = wholeDefinitions(hunk.before, change.added.definitions);
    // What guarded a function goes with it.
    const isNeedless = (line: Line) => (whole.has(line) ? isAnnotation(line) : isDeletedOutput(line, loss));
    return hunk.before.flatMap((line, index) =>
      acts(line, change) && !isNeedless(line)
        ? { ...loss, line, index, dropped: line.tokens.filter((token) => isDropped(loss, token)) }
        : [],
    );
  });
  return CUE_IDS.flatMap((cue) => {
    for (const lost of lostLines) {
      const seen = cueOf(cue).sees(lost);
      if (seen) return { cue, line: lost.line.number, ...(seen !== true && { name: seen }) };
    }
    return [];
  });
}

/** What each weight is multiplied by. */
export function amountsOf(sightings: Sighting[], { size }: Change): [keyof CueWeights, number][] {
  return [
    ['base', 1],
    ['size', Math.log2((1 + size) / USUAL_SIZE)],
    ...sightings.map(({ cue }): [CueId, number] => [cue, 1]),
  ];
}

/** A loss that no rule knows, where enough speaks for a protection. The weightiest cue names it. */
export function suspectedLoss(file: ParsedFile, change: Change): FileFinding[] {
  const weights: CueWeights = shippedWeights;
  const sightings = sightingsIn(file, change);
  if (sumOf(amountsOf(sightings, change), ([id, amount]) => weights[id] * amount) <= 0) return [];
  return sightings
    .sort((one, other) => weights[other.cue] - weights[one.cue])
    .flatMap(({ cue, ...where }) => {
      const { rule } = cueOf(cue);
      return rule ? { rule, ...where } : [];
    })
    .slice(0, 1);
}
