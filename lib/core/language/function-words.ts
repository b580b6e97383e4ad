import { wordSet } from './phrases';

export const ARTICLES = wordSet('a an the');
export const POSSESSIVES = wordSet('my our your their his her its');
export const QUANTIFIERS = wordSet('all any each every some this that these those both either another');
export const PRONOUNS = wordSet(`i me we us you he him she it they them myself ourselves themselves itself
  someone somebody anyone anybody everyone everybody nobody something anything everything nothing`);
export const QUESTION_WORDS = wordSet('what which who whom whose when where why how whether if');

export const PREPOSITIONS =
  wordSet(`about above across after against along alongside among around as at before
  behind below beside between beyond by despite during except for from in inside into like near of off on onto
  out outside over per regarding since than through throughout to toward towards under until up upon versus via
  vs with within without`);

export const CONJUNCTIONS =
  wordSet(`and or but nor so because while whilst although though unless once whenever
  wherever then rather instead such plus and/or`);

export const MODALS = wordSet(`can cannot can't could couldn't may might must mustn't shall should shouldn't
  will won't would wouldn't`);

export const AUXILIARIES =
  wordSet(`am is are was were be been being isn't aren't wasn't weren't do does did don't
  doesn't didn't has have had hasn't haven't`);

/** Adverbs that do not end in -ly. */
export const ADVERBS =
  wordSet(`again also always anywhere anytime already better even ever first here just later
  never not now often still there today together tomorrow too twice very well yet somehow soon ahead away
  forwards backwards everywhere elsewhere somewhere forever abroad overnight upfront`);

export const FUNCTION_WORDS: ReadonlySet<string> = new Set([
  ...ARTICLES,
  ...POSSESSIVES,
  ...QUANTIFIERS,
  ...PRONOUNS,
  ...QUESTION_WORDS,
  ...PREPOSITIONS,
  ...CONJUNCTIONS,
  ...MODALS,
  ...AUXILIARIES,
  ...ADVERBS,
  ...wordSet("no please only really it's that's i'm i'd i'll we'll we're we'd let's they're there's"),
]);
