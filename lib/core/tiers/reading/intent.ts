import { wordSet, type Span, type Terms } from '../../language/phrases';
import type { Reading } from './read';
import { hasConsequence, isHarmless, type Statement } from './statement';
import { ANSWER_WANTED, DOCUMENT, NO_CHANGE } from '../signals/exempt';
import { COMMENT, TYPO } from '../signals/light';

/** What a description asks for, taken as a whole. */
export interface Intent {
  /** The clauses that ask for a particular change, leaving out "fix it". */
  asks: Statement[];
  asksChange: boolean;
  /** Asks for a change of text or documentation, and for another change too. */
  asksMoreThanText: boolean;
  /** The clauses that count. Of two asks the riskier decides, so a harmless one beside another is left out. */
  deciding: Statement[];
  /** Wants an answer or a document, so that whatever risk it names is only its subject. */
  onlyTalks: boolean;
  /** The opening question or read-only verb, when no change is asked for. */
  readOnly?: Span;
  /** The typo, comment or formatting, when nothing else is asked for. */
  textOnly?: Span;
}

const PRONOUNS = wordSet('it that this them so both please pls now today asap up out one');

/** With these verbs, comments and whitespace are what a feature handles: "allow comments", "ignore whitespace". */
const BUILDING = wordSet(`
  add create implement build allow let support show display hide enable disable use ignore handle accept
  reject check validate enforce require keep preserve parse detect render`);

function isChange({ opening }: Statement): boolean {
  return opening === 'change' || opening === 'polish';
}

function isParticular({ words }: Reading, { head, to }: Statement): boolean {
  return to - head.to > 3 || words.slice(head.to, to).some((word) => !PRONOUNS.has(word.text));
}

/** "Add a section on backups to the handbook". */
export function documentChanged({ words }: Reading, { hits, to }: Statement): Span | undefined {
  return hits.find((hit) => {
    if (!hit.meanings.includes(DOCUMENT) || (hit.to < to && hit.to < words.length - 4)) return false;
    const before = words.slice(Math.max(0, hit.from - 4), hit.from);
    return before.some(({ text }) => text === 'to' || text === 'in' || text === 'from');
  });
}

function writesDocument(reading: Reading, statement: Statement): boolean {
  const { opening, target } = statement;
  if (opening === 'write' || target?.kind === 'document') return true;
  return opening === 'change' && !target && Boolean(documentChanged(reading, statement));
}

function findReadOnly({ statements, prefix, text, words }: Reading): Span | undefined {
  const [first] = statements;
  if (!first || prefix.type || (first.opening !== 'question' && first.opening !== 'read')) return undefined;
  const wishes = statements.some(({ opening, startsSentence }) => opening === 'wish' && startsSentence);
  const correctsTypo = first.opening === 'question' && first.hits.some((hit) => hit.meanings.includes(TYPO));
  // "Planned outages go missing" opens with an adjective.
  const verb = words[first.head.from]?.text ?? '';
  const inflected = first.opening === 'read' && /(ed|ing|[^s]s)$/.test(verb);
  const inComment = /\b(?:in|with) (?:a|an inline|a code) comment\b/i.test(text);
  return wishes || correctsTypo || inflected || inComment ? undefined : first.head;
}

function findTextOnly(reading: Reading, asks: Statement[]): Span | undefined {
  const { words, statements } = reading;
  const about = asks.length ? asks : statements;
  const isText = ({ target, head }: Statement) => {
    const verb = words[head.from]?.text ?? '';
    if (target?.kind !== 'text' || BUILDING.has(verb)) return false;
    return (
      !target.hit.meanings.includes(COMMENT) ||
      (head.to > head.from && !['delete', 'remove', 'edit'].includes(verb))
    );
  };
  if (!about.every(isText) || hasConsequence(words)) return undefined;
  return about[0]?.target?.hit;
}

export function readIntent(reading: Reading): Intent {
  const changes = reading.statements.filter(isChange);
  const asks = changes.filter((statement) => isParticular(reading, statement));
  const says = (wanted: Terms) =>
    reading.statements.some(({ hits }) => hits.some((hit) => hit.meanings.includes(wanted)));
  const rulesOutChange = says(NO_CHANGE);
  const asksChange = changes.some((statement) => !writesDocument(reading, statement)) && !rulesOutChange;
  const readOnly = asksChange ? undefined : findReadOnly(reading);
  const documents = reading.statements.some((statement) => writesDocument(reading, statement));
  const onlyTalks = !asksChange && (Boolean(readOnly) || rulesOutChange || documents || says(ANSWER_WANTED));
  const asksMoreThanText =
    reading.statements.some((statement) => statement.opening && isHarmless(statement)) &&
    !asks.every(isHarmless);
  const deciding = reading.statements.filter((statement) => !(asksMoreThanText && isHarmless(statement)));
  return {
    asks,
    asksMoreThanText,
    deciding,
    asksChange,
    onlyTalks,
    readOnly,
    textOnly: readOnly ? undefined : findTextOnly(reading, asks),
  };
}
