import { documentChanged, type Intent } from '../reading/intent';
import type { Opening } from '../reading/openings';
import type { Span } from '../../language/phrases';
import type { Reading } from '../reading/read';
import type { Statement, Target } from '../reading/statement';
import { SENTENCE_SIGNALS as SIGNALS } from '../signals/shape';
import type { Signal } from '../signals/signal';
import type { Evidence } from './evidence';

/** So few words say too little for their learned weights to be trusted. */
const TERSE_WORDS = 6;

const CORRECTION =
  /\b(?:says?|reads?|has|be|to|not|of|word|as|spells?|prints?) ["“'‘]|["”'’] (?:should|to|instead|->|→|needs?)/i;

const BY_OPENING: Partial<Record<Opening, Signal>> = {
  question: SIGNALS.question,
  read: SIGNALS.reads,
  look: SIGNALS.looks_into,
  write: SIGNALS.writes_document,
  wish: SIGNALS.wish,
  change: SIGNALS.asks_change,
};

const BY_TARGET: Record<Target, Signal> = {
  text: SIGNALS.targets_text,
  label: SIGNALS.targets_label,
  looks: SIGNALS.targets_looks,
  document: SIGNALS.writes_document,
  tests: SIGNALS.targets_tests,
  logs: SIGNALS.targets_logs,
};

const BY_PREFIX: Partial<Record<string, Signal>> = {
  feat: SIGNALS.prefix_feat,
  fix: SIGNALS.prefix_fix,
  test: SIGNALS.prefix_test,
  build: SIGNALS.prefix_build,
  docs: SIGNALS.prefix_docs,
  style: SIGNALS.prefix_style,
  text: SIGNALS.prefix_text,
  release: SIGNALS.prefix_release,
  security: SIGNALS.prefix_security,
};

type Note = (signal: Signal | undefined, span?: Span) => void;

function noteStatement(reading: Reading, intent: Intent, statement: Statement, note: Note): void {
  const { opening, head, target, startsSentence } = statement;
  const enquires = opening === 'question' || opening === 'read' || opening === 'look';
  if (enquires && intent.asksChange) note(SIGNALS.change_after_question, head);
  else if (opening && (startsSentence || opening !== 'question')) note(BY_OPENING[opening], head);
  if (target && !enquires && (opening || !intent.asks.length)) note(BY_TARGET[target.kind], target.hit);
  const document = opening === 'change' && !target ? documentChanged(reading, statement) : undefined;
  if (document) note(SIGNALS.into_document, document);
}

/** What the text asks for, and in what form. */
export function sentenceEvidence(reading: Reading, intent: Intent): Evidence[] {
  const evidence: Evidence[] = [];
  const note: Note = (signal, span) => {
    if (signal && !evidence.some((item) => item.signal === signal))
      evidence.push({ signal, spans: span ? [span] : [] });
  };
  for (const statement of intent.deciding) noteStatement(reading, intent, statement, note);

  const { text, prefix, quotes } = reading;
  if (intent.readOnly) note(SIGNALS.read_only, intent.readOnly);
  if (intent.textOnly) note(SIGNALS.text_only, intent.textOnly);
  if (intent.asksMoreThanText) note(SIGNALS.further_ask);
  if (intent.onlyTalks) note(SIGNALS.only_talks);
  if (quotes[0] && CORRECTION.test(text)) note(SIGNALS.corrects_quote, quotes[0]);
  if (quotes[0]) note(SIGNALS.quotes, quotes[0]);
  if (text.trimEnd().endsWith('?')) note(SIGNALS.question_mark);
  if (prefix.breaking) note(SIGNALS.breaking_mark);
  if (prefix.type) note(BY_PREFIX[prefix.type]);
  return evidence;
}

/** That a change shows no sign of another tier is itself a sign of STANDARD. */
export function plainnessEvidence({ words }: Reading, { asksChange }: Intent, said: Evidence[]): Evidence[] {
  const isPlain = ({ signal }: Evidence) =>
    signal.tier === 'STANDARD' || signal.prior < 1 || signal.id === 'softened';
  if (!asksChange || !said.every(isPlain)) return [];
  const signals =
    words.length <= TERSE_WORDS ? [SIGNALS.plain_change, SIGNALS.terse_change] : [SIGNALS.plain_change];
  return signals.map((signal) => ({ signal, spans: [] }));
}
