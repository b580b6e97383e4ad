import { expect, test } from 'vitest';
import { readClarityExamples } from '@/scripts/clarity-examples';
import { readStory } from '../read';
import { passagesOf } from '../reading/passages';
import { topicsOf } from '../surfaces';
import { STORY_TYPES, SURFACES } from '../types';
import { chancesOfQuestions, stanceOf, surfacesOf, typeOf } from './predict';
import { sentenceSigns } from './sentence-signs';
import { outlineOf } from './signs';
import { markedStances, train } from './train';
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
  expect(new Set(shipped.questions.labels)).toEqual(new Set(keys));
});

test('learns which sentences ask, from where their marks stand', () => {
  const marked = examples.map(({ type, surface, text }) => {
    const wanted = `Polish ${text}. `;
    const told = `${wanted}Rust eats ${text}. `;
    return { type, surface, text: `${told}Whichever ${text}?`, marks: { wanted: [0], open: [told.length] } };
  });
  const weights = train(marked);
  const signsOf = sentenceSigns(passagesOf('Polish it. Rust eats it. Whichever one?'), 'bug');
  const stances = [0, 1, 2].map((index) => stanceOf(signsOf(index), weights).stance);
  expect(stances).toEqual(['wanted', 'context', 'open']);
});

test("a sentence's mark goes to the part that asks, and not to the complaint before it", () => {
  const example = { text: 'The call gives a 500, should be a 400', marks: { wanted: [0], open: [] } };
  expect(markedStances(example, passagesOf(example.text))).toEqual([null, 'wanted']);
});

test('every example names only questions that it could be asked', async () => {
  const strays = (await readClarityExamples()).flatMap(({ type, surface, useful = [] }) =>
    useful.filter((id) => !topicsOf(type, surface).some(({ key }) => key === id)),
  );
  expect(strays).toEqual([]);
});

test('shipped weights that still fit how a text is read', async () => {
  const sample = (await readClarityExamples()).filter((_, index) => index % 40 === 0);
  const right = sample.filter(({ text, type, surface }) => {
    const reading = readStory(text);
    return reading.type === type && reading.surface === surface;
  });
  expect(right.length / sample.length).toBeGreaterThan(0.9);
});
