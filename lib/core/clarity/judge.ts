import { listOf } from '@/lib/core/text';
import { matches } from './cues';
import { PARTIAL_CREDIT } from './facets';
import { isFiller, isGibberish, judgeWords, TOO_THIN, type Verdict } from './judge-words';
import { passagesOf } from './reading/passages';
import { traitsOfAnswer } from './reading/traits';
import type { AnswerKind, AnswerValue, Judgement, Option, Question, Table } from './types';
import { DOUBTS, NOT_APPLICABLE, UNKNOWN, YES_OR_NO } from './vocabulary/answers';
import { AUXILIARIES, MODALS } from '../language/function-words';
import { isContentWord } from './words';
import { tokenize } from '../language/tokens';

export const CREDIT: Record<AnswerKind, number> = {
  concrete: 1,
  not_applicable: 1,
  vague: PARTIAL_CREDIT,
  filler: 0,
  pasted: 0,
  unknown: 0,
};

/** The option that an answer chose: by its id, or by typing "b", "option B" or the option's own words. */
export function chosenOption({ options }: Question, { optionId, text }: AnswerValue): Option | undefined {
  const typed = (text ?? '').trim().toLowerCase();
  const id = optionId ?? /^(?:option )?([a-d])[.)]?$/.exec(typed)?.[1];
  return options.find((option) => (id ? option.id === id : option.label.toLowerCase() === typed));
}

/** The table that an answer gave, or accepted by choosing the first option. */
export function answeredRows(question: Question, value: AnswerValue): string[][] {
  const given = (value.rows ?? [])
    .map((row) => row.map((cell) => cell.trim()))
    .filter((row) => row.some(Boolean));
  if (given.length > 0 || !question.table) return given;
  return chosenOption(question, value)?.id === 'a' ? question.table.rows : [];
}

export function rowsInWords(rows: readonly string[][]): string {
  return rows.map((row) => row.filter(Boolean).join(' · ')).join('\n');
}

function isClosedQuestion({ text }: Question): boolean {
  const opening = tokenize(text.split(/[.:,] /).at(-1) ?? '')[0]?.lower ?? '';
  return MODALS.has(opening) || AUXILIARIES.has(opening);
}

function judgeText(question: Question, text: string): Verdict {
  const plain = text.trim().toLowerCase().replaceAll('’', "'");
  const words = tokenize(text).filter(({ isWord }) => isWord);
  if (UNKNOWN.test(plain)) {
    return /\bbut\b/.test(plain) && words.length > 5
      ? TOO_THIN
      : ['unknown', 'Who would know? The question can be assigned to them.'];
  }
  const dismissal = NOT_APPLICABLE.exec(plain)?.[0];
  if (dismissal) {
    const reason = tokenize(plain.slice(dismissal.length)).filter(
      (token) => isContentWord(token) && !isFiller(token),
    );
    return reason.length >= 2
      ? ['not_applicable']
      : ['filler', 'Why does it not apply? One short reason settles it.'];
  }
  const isOwnQuestion = question.options.length === 0 || /^(?:added|open)\./.test(question.id);
  if (isOwnQuestion && isClosedQuestion(question) && YES_OR_NO.has(words[0]?.lower ?? ''))
    return ['concrete'];
  if (/^(?:none|nothing)\.?$/.test(plain)) {
    const canBeNone =
      question.dimension === 'dependencies' ||
      isOwnQuestion ||
      question.options.some(({ label }) => /^No(?:thing|ne)?\b/.test(label));
    return canBeNone ? ['concrete'] : ['filler', 'Why is there none? One short reason settles it.'];
  }
  return judgeWords(question, text);
}

function judgeRows(question: Question, { columns }: Table, rows: readonly string[][]): Verdict {
  const verdict = judgeWords(question, rows.flat().join('. '));
  if (verdict[0] !== 'concrete') return verdict;
  const isEmpty = (cell = '') =>
    !cell || /^(?:tbd|tbc|todo|\?+|x+)$/i.test(cell) || isGibberish(cell.toLowerCase());
  for (const row of rows) {
    const missing = columns.filter((_, index) => isEmpty(row[index]));
    if (missing.length > 0)
      return ['vague', `The row “${row.find(Boolean)}” still lacks: ${listOf(missing).toLowerCase()}.`];
  }
  return verdict;
}

/** A question's first option as an answer would state it. */
export function defaultStatement(question: Question): string {
  const rows = answeredRows(question, { optionId: 'a' });
  return rows.length > 0 ? rowsInWords(rows) : (chosenOption(question, { optionId: 'a' })?.label ?? '');
}

/** Judges one answer on its own. Only `assess` can see that the same sentence was pasted elsewhere. */
export function judgeAnswer(question: Question, value: AnswerValue): Judgement {
  const option = chosenOption(question, value);
  const rows = answeredRows(question, value);
  const isEdited = rows.length > 0 && rowsInWords(rows) !== rowsInWords(question.table?.rows ?? []);
  const typed = option && !value.optionId ? '' : (value.text ?? '').trim();
  const passages = passagesOf([typed, isEdited ? rowsInWords(rows) : ''].join('\n'));

  let verdict: Verdict = ['concrete'];
  if (isEdited)
    verdict = question.table
      ? judgeRows(question, question.table, rows)
      : judgeText(question, rowsInWords(rows));
  else if (!option && rows.length === 0) verdict = judgeText(question, typed);
  const [kind, followUp = null] = verdict;
  return {
    kind,
    credit: CREDIT[kind],
    followUp,
    statement: [rows.length > 0 ? rowsInWords(rows) : option?.label, typed].filter(Boolean).join('\n'),
    traits: kind === 'concrete' ? traitsOfAnswer(passages) : [],
    doubtsFeasibility: [...passages, ...passagesOf(option?.label ?? '')].some(({ terms }) =>
      matches(terms, DOUBTS),
    ),
  };
}
