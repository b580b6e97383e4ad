import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { visit } from 'unist-util-visit';
import { expect, test } from 'vitest';
import { apiUrl, issueAddressIn, siteUrl } from './addresses';
import { issueComment, withoutMentions } from './comments';
import { statusOf } from './status';

test.each([
  ['github', 'https://github.com/', 'https://api.github.com'],
  ['github', 'https://api.github.com', 'https://api.github.com'],
  ['github', 'https://acme.ghe.com', 'https://api.acme.ghe.com'],
  ['github', 'https://api.example.test/api/v3/', 'https://api.example.test/api/v3'],
  ['gitea', 'http://me:secret@example.test:3000/git/', 'http://example.test:3000/git/api/v1'],
])('the API of %s at %s is %s', (kind, address, api) => {
  expect(apiUrl(kind, siteUrl(address))).toBe(api);
});

test('a request stands for an issue only if the address is all of it', () => {
  const address = 'https://example.test/acme/shop/issues/12';
  expect(issueAddressIn(`<${address}>`)).toEqual({
    repositoryUrl: 'https://example.test/acme/shop',
    number: 12,
  });
  for (const text of [`See ${address}`, `${address}\nIt crashes.`, `${address}x`])
    expect(issueAddressIn(text)).toBeNull();
});

test('no text that Markdown renders holds a mention, however it was spelt', () => {
  const piece = fc.constantFrom(
    '@',
    '&#64;',
    '&#x040;',
    '&commat;',
    'rita',
    '&#114;',
    ' ',
    '\n',
    '*',
    '_',
    '\\',
    '`',
    '<b>',
    '[',
    '](x)',
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      visit(fromMarkdown(withoutMentions(pieces.join(''))), 'text', ({ value }) => {
        expect(value).not.toMatch(/(?<![a-z\d])@[a-z]/i);
      });
    }),
    { numRuns: 500 },
  );
  expect(withoutMentions('ada@example.test')).toBe('ada@example.test');
});

test('a document that is too long for a comment is linked to, not cut', () => {
  const comment = issueComment(
    { id: 'S-1', url: 'https://example.test' },
    { markdown: 'word '.repeat(20_000), tasks: [] },
  );
  expect(comment).toContain('too long');
  expect(comment).not.toContain('word');
});

test('a status is never green over a request for changes or unreadable rules, nor unapproved where the diff was not read', () => {
  const names = fc.subarray(['rita']);
  const tier = fc.constantFrom('STRICT', 'STANDARD', 'LIGHT', 'EXEMPT');
  const assessments = fc.record({
    tier,
    cutOff: fc.boolean(),
    rulesError: fc.option(fc.constant('bad')),
    approvedBy: names,
    blockedBy: names,
    lapsedFor: names,
  });
  fc.assert(
    fc.property(assessments, (each) => {
      if (statusOf(each).state !== 'success') return;
      expect([each.rulesError, each.blockedBy]).toEqual([null, []]);
      if (each.cutOff || each.tier === 'STRICT') expect(each.approvedBy).not.toEqual([]);
    }),
  );
});
