import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { classify, createClassifier } from '../classify';
import { evaluate, judge } from '../evaluate';
import { TIERS } from '../tier';
import { SIGNALS } from '../signals';
import { LINE_SIGNALS } from '../signals/shape';
import { STAGES } from '../weights';
import shipped from '../weights.json';
import { train } from './train';
import { trainCues } from './train-cues';

const things = ['north', 'south', 'east', 'west', 'middle', 'outer'];
const examples = things.flatMap((thing) => [
  { text: `the ${thing} flange`, tier: 'STRICT' },
  { text: `the ${thing} doily`, tier: 'LIGHT' },
  { text: `the ${thing} jargon`, tier: 'STRICT', repo: 'only/one' },
]);
const weights = train(examples);

it('learns words, and the same weights each time', () => {
  const learned = createClassifier(weights);
  expect(['a flange', 'a doily'].map((text) => learned({ text }).tier)).toEqual(['STRICT', 'LIGHT']);
  expect(train(examples)).toEqual(weights);
});

it('does not learn the words of a single repository', () => {
  expect(weights.words).not.toHaveProperty('jargon');
});

it('shipped a row for every signal, which speaks for its tier', () => {
  for (const { id, tier } of SIGNALS) {
    for (const row of id in LINE_SIGNALS ? [shipped.read[id]] : STAGES.map((stage) => shipped[stage][id]))
      expect(row[TIERS.indexOf(tier)], id).toBe(Math.max(...row));
  }
});

it('learns which cues tell a lost protection from an ordinary loss', () => {
  const without = (code) =>
    things.map((thing) => `--- a/${thing}.js\n+++ b/${thing}.js\n@@ -1 +0,0 @@\n-${code}\n`);
  const cues = trainCues(without('if (late) throw stop;'), without('if (late) paint();'));
  expect(cues.refused).toBeGreaterThan(0);
  expect(cues.only_branched).toBeLessThan(0);
  expect(cues.unwraps).toBe(0);
});

const requests = readFileSync(new URL('requests.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

it('keeps its accuracy on a fifth of the requests, when fitted to the rest', { timeout: 60_000 }, () => {
  const fitted = createClassifier(train(requests.filter((_, index) => index % 5 > 0)));
  const { accuracy, recall } = evaluate(
    judge(
      requests.filter((_, index) => index % 5 === 0),
      fitted,
    ),
  );
  expect(accuracy).toBeGreaterThan(0.9);
  expect(recall.STRICT).toBeGreaterThan(0.92);
});

it('shipped weights that still fit the rules', () => {
  expect(evaluate(judge(requests, classify)).accuracy).toBeGreaterThan(0.96);
});
