import { sumOf } from '@/lib/core/numbers';
import type { Guesser } from '@/lib/core/tiers/evaluate';
import type { Tier } from '@/lib/core/tiers/tier';
import { keywordKey } from '@/lib/core/language/tokens';

/** In the order in which ties are settled. */
const KEYWORDS: [Tier, number, string][] = [
  [
    'STRICT',
    0.4,
    `security, auth, authentication, authorization, password, credential, token, session, encrypt, decrypt, certificate,
    oauth, jwt, api key, secret, database, migration, schema, model, transaction, rollback, backup, restore, refactor,
    remediate, fix tests, multi-file, across all, throughout, system-wide, exploratory, try this, experiment,
    api contract, public interface, breaking change, fix security, add authentication, add authorization,
    update database, modify schema, change api, quick security, minor auth, simple migration`,
  ],
  [
    'EXEMPT',
    0.4,
    `what, how, why, explain, understand, describe, show me, explore, investigate, analyze, review, look at, check,
    brainstorm, plan, design, think about, consider, git status, diff, log, branch`,
  ],
  [
    'LIGHT',
    0.3,
    `typo, spelling, format, indent, comment, documentation, readme, docs, minor, trivial, simple, small, quick, rename,
    spacing, whitespace, lint, style, quick fix, minor change, small update, simple update, simple add, fix typo,
    fix comment, fix formatting, refactor comment, rename variable, update comment`,
  ],
  [
    'STANDARD',
    0.2,
    'add, create, implement, build, develop, update, modify, change, edit, adjust, fix, remove, delete, clean up',
  ],
];

const LISTS = KEYWORDS.map(([tier, points, list]) => ({
  tier,
  points,
  keys: list.split(',').map(keywordKey),
}));

/** Plain keyword scoring, to compare the classifier with. Its confidence is the winner's share of the points. */
export const keywordBaseline: Guesser = ({ text }) => {
  const stems = ` ${keywordKey(text)} `;
  const scores = LISTS.map(({ tier, points, keys }) => ({
    tier,
    score: points * keys.filter((key) => stems.includes(` ${key} `)).length,
  }));
  const total = sumOf(scores, ({ score }) => score);
  const best = scores.reduce((one, other) => (other.score > one.score ? other : one));
  return total ? { tier: best.tier, confidence: best.score / total } : { tier: 'STANDARD', confidence: 0.5 };
};
