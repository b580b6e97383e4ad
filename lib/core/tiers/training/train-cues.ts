import { toHundredths } from '../../numbers';
import { fit, type Feature, type Sample } from '../../regression';
import { wholeChange } from '../diff/change';
import { CUE_IDS } from '../diff/cues';
import { parseDiff } from '../diff/parse';
import { amountsOf, sightingsIn, type CueWeights } from '../diff/suspicion';

const CUE_PENALTY = 2;
/** Cues come together so often that their weights are slow to settle. */
const ROUNDS = 1000;
/** Taken from the base, in log odds, so that under 5% of ordinary commits undone have a STRICT finding. */
const CAUTION = 0.3;

const [LOSS, NO_LOSS] = [0, 1];

/** The amounts for each file that shows a cue, the file with the most cues first. */
function amountsByFile(diff: string) {
  const files = parseDiff(diff);
  const change = wholeChange(files);
  return files
    .map((file) => sightingsIn(file, change))
    .filter((sightings) => sightings.length > 0)
    .sort((one, other) => other.length - one.length)
    .map((sightings) => amountsOf(sightings, change));
}

/** Fits the cues' weights to diffs that take a protection away, and to diffs that take none. */
export function trainCues(losses: readonly string[], ordinary: readonly string[]): CueWeights {
  const ids = ['base', 'size', ...CUE_IDS] as const;
  const features = Object.fromEntries(
    ids.map((id): [string, Feature] => [id, { penalty: id === 'base' ? 0 : CUE_PENALTY, only: LOSS }]),
  ) as Record<keyof CueWeights, Feature>;
  const sampleOf =
    (outcome: number) =>
    (amounts: ReturnType<typeof amountsOf>): Sample => ({
      targets: [LOSS, NO_LOSS].map((each) => Number(each === outcome)),
      values: amounts.map(([id, amount]) => ({ feature: features[id], amount })),
    });
  const rowOf = fit(
    Object.values(features),
    [
      // A fix may touch several files, and only one is sure to hold the protection.
      ...losses.flatMap((diff) => amountsByFile(diff).slice(0, 1)).map(sampleOf(LOSS)),
      ...ordinary.flatMap(amountsByFile).map(sampleOf(NO_LOSS)),
    ],
    ROUNDS,
  );
  const weightOf = (id: keyof CueWeights) => (rowOf(features[id])[LOSS] ?? 0) - (id === 'base' ? CAUTION : 0);
  return Object.fromEntries(ids.map((id) => [id, toHundredths(weightOf(id))])) as CueWeights;
}
