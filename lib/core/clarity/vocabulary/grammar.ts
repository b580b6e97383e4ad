import { wordSet } from '../../language/phrases';

/** Words in -ly that are no adverbs, or that usually describe a noun. */
export const NOT_ADVERBS =
  wordSet(`apply reply supply comply multiply rely tally fly family assembly anomaly july
  italy daily weekly monthly yearly hourly nightly quarterly early friendly scholarly timely costly elderly`);

export const PARTICLES = wordSet('up out off down back');

/** Verbs whose meaning needs the little word after them. */
export const PHRASAL_VERBS: ReadonlySet<string> = new Set(
  `log in,log on,log into,sign in,sign on,sign into,check in,clock in,opt in,fill in,zoom in,plug in,hand in,
  turn on,switch on,move on,hand over,take over,roll over,carry over,rate limit`.split(/,\s*/),
);

export const IRREGULAR_PARTICIPLES =
  wordSet(`sent shown given taken made held kept built written done seen known
  found paid sold bought chosen hidden left lost drawn broken spent`);

export const MASS_NOUNS = wordSet(`access advice analytics audio content data documentation equipment evidence
  feedback functionality guidance help history information info inventory knowledge mail media metadata money
  music news performance progress research security software staff stock storage stuff support pay insurance text time
  traffic training usage work availability`);
