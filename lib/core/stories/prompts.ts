import { judgeAnswer } from '../clarity/judge';
import type { AnswerValue } from '../clarity/types';
import { Problem } from '../problem';
import { excerpt } from '../text';
import { assessStory, pendingAssumptions, settles } from './assess-story';
import { assumptionLine, decideAssumptions } from './assumptions';
import { emit, type Draft } from './draft';
import { noteDecision } from './holds';
import { correctReading } from './reading';
import { keepScope } from './scope';
import type { AskedQuestion } from './story';
import { readChoice } from './text-mode';

const AGREEMENT = /^(?:y|yes|yep|ok|okay|confirm|confirmed|agree|agreed|accept|accepted|correct|fine|all)\b/i;
const REJECTION = /^(?:(?:n|no|nope|not)\s*(?:$|[,.:;!]|\(?\d)|reject|wrong\b|incorrect\b)/i;
const EXCEPTION = /\b(?:except|but(?: not)?|apart from|reject)\s\(?\d/i;
const NUMBERS = /^\D{0,40}((?:\(?\d{1,3}\)?(?:[\s,]|and|$){1,6}){1,50})/;

export const PROMPT_HINTS = {
  assumptions:
    'They stand in for questions of low risk. "No 2 4" rejects those two and confirms the rest. Other words confirm them all and are kept beside them.',
  reading: "The type, the surface and the playbooks can each be corrected on the story's page.",
  after_hand_off: 'It came up while building. The answer joins the decisions in the document.',
  scope: 'A story that keeps growing is rarely finished. Words of your own keep it whole, as the reason.',
};

/** Answers one of the workflow's own questions. Returns what is missing if the reply settles nothing. */
export function answerPrompt(draft: Draft, prompt: AskedQuestion, value: AnswerValue): string | null {
  if (draft.author.kind !== 'person') {
    throw new Problem('forbidden', 'Only a member of the team, in person, can answer this question.');
  }
  const text = value.text ?? '';
  if (prompt.kind === 'after_hand_off') return answerLateQuestion(draft, prompt, text);
  const optionId = value.optionId ?? readChoice(text, prompt.options)?.id;
  if (optionId && !prompt.options.some(({ id }) => id === optionId)) {
    throw new Problem('invalid', `${prompt.id} has no such option.`);
  }
  const question = {
    ...prompt,
    label: '',
    why: '',
    facetIds: [],
    table: null,
    followUp: null,
    openedBy: null,
  };
  const judgement = judgeAnswer(question, { text });
  const reply = { optionId, text, saysSomething: Boolean(text) && settles(judgement) };
  if (prompt.kind === 'reading') return answerReading(draft, reply, judgement.kind === 'not_applicable');
  return prompt.kind === 'scope' ? answerScope(draft, reply) : answerAssumptions(draft, prompt, reply);
}

function answerLateQuestion(
  draft: Draft,
  { id, text: question }: AskedQuestion,
  text: string,
): string | null {
  if (!text) return 'Answer in your own words.';
  const { progress } = draft.story;
  progress.lateQuestionIds = progress.lateQuestionIds.filter((each) => each !== id);
  noteDecision(draft, {
    question,
    decision: text,
    reason: null,
    method: `${draft.author.name}, after hand-off`,
  });
  emit(draft, 'story.late_question_answered', `answered "${excerpt(question, 60)}": ${excerpt(text)}`);
  return null;
}

interface Reply {
  optionId: string | undefined;
  text: string;
  saysSomething: boolean;
}

function answerReading(draft: Draft, reply: Reply, doesNotApply: boolean): string | null {
  const { optionId, text, saysSomething } = reply;
  const isWrong = optionId === 'b' || doesNotApply || REJECTION.test(text);
  if (!optionId && !isWrong && !saysSomething && !AGREEMENT.test(text)) return 'Reply "yes" or "no".';
  correctReading(draft, isWrong ? { playbooks: [] } : {});
  keepWords(draft, 'Was the request read rightly?', reply);
  return null;
}

/** What someone writes beside a plain yes or no joins the document's decisions. */
function keepWords(draft: Draft, question: string, { text, saysSomething }: Reply): void {
  if (saysSomething && text.includes(' '))
    noteDecision(draft, { question, decision: text, reason: null, method: draft.author.name });
}

function answerScope(draft: Draft, { optionId, text, saysSomething }: Reply): string | null {
  if (optionId === 'b' || optionId === 'c' || /^(?:split|prioriti[sz]e)\b/i.test(text)) {
    const { id } = draft.story;
    return `Name the parts on the story's page, or with POST /stories/${id}/split or /stories/${id}/scope.`;
  }
  if (!optionId && !saysSomething && !/^keep\b/i.test(text)) return 'Choose keep, split or prioritise.';
  keepScope(draft, saysSomething && !optionId ? text : null);
  return null;
}

function answerAssumptions(draft: Draft, prompt: AskedQuestion, reply: Reply): string | null {
  const { optionId, text, saysSomething } = reply;
  const rejects = optionId === 'b' || REJECTION.test(text);
  const isPlain = Boolean(optionId) || rejects || AGREEMENT.test(text);
  if (!isPlain && !saysSomething) return 'Reply "yes", or "no" with the numbers of those that do not hold.';

  const shown = prompt.text.split(/\n\(\d+\) /);
  const numbers = rejectedNumbers(text, rejects);
  const unknown = numbers.find((number) => number < 1 || number >= shown.length);
  if (unknown !== undefined) return `There is no assumption ${unknown}.`;

  const verdicts = pendingAssumptions(assessStory(draft.story, draft.disputes)).flatMap((assumption) => {
    const number = shown.indexOf(assumptionLine(assumption));
    const isRejected = numbers.length > 0 ? numbers.includes(number) : rejects;
    return number < 0 ? [] : [{ id: assumption.id, status: isRejected ? 'rejected' : 'confirmed' } as const];
  });
  decideAssumptions(draft, verdicts);
  if (!readChoice(text, prompt.options)) keepWords(draft, 'Do the assumptions hold?', reply);
  return null;
}

function rejectedNumbers(text: string, rejects: boolean): number[] {
  const start = rejects ? 0 : text.search(EXCEPTION);
  if (start < 0 || !(rejects || AGREEMENT.test(text))) return [];
  const rest = text.slice(start).replace(/[.!]$/, '');
  const [listed = '', numbers = ''] = NUMBERS.exec(rest) ?? [];
  // In "No, we need Safari 12" the number is no assumption's.
  const isList = !/[a-z]/i.test(
    listed.replace(/\b(?:n|no|nope|not|reject|wrong|except|but|apart|from|and)\b/gi, ''),
  );
  return isList ? (numbers.match(/\d+/g) ?? []).map(Number) : [];
}
