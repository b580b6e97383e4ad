const anyOf = (words: string) => new RegExp(`\\b(?:${words.trim().split(/\s+/).join('|')})\\b`, 'i');

const KEYWORD = /\b(?:MUST|SHALL|SHOULD|MAY)\b/g;
const NEGATION = anyOf('not never no cannot neither nor without reject refuse deny');
const VAGUE_TERM =
  /\b(?:works|(?<=(?:must|shall|should|may|not|still|always|to) )work|correct(?:ly)?|proper(?:ly)?|appropriate(?:ly)?|as expected|(?:is|are|be) valid)\b/i;
const PLACEHOLDER =
  /\b(?:TODO|TBD|FIXME|XXX)\b|<[a-z]+(?:[ _-][a-z,]+){1,12}>|<(?:status|value|name|path|file|subject|action|condition|outcome|behaviou?r)>|\[[A-Za-z]+(?: [a-z]+){1,8}\](?!\()|^<[^<>]{1,80}>$|\{\{[^{}]{1,80}\}\}|\[(?:placeholder|fill in|describe|insert)\b|\bpath\/to\/|\?\?\?/;

/** Observable wherever they stand. */
const LITERALS = [
  /(?<![\p{L}\d])\d/u, // a status, value or threshold
  /"[^"]{1,200}"|`[^`]{1,200}`|“[^”]{1,200}”|(?<!\w)'[^']{1,200}'(?!\w)/,
  /(?:^|[\s(])(?:\.{0,2}\/\w|--[a-z])|\w\/[\w-]{1,80}\/|\w\w\.[a-z]{1,12}\b/, // a route, flag, file or property
  /[A-Za-z]_[A-Za-z]|\b[a-z]{2,20}[A-Z][a-z]|[a-z](?:Error|Exception)\b|\bE[A-Z]{4,12}\b/, // an identifier or error code
  /\b(?:be|becomes?) [A-Z]{4,20}\b|\b[A-Z][a-z]{0,20}-[A-Z][A-Za-z-]{1,40} header/, // a named state or header
  /\b(?:Not Found|Bad Request|Too Many Requests|No Content|Unauthorized|Forbidden|OK)\b/,
  /\b(?:one|two|three|four|five|six|seven|eight|nine|ten) (?:\w+second|second|minute|hour|day|time|attempt)/i,
  /\bredirect\w{0,2} to (?!(?:the|an?) (?:correct|proper|appropriate))/i,
  anyOf('true false null zero empty non-zero'),
  /\b(?:log (?:line|entry|message)|stdout|stderr|exit code)/i,
];

/** Observable when something happens to them: a form that "works" is not, a form that "shows" is. */
const PLACES = anyOf(`
  buttons? banners? dialogs? modals? toasts? tooltips? badges? labels? links? icons? menus? tabs? fields?
  checkbox(?:es)? dropdowns? spinners? headings? headers? forms? pages? screens? panels? alerts?
  rows? columns? tables? records? databases? cookies? files? caches? queues? logs?`);
const EVENTS = anyOf(`
  show[sn]? display(?:s|ed)? render(?:s|ed)? appears? visible hid(?:e|es|den) (?:en|dis)abled? highlight(?:ed)?
  focus(?:ed)? redirect(?:s|ed)? contains? store[sd]? saved? persist(?:s|ed)? writ(?:e|es|ten) insert(?:ed)?
  deleted? removed? updated? created? logged set`);

/** A whole page that "displays correctly" names nothing on it. */
const MERELY_SHOWN =
  /\b(?:page|screen|form)s? \w+ (?:not )?(?:be )?(?:display|render|show)\w{0,2} (?:\w+ly|as expected)\.?$/i;

export function hasKeyword(statement: string): boolean {
  return statement.search(KEYWORD) >= 0;
}

/** A MUST or MAY inside “quotes” is part of someone's words, and no keyword of the statement. */
function withoutQuotations(statement: string): string {
  const once = (text: string) => text.replace(/“[^“”]*”/g, '');
  return once(once(statement));
}

export function hasSeveralKeywords(statement: string): boolean {
  return withoutQuotations(statement)
    .split(/[.!?;]\s/)
    .some((sentence) => (sentence.match(KEYWORD) ?? []).length > 1);
}

export function isWeak(constraint: string): boolean {
  return /\b(?:SHOULD|MAY)\b/.test(withoutQuotations(constraint));
}

/** The vague term of a statement that names nothing observable. */
export function unsupportedVagueTerm(statement: string): string | undefined {
  const sentence = statement.replace(/\s+/g, ' ');
  const observable =
    LITERALS.some((literal) => literal.test(sentence)) ||
    (PLACES.test(sentence) && EVENTS.test(sentence) && !MERELY_SHOWN.test(sentence));
  return observable ? undefined : VAGUE_TERM.exec(sentence)?.[0];
}

export function isOpposite(positive: string, negative: string): boolean {
  if (positive.toLowerCase() === negative.toLowerCase()) return false;
  return NEGATION.test(negative) || NEGATION.test(positive);
}

export function findPlaceholder(text: string): string | undefined {
  return PLACEHOLDER.exec(text)?.[0];
}
