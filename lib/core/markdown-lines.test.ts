import fc from 'fast-check';
import { expect, it } from 'vitest';
import { markdownLines } from './markdown-lines';

const kinds = (text) => markdownLines(text).map(({ kind }) => kind);

it.each([
  ['# A\n```\n# b\n```\nc', 'heading fence code fence text'],
  ['````\n```\n# b\n````\n## C', 'fence code code fence heading'],
  ['~~~\n```\n~~~', 'fence code fence'],
  ['- a\n    ```sh\n    # b\n    ```\n#c', 'text fence code fence text'],
  ['```\na\n```sh\nb', 'fence code code code'],
  ['a\n```', 'text fence'],
  ['```a``` b\n    # c', 'text text'],
])('reads %j as %s', (text, expected) => {
  expect(kinds(text).join(' ')).toBe(expected);
});

it('carries a fence through a long text', () => {
  const text = `~~~\n${'# a\n'.repeat(1200)}~~~\n# b`;
  expect(markdownLines(text).filter(({ depth }) => depth)).toMatchObject([{ title: 'b' }]);
});

it('gives a heading as written, without its marks', () => {
  expect(markdownLines('\uFEFF## The `a_b` *flag* ##')[0]).toMatchObject({
    depth: 2,
    title: 'The `a_b` *flag*',
  });
});

it('knows where each line stands, whatever the line endings', () => {
  const pieces = fc.array(fc.constantFrom('\n', '\r\n', '\r', '```', '# ', 'a', ' ', '~~~', '\0'));
  fc.assert(
    fc.property(pieces, (parts) => {
      const text = parts.join('');
      for (const line of markdownLines(text)) expect(text.startsWith(line.text, line.start)).toBe(true);
    }),
    { seed: 1 },
  );
});
