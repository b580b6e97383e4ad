import { memoize } from '../memoize';

const IRREGULAR = new Map(
  Object.entries({
    paid: 'pay',
    built: 'build',
    wrote: 'write',
    written: 'write',
    rewrote: 'rewrite',
    rewritten: 'rewrite',
    overwrote: 'overwrite',
    overwritten: 'overwrite',
    stolen: 'steal',
    spelt: 'spell',
    misspelt: 'misspell',
    indices: 'index',
    added: 'add',
    adding: 'add',
    using: 'use',
    used: 'use',
    news: 'news',
    redos: 'redos',
    does: 'does',
    https: 'https',
    cors: 'cors',
    apis: 'api',
    uis: 'ui',
  }),
);

/** One syllable that ends in a single vowel and consonant, where a silent e makes another word: plan, plane. */
const SHORT = /^[^aeiou]*[aeiou][^aeiouwxy]$/;

function withoutPlural(word: string): string {
  if (word.length > 4 && /ie[sd]$/.test(word)) return `${word.slice(0, -3)}y`;
  return word.length > 3 && /[^sui]s$/.test(word) ? word.slice(0, -1) : word;
}

function withoutTense(word: string): string {
  const base = word.replace(/(?:ing|(?<!e)ed)$/, '');
  if (base === word || base.length < 3 || !/[aeiouy]/.test(base)) return word;
  if (/([^aeiouflsz])\1$/.test(base)) return base.slice(0, -1);
  return SHORT.test(base) ? `${base}e` : base;
}

/**
 * Removes inflections and nothing else. A Porter stemmer would take "author" for "authorization" and
 * "important" for "imported".
 */
export const stem = memoize((word: string): string => {
  if (/^\d+(px|pt|rem)$/.test(word)) return 'px';
  const base = IRREGULAR.get(word) ?? withoutTense(withoutPlural(word.replace(/'s?$/, '')));
  const keepsEnding = base.length < 4 || SHORT.test(base.slice(0, -1));
  return (keepsEnding ? base : base.replace(/ie$/, 'y').replace(/e$/, ''))
    .replace(/(?<=...[iy])s(ation|er)?$/, 'z$1')
    .replace(/(?<=...)our$/, 'or')
    .replace(/(?<=...[eo])ll$/, 'l');
});
