import { expect, test } from 'vitest';
import { assess } from '../assess';
import { playbookSchema } from '../playbook-schema';
import { NARROW_TOPICS } from '.';

const idsAsked = (input) => assess(input).questions.map(({ id }) => id);

test.each(Object.entries(NARROW_TOPICS))('those of %s are whole, and each is there once', (_, topics) => {
  expect(new Set(topics.map(({ id }) => id)).size).toBe(topics.length);
  for (const { id, dimension, label, text, why, options } of topics) {
    const own = {
      id: 'own',
      name: 'Own',
      cues: ['own'],
      topics: [{ id, dimension, label, text, why, options }],
    };
    expect(playbookSchema.safeParse(own).error).toBeUndefined();
  }
});

test.each(Object.entries(NARROW_TOPICS).filter(([group]) => group !== 'general'))(
  'those of %s speak of a screen only where they are limited to one',
  (_, topics) => {
    const elsewhere = topics.filter(({ surfaces }) => surfaces?.join() !== 'screen');
    const words = elsewhere.map(({ text, why, options }) => [text, why, options]).join();
    expect(words).not.toMatch(/\b(?:screens?|buttons?|click|browsers?|forms?|menus?)\b/i);
  },
);

test.each([
  ['Add a waiting list for full pottery classes', 'general.waiting_list_offer'],
  ['Give client.fetch() in the library a timeout argument', 'library.timeout_span'],
  ['Bug: a bill of 100 split three ways gives parts that add up to 99.99', 'bug.rounding_remainder'],
])('%j is asked %s, and an unrelated request has no facet for it', (text, id) => {
  const { type, surface } = assess({ text }).reading;
  expect(idsAsked({ text })).toContain(id);
  const unrelated = assess({ text: 'The logo is blurred', type, surface });
  expect(unrelated.allQuestions.map((question) => question.id)).not.toContain(id);
});

test("a playbook's question is borrowed, unless a person has chosen the playbooks", () => {
  const text = 'Tenants describe a fault and attach photos of it on the Repairs page';
  expect(assess({ text }).reading.playbooks).toEqual([]);
  expect(idsAsked({ text }).join()).toContain('upload.');
  expect(idsAsked({ text, playbookIds: [] }).join()).not.toContain('upload.');
});
