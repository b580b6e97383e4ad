import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readStory } from '../read';
import { passagesOf } from '../reading/passages';
import { topicsOf } from '../surfaces';
import { STORY_TYPES, SURFACES } from '../types';
import { chancesOfQuestions, surfacesOf, typeOf } from './predict';
import { outlineOf } from './signs';
import { train } from './train';
import shipped from './weights.json';

const outline = (text) => outlineOf(passagesOf(text));
const examples = ['north', 'south', 'east', 'west', 'middle', 'outer'].flatMap((thing) => [
  { text: `the ${thing} flange`, type: 'bug', surface: 'data', useful: ['bug.clock'] },
  { text: `the ${thing} grommet`, type: 'bug', surface: 'data', useful: ['bug.damage'] },
  { text: `the ${thing} doily`, type: 'research', surface: 'docs', useful: [] },
]);

test('learns words, and the same weights whatever the order of the examples', () => {
  const weights = train(examples);
  expect(typeOf(outline('a doily'), STORY_TYPES, weights).type).toBe('research');
  expect(surfacesOf(outline('a flange'), weights).likely[0]).toBe('data');
  const clock = (text) => chancesOfQuestions(outline(text), 'bug', 'data', weights).get('bug.clock');
  expect(clock('a flange')).toBeGreaterThan(clock('a grommet'));
  expect(train(examples.toReversed())).toEqual(weights);
});

test('shipped weights for just those questions that no cue chooses', () => {
  const keys = STORY_TYPES.flatMap((type) => SURFACES.flatMap((surface) => topicsOf(type, surface)))
    .filter(({ topic }) => !topic.when)
    .map(({ key }) => key);
  expect(new Set(Object.keys(shipped.questions))).toEqual(new Set(keys));
});

test('shipped weights that still fit how a text is read', () => {
  const sample = readFileSync(new URL('requests.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .filter((_, index) => index % 10 === 0)
    .map((line) => JSON.parse(line));
  const right = sample.filter(({ text, type, surface }) => {
    const reading = readStory(text);
    return reading.type === type && reading.surface === surface;
  });
  expect(right.length / sample.length).toBeGreaterThan(0.9);
});
