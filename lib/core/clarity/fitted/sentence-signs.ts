import { matches } from '../cues';
import { isAside } from '../reading/aside';
import { asksByMood, doubtsIn, moodOf, tellsOfToday } from '../reading/mood';
import type { Passage } from '../reading/passages';
import { isChange, type StoryType } from '../types';
import { CONSTRAINTS } from '../vocabulary/constraints';
import { isTriple, signsNamed, type Signs } from './signs';

/** In a sentence with more words and pairs than this each counts less. */
const USUAL_PHRASES = 16;
const OF_A_PHRASE = 0.7;
const MOST_HEADING_WORDS = 6;
/** Looking further for the other wishes would make a long text's first step slow. */
const MOST_SEARCHED = 24;

const isProse = (passage: Passage) => passage.kind === 'sentence' && !isAside(passage);

/** How a passage follows on the one before: a list goes on with a wish, and so may a paragraph. */
function linkTo(before: Passage, passage: Passage): string[] {
  const apart = passage.start - before.end < 2 ? 'paragraph' : 'apart';
  const link = `after:${moodOf(before)}:${passage.terms.has('#listed') ? 'list' : apart}`;
  return [link, `${link}:${moodOf(passage)}`, `${link}:${before.text.at(-1)}`];
}

/** What a fitted model sees of the passage at an index: its words, its mood, its section and its neighbours. */
export function sentenceSigns(passages: readonly Passage[], type: StoryType): (index: number) => Signs {
  const kind = isChange(type) ? 'change' : type;
  const prose = passages.slice(0, MOST_SEARCHED).filter(isProse);
  const asking = prose.filter(asksByMood);
  const tells = prose.some(tellsOfToday);
  let heading: Passage | undefined;
  const headings = passages.map((passage) => (heading = passage.kind === 'heading' ? passage : heading));

  return (index) => {
    const [passage, before] = [passages[index], passages[index - 1]];
    if (!passage) return [];
    const mood = moodOf(passage);
    const [first, second] = passage.tokens;
    const end = passage.text.at(-1);
    const flow = `tells:${tells}:after:${before && asksByMood(before)}`;
    const place = `${kind}:${mood}`;
    const phrases: string[] = [];
    const marks = [
      '#any',
      `kind:${passage.kind}`,
      `aside:${isAside(passage)}`,
      `type:${kind}`,
      `mood:${mood}`,
      place,
      `opens:${first?.lower}`,
      `opens:${first?.lower} ${second?.lower}`,
      `ends:${end}`,
      `ends:${end}:${mood}`,
      `ends:${end}:opens:${first?.lower}`,
      `tells:${tells}:${place}`,
      `${flow}:${place}`,
      ...(matches(passage.terms, CONSTRAINTS) ? [`bounds:${kind}`, `bounds:${kind}:${flow}`] : []),
      `first:${passage === prose[0]}:${place}`,
      `alone:${prose.length === 1}:${place}`,
      `asked:${asking.some(({ start }) => start < passage.start)}:${place}`,
      `only:${asking.every((each) => each === passage)}:${place}`,
      ...(before ? linkTo(before, passage) : []),
    ];
    for (const term of passage.terms) {
      if (term.startsWith('#')) marks.push(term, `${term}:${mood}`, `${term}:${kind}`);
      else if (!isTriple(term)) phrases.push(term);
    }
    for (const doubt of doubtsIn(passage)) marks.push(`doubt:${doubt}`, `doubt:${doubt}:${kind}`);
    for (const { lower } of headings[index]?.tokens.slice(0, MOST_HEADING_WORDS) ?? [])
      marks.push(`under:${lower}`);
    const amount = OF_A_PHRASE * Math.min(1, Math.sqrt(USUAL_PHRASES / phrases.length));
    return [...signsNamed(phrases, amount), ...signsNamed(marks, 1)];
  };
}
