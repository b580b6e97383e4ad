import type { Example } from '../example';
import { observe, type Observation } from '../observe';
import { wordSet } from '../../language/phrases';
import { fit, type Feature, type Sample } from '../../regression';
import { DEFAULT_RULES } from '../rule-set';
import { SIGNALS } from '../signals';
import { LINE_SIGNALS } from '../signals/shape';
import { teamRules } from '../team-rules';
import { TIERS } from '../tier';
import { BASE, certainly, STAGES, type Row, type Weights } from '../weights';

const SETTINGS = {
  /** How firmly a signal is held to its prior, and how firmly its two stages are held together. */
  signalPenalty: 1.2,
  stagePenalty: 0.5,
  wordPenalty: 0.5,
  /** Pulls the weights of words that say little to exactly zero, which keeps the model small. */
  wordSparsity: 0.15,
  /** A word must come from this many requests or repositories, so that no project's jargon is learned. */
  leastSources: 3,
  leastWordWeight: 0.1,
  /** Missing a risky change costs more than being careful with an ordinary one. */
  strictEmphasis: { planned: 1.8, changed: 1.9, read: 1.2 },
  /** What an example counts for when another tier is defensible too. */
  unsureEmphasis: 0.5,
  /** What a commit counts for when it is shown again without its size, as if it were still planned. */
  plannedEmphasis: 0.06,
  /** The least that a signal must speak for its own tier, over any other. */
  leastLean: 0.05,

  /** The shares of the two models in the sum, chosen so that held-out confidence matches accuracy. */
  shares: { withRules: 0.85, wordsAlone: 0.35 },
};

/** These are part of what a tier means, so training may only add to their priors. */
const FIRM = wordSet(
  'vulnerability experiment breaking_mark prefix_security prefix_release migration_path security_path security_share declared_risk only_docs only_translations small_change plain_change terse_change',
);

/** A commit's paths were not chosen as a scope, so they cannot teach what declaring one means. */
const DECLARED = wordSet('declared_risk wide_scope vague_scope');

interface Observed {
  example: Example;
  seen: Observation;
  emphasis: number;
}

/** By `section:name`, where the section is a stage or `words`. */
type Features = Map<string, Feature>;

function observeAll(examples: readonly Example[]): Observed[] {
  const team = teamRules(DEFAULT_RULES);
  return examples.flatMap((example) => {
    const seen = observe(example, team);
    const shown = (view: Observation, share: number): Observed => {
      const strictness = example.tier === 'STRICT' ? SETTINGS.strictEmphasis[view.stage] : 1;
      return {
        example,
        seen: view,
        emphasis: share * strictness * (example.sure === false ? SETTINGS.unsureEmphasis : 1),
      };
    };
    if (seen.stage === 'planned') return shown(seen, 1);

    const planned = observe({ ...example, changes: undefined, lines: undefined }, team);
    planned.evidence = planned.evidence.filter(({ signal }) => !DECLARED.has(signal.id));
    const made = seen.stage === 'read' ? [seen, observe({ ...example, changes: undefined }, team)] : [seen];
    return [...made.map((view) => shown(view, 1 / made.length)), shown(planned, SETTINGS.plannedEmphasis)];
  });
}

function wordFeatures(observed: Observed[]): Features {
  const sources = new Map<string, Set<string>>();
  for (const { example, seen } of observed) {
    for (const stem of seen.stems.keys()) {
      sources.set(stem, (sources.get(stem) ?? new Set()).add(example.repo ?? example.text));
    }
  }
  const common = [...sources].filter(
    ([stem, from]) => from.size >= SETTINGS.leastSources && /^\^?[a-z]+$/.test(stem),
  );
  const keys = [
    ...STAGES.map((stage) => `${stage}:${BASE}`),
    ...common.map(([stem]) => `words:${stem}`).sort(),
    ...common.map(([stem]) => `subjectWords:${stem}`).sort(),
  ];
  return new Map(
    keys.map((key) => [key, { penalty: SETTINGS.wordPenalty, sparsity: SETTINGS.wordSparsity }]),
  );
}

function signalFeatures(): Features {
  const features: Features = new Map();
  for (const { id, tier, prior } of SIGNALS) {
    const least = FIRM.has(id) ? prior : SETTINGS.leastLean;

    const planned: Feature = {
      penalty: SETTINGS.signalPenalty,
      leans: { outcome: TIERS.indexOf(tier), prior, least },
    };
    const changed = { ...planned, twin: { of: planned, penalty: SETTINGS.stagePenalty } };
    const needsLines = id in LINE_SIGNALS;
    if (!needsLines) features.set(`planned:${id}`, planned).set(`changed:${id}`, changed);
    features.set(
      `read:${id}`,
      needsLines ? planned : { ...planned, twin: { of: changed, penalty: SETTINGS.stagePenalty } },
    );
  }
  return features;
}

function toSample({ example, seen, emphasis }: Observed, features: Features): Sample {
  const evidence = example.tier === 'STRICT' ? seen.evidence : [...seen.evidence, ...seen.softeners];
  const amounts: [string, number][] = [
    [`${seen.stage}:${BASE}`, 1],
    ...evidence.map(({ signal, amount = 1 }): [string, number] => [`${seen.stage}:${signal.id}`, amount]),
    ...Array.from(seen.stems.keys(), (stem): [string, number] => [
      `${seen.stage === 'planned' ? 'words' : 'subjectWords'}:${stem}`,
      seen.wordAmount,
    ]),
  ];
  const values = amounts.flatMap(([key, amount]) => {
    const feature = features.get(key);
    return feature ? [{ feature, amount }] : [];
  });
  return { targets: certainly(example.tier), emphasis, values };
}

function fitRows(features: Features, observed: Observed[]): Map<string, Row> {
  const rowOf = fit(
    [...features.values()],
    observed.map((item) => toSample(item, features)),
  );
  return new Map([...features].map(([key, feature]) => [key, rowOf(feature)]));
}

function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/**
 * Fits the weights to labelled examples, and always gives the same weights for the same examples.
 *
 * They are the sum of two models. The vocabulary covers the training examples better than it will cover new
 * ones, so a model that has the rules learns too little from words. The second has only the words.
 */
export function train(examples: readonly Example[]): Weights {
  const observed = observeAll(examples);
  const words = wordFeatures(observed);
  const withRules = fitRows(new Map([...words, ...signalFeatures()]), observed);
  const wordsAlone = fitRows(
    words,
    observed.filter(({ seen }) => !seen.files.length),
  );

  const section = (name: string): Record<string, Row> => {
    const { shares } = SETTINGS;
    const rows = [...withRules].flatMap(([key, row]) => {
      const sum = row.map(
        (weight, tier) => weight * shares.withRules + (wordsAlone.get(key)?.[tier] ?? 0) * shares.wordsAlone,
      );
      const matters =
        !/words$/i.test(name) || sum.some((weight) => Math.abs(weight) >= SETTINGS.leastWordWeight);
      const rounded = sum.map((weight) => Math.round(weight * 100) / 100 || 0);
      return key.startsWith(`${name}:`) && matters ? [[key.slice(name.length + 1), rounded] as const] : [];
    });
    return Object.fromEntries(rows);
  };
  const rows = {
    planned: section('planned'),
    changed: section('changed'),
    read: section('read'),
    words: section('words'),
    subjectWords: section('subjectWords'),
  };
  return { id: fingerprint(JSON.stringify(rows)), ...rows };
}
