import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readJsonLines } from '@/lib/cli/input';
import { assess } from '@/lib/core/clarity/assess';
import { stanceOf, surfacesOf, typeOf } from '@/lib/core/clarity/fitted/predict';
import { sentenceSigns } from '@/lib/core/clarity/fitted/sentence-signs';
import { outlineOf } from '@/lib/core/clarity/fitted/signs';
import { markedStances, train } from '@/lib/core/clarity/fitted/train';
import { declaredTypes } from '@/lib/core/clarity/reading/declared-type';
import { passagesOf } from '@/lib/core/clarity/reading/passages';
import { readClarityExamples } from '@/scripts/clarity-examples';

const PARTS = ['actor', 'action', 'object'] as const;
type Part = (typeof PARTS)[number];
type Labelled = { text: string } & Record<Part, string[]>;

type Request = {
  text: string;
  type: string;
  surface: string;
  notRequirements: string[];
  undecided: string[];
};

const SCREEN_WORDS = /\b(?:screens?|pages?(?! size)|buttons?|click\w*|browsers?|dialogs?|forms?|menus?)\b/i;

const folder = process.argv[2];
if (!folder) {
  console.error(
    'Usage: tsx bench/clarity.ts FOLDER, which holds user-stories.jsonl, requests.jsonl and specs/*.md',
  );
  process.exit(2);
}

const stories = await readJsonLines(join(folder, 'user-stories.jsonl'), (row) => row as Labelled);
const specs = readdirSync(join(folder, 'specs')).map((name) => ({
  name,
  text: readFileSync(join(folder, 'specs', name), 'utf8'),
}));
const assessed = stories.map((story) => ({ story, ...assess({ text: story.text }) }));

/** Exact match, ignoring case and a leading article. Any of a story's labelled values counts. */
function f1(part: Part): number {
  const plain = (text: string) =>
    text
      .trim()
      .toLowerCase()
      .replace(/^(?:an?|the) /, '');
  const found = assessed.filter(({ reading }) => reading.parts[part]);
  const right = found.filter(({ story, reading }) =>
    story[part].map(plain).includes(plain(reading.parts[part] ?? '')),
  );
  const labelled = stories.filter((story) => story[part].some(Boolean));
  return (2 * right.length) / (found.length + labelled.length);
}

console.log(
  `${stories.length} stories, F1: ${PARTS.map((part) => `${part} ${f1(part).toFixed(3)}`).join(', ')}`,
);
console.log(`Highest score of a one-liner: ${Math.max(...assessed.map(({ score }) => score))}`);
console.log(`With a playbook: ${assessed.filter(({ reading }) => reading.playbooks.length > 0).length}`);
for (const { name, text } of specs) {
  const { score, questions } = assess({ text });
  console.log(`${name}: ${score}, ${questions.length} questions`);
}

const kind = (type: string) => (type === 'enhancement' ? 'feature' : type);

function measure(name: string, requests: Request[]): void {
  const rows = requests.map((request) => ({ request, ...assess({ text: request.text }) }));
  type Row = (typeof rows)[number];
  const count = (among: Row[], test: (row: Row) => unknown) =>
    `${among.filter(test).length} of ${among.length}`;
  const oneLine = (text: string) => text.replace(/\*\*/g, '').replace(/\s+/g, ' ');
  /** What Plumbline says itself, without what it quotes from the request. */
  const ownWords = ({ questions, assumptions, conventions }: Row) =>
    [
      ...questions.flatMap(({ text, why, options }) => [text, why, ...options.flatMap(Object.values)]),
      ...[...assumptions, ...conventions].map(({ text }) => text),
    ]
      .join(' ')
      .replace(/“[^”]*”/g, '');
  const demanded = ({ content: { requested = [], inputs, errors, ...sections } }: Row) => {
    const { actors, action, output, rules, edgeCases, acceptance, dependencies, constraints, criteria } =
      sections;
    const statements = [
      actors,
      action,
      inputs.notes,
      output,
      errors.notes,
      rules,
      edgeCases,
      acceptance,
      dependencies,
      constraints,
    ].flat();
    return [
      ...requested,
      ...criteria,
      ...statements.filter(({ background }) => !background).map(({ text }) => text),
    ].join('\n');
  };
  const phrases = (field: 'notRequirements' | 'undecided', wordsOf: (row: Row) => string) => {
    const found = rows.flatMap((row) =>
      row.request[field].map((phrase) => wordsOf(row).includes(oneLine(phrase))),
    );
    return `${found.filter(Boolean).length} of ${found.length}`;
  };
  console.log(`\n${name}`);
  console.table({
    'type right': count(rows, ({ request, reading }) => kind(request.type) === kind(reading.type)),
    'surface named': count(rows, ({ reading }) => reading.surface),
    'surface wrong': count(
      rows,
      ({ request, reading }) => reading.surface && reading.surface !== request.surface,
    ),
    'hear of screens': count(
      rows.filter(({ request }) => request.surface !== 'screen'),
      (row) => SCREEN_WORDS.test(ownWords(row)),
    ),
    'asides demanded': phrases('notRequirements', demanded),
    'open points asked': phrases('undecided', ({ questions }) => questions.map(({ text }) => text).join()),
    questions: rows.flatMap(({ questions }) => questions).length,
    'most assumptions': Math.max(...rows.map(({ assumptions }) => assumptions.length)),
  });
}

const requests = await readJsonLines(join(folder, 'requests.jsonl'), (row) => row as Request);
measure(
  'Odd lines, read while the rules were written',
  requests.filter((_, index) => index % 2 === 0),
);
measure(
  'Even lines, not read',
  requests.filter((_, index) => index % 2 === 1),
);

const LEFT_OUT_EVERY = 4;
const examples = await readClarityExamples();
const isLeftOut = ({ writer }: { writer: number }) => writer % LEFT_OUT_EVERY === 0;
// The questions take minutes to fit, and only a reader can judge them.
const weights = train(
  examples.filter((each) => !isLeftOut(each)).map((each) => ({ ...each, useful: undefined })),
);
const guesses = examples
  .filter((example) => isLeftOut(example) && example.marks)
  .map((example) => {
    const passages = passagesOf(example.text);
    const outline = outlineOf(passages);
    const signsOf = sentenceSigns(passages, example.type);
    return {
      example,
      type: typeOf(outline, declaredTypes(passages), weights).type,
      surface: surfacesOf(outline, weights).surface,
      stances: markedStances(example, passages).map((marked, index) => ({
        marked,
        read: stanceOf(signsOf(index), weights).stance,
      })),
    };
  });
const share = <Row>(rows: Row[], test: (row: Row) => unknown) =>
  `${((100 * rows.filter(test).length) / rows.length).toFixed(1)}% of ${rows.length}`;
const readAs = (marked: string, read: string) =>
  share(
    guesses.flatMap(({ stances }) => stances).filter((each) => each.marked === marked),
    (each) => each.read === read,
  );
console.log('\nExamples with marked sentences, by weights that never saw their writers');
console.table({
  'type right': share(guesses, ({ example, type }) => kind(type) === kind(example.type)),
  'surface named': share(guesses, ({ surface }) => surface),
  'surface wrong': share(guesses, ({ example, surface }) => surface && surface !== example.surface),
  'wishes found': readAs('wanted', 'wanted'),
  'open points found': readAs('open', 'open'),
  'other sentences taken for wishes': readAs('context', 'wanted'),
});
