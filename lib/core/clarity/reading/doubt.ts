/** The ways in which a writer says that something is not settled. They take text whose apostrophes are plain. */

const anyOf = (...patterns: string[]) => new RegExp(patterns.join('|'), 'i');

const NOT = String.raw`(?:\b(?:not|never|cannot|nobody|no one|(?:have|has|do|does|ca)nt)|n't)`;
const FILLER = String.raw`(?: (?:yet|been|has|have|really|fully|quite|totally|entirely|completely|too|100%))*`;
const DECIDE = String.raw`decid\w+|agreed?|settled?|discuss\w*|debat\w+|argu\w+|(?:figur|work)\w* out|th(?:ink|ought)\w* (?:\w+ )?through|ma[dk]e up \w+ minds?`;
const ASKED = 'if|whether|which|what|how|who|where|when';

const MARKED =
  /needs clarification|\b(?:tb[dca]|to be (?:decided|determined|confirmed|defined|agreed|discussed)|open (?:question|point)s?|todo:? (?:decide|confirm))\b|(?:^| )\?{2,}/i;

/** A decision, knowledge or a preference that is denied, still to come, or handed to the reader. */
const UNDECIDED = anyOf(
  String.raw`${NOT}${FILLER} (?:${DECIDE}|sure|certain|fussed|mind)\b`,
  String.raw`${NOT}${FILLER} (?:know|clear|care|said|told \w+|heard|checked|confirmed|chosen|picked) (?:yet|${ASKED})\b`,
  String.raw`\b(?:haven'?t|hasn'?t|ha(?:ve|s) not)(?: yet)? (?:said|confirmed|chosen|picked)\b`,
  String.raw`\b(?:still|yet to|(?:needs?|have|has) to) (?:being |be )?(?:${DECIDE}|talk about)\b`,
  String.raw`(?:(?<!with )\bno|n't have an?) (?:\w+ )?(?:idea|opinion|feeling|preference|view|decision|consensus)s?\b`,
  String.raw`\b(?:undecided|unsure|idk|dunno|i assume(?! not)|may or may not|(?:i'm|i am|we're|we are) torn|torn between)\b`,
  String.raw`\b(?:unclear|wonder(?:ing)?) (?:${ASKED})\b`,
  String.raw`\b(?:open to (?:either|both|ideas|suggestions)|up (?:to you|for (?:debate|discussion|grabs)|in the air)|(?:your|\w+'s) (?:call|choice)(?! (?!whether|if|on)\w)|you (?:prefer|think)|on the fence|two minds|(?:still|remains?) open[.,]?$)`,
  String.raw`\b(?:waiting (?:to hear|(?:on|for) (?:an? )?(?:answer|decision))|pending (?:from|a decision)|(?:we're|we are|is) split on)\b`,
  String.raw`${NOT} (?:got(?:ten)?|come|heard) back\b`,
  String.raw`(?:^|\(|\b(?:need to|but|will|'ll) )(?:to )?(?:confirm|check) (?:\w+ ){0,3}with (?!an? |the )`,
  String.raw`\byou (?:pick|choose|decide)\W*$`,
  String.raw`\bleav\w+ (?:\w+ ){1,4}(?:to (?:you|whoever)|up to)\b`,
);

/** "Whether…" as a subject or a topic. As the object of "show" or "check" it is part of what is wanted. */
const WHETHER = /(?:^|\b(?:about|on|over|hear) )whether (?!or not)/i;
const CHOICE = /\b(?:or|vs|versus|either|whether)\b/i;
const UNMADE =
  /\b(?:whichever|whatever|open to|waiting (?:on|for)|not (?:picked|chosen)|(?<=it |, )depends|(?:happy|fine) with|yet|still need|could (?:be|go|do|use|work)|back and forth|(?:is|are|be|works?) (?:fine|ok|okay)|either (?:way|works|would))\b/i;
/** Deep inside a sentence, "maybe" only softens a guess. */
const HEDGE =
  /(?:^\W*(?:\S+ ){0,3}|[,(] ?)(?<!i'll )(?:maybe|perhaps|possibly|probably|might)\b(?! \d| there|,)|\b(?:i guess|(?<=, )i think|may (?:also|need|want)|could be (?:\w+ too|on the table)|if (?:there's|there is|we have) (?:time|budget))\b/i;

/** "If the payer has not decided" is a case to handle, and "Not sure" in quotes is a label. */
function ownWords(text: string): string {
  return text
    .replace(/"[^"]*"|“[^“”]*”|`[^`]*`/g, '""')
    .replace(/(?:^(?:if|when)|\b(?:given|unless|until|who|while))\b[^,.;]*/gi, '')
    .replace(/\b(?:if|when|that|which) (?:\S+ ){0,3}?(?:is|are|has|have|does|do)(?:n't| not)\b[^,.;]*/gi, '');
}

export const isMarkedOpen = (text: string) => MARKED.test(text);
export const namesChoice = (text: string) => CHOICE.test(text);
export const isHedged = (text: string) => HEDGE.test(ownWords(text).replace(/\b(?:when|that) [^,.;]*/gi, ''));

/** Says outright that something is not decided. */
export function isUndecided(text: string): boolean {
  return MARKED.test(text) || UNDECIDED.test(ownWords(text)) || WHETHER.test(text);
}

/** Names a choice beside a sign that nobody has made it. */
export function isUnmadeChoice(text: string): boolean {
  return CHOICE.test(text) && UNMADE.test(ownWords(text));
}

export const isDoubtful = (text: string) => isUndecided(text) || isUnmadeChoice(text) || isHedged(text);

/** A doubt that does not name its subject, and so is about what stands before it: "Not sure yet." */
export function pointsBack(text: string): boolean {
  const namesSubject = new RegExp(String.raw`\b(?:${ASKED}|about|on|between) \S+ \S|:`, 'i').test(text);
  return text.split(' ').length <= 7 && !namesSubject && !CHOICE.test(text) && UNDECIDED.test(text);
}

/** Too few words to be asked about by themselves: "Could go either way." */
export function namesNothing(text: string): boolean {
  return (
    text.split(' ').length <= 7 &&
    /\b(?:either way|both ways|that|it|thing)\b/i.test(text) &&
    !/\?|\bor\b/.test(text)
  );
}
