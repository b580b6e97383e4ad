import type { DimensionId } from '../clarity/dimensions';
import type { AnswerValue, Assessment } from '../clarity/types';
import { fingerprint } from '../fingerprint';
import { Problem } from '../problem';
import { excerpt, plural } from '../text';
import { giveAnswer } from './answer';
import { assessStory } from './assess-story';
import { emit, type Draft } from './draft';
import { addQuestion, askByKey } from './questions';
import { resetBaseline, type Confirmation, type SecondReading, type Story } from './story';

interface Objection {
  note: string;
  dimension: DimensionId;
}

interface Correction extends AnswerValue {
  /** The key of the question behind the part that is wrong. */
  key: string;
}

export function contentHash({ text }: Story, { content }: Assessment): string {
  return fingerprint(JSON.stringify([text, content]));
}

export function confirmYes(draft: Draft): void {
  const { story, now } = draft;
  recordVerdict(draft, 'yes', null);
  story.status = 'ready';
  story.readyAt ??= now;

  emit(draft, 'story.ready', `confirmed revision ${story.revision}`, { revision: story.revision });
}

export function confirmNo(draft: Draft, objection: Objection): void {
  recordVerdict(draft, 'no', objection.note);
  emit(draft, 'story.rejected', `said no to the document: ${excerpt(objection.note)}`);
  askAbout(draft, objection);
}

export function confirmWithCorrections(draft: Draft, corrections: Correction[], note: string | null): void {
  recordVerdict(draft, 'corrections', note);
  emit(draft, 'story.corrected', `corrected ${plural(corrections.length, 'part')} of the document`);
  for (const correction of corrections) correct(draft, correction);
}

export function correct(draft: Draft, { key, ...value }: Correction) {
  const question = askByKey(draft, assessStory(draft.story, draft.disputes), key);
  return giveAnswer(draft, question.id, { ...value, as: 'correction' });
}

/** The second reader's verdict. An objection becomes a question, which reopens the story. */
export function giveSecondReading(draft: Draft, objection: Objection | null): void {
  const { story, author, now } = draft;
  if (story.status !== 'ready') {
    throw new Problem(
      'conflict',
      `${story.id} is ${story.status}. The second reading follows the requester's yes.`,
    );
  }
  const note = objection?.note ?? null;
  story.progress.readings.push({ approved: !objection, revision: story.revision, note, author, at: now });
  emit(
    draft,
    'story.second_reading',
    note ? `sent it back: ${excerpt(note)}` : 'approved it as second reader',
  );
  if (objection) askAbout(draft, objection);
}

export function approvedReading({ progress, revision }: Story): SecondReading | undefined {
  return progress.readings.findLast((reading) => reading.revision === revision && reading.approved);
}

/** Both states are assessed now, so that a release which reads requests differently reopens no story. */
export function reviseIfChanged(draft: Draft, before: Story): void {
  const { story, disputes } = draft;
  if (before.status !== 'ready' || story.status !== 'ready') return;
  const [was, is] = [assessStory(before, disputes), assessStory(story, disputes)];
  if (is.score < was.score || contentHash(before, was) !== contentHash(story, is)) revise(draft);
}

/** Reopens a ready story. It keeps its answers and needs a new yes. */
export function revise(draft: Draft): void {
  const { story } = draft;
  story.revision += 1;
  story.status = 'clarifying';

  resetBaseline(story);
  emit(draft, 'story.revised', `began revision ${story.revision}`, { revision: story.revision });
}

function recordVerdict({ story, author, now }: Draft, verdict: Confirmation['verdict'], note: string | null) {
  if (story.status !== 'confirming') {
    throw new Problem(
      'conflict',
      `${story.id} is ${story.status} at ${story.score}. It is confirmed once, at 100, with nothing pending.`,
    );
  }
  story.progress.confirmations.push({ verdict, revision: story.revision, note, author, at: now });
}

function askAbout(draft: Draft, { note, dimension }: Objection): void {
  addQuestion(draft, { text: `"${note}" What must the story say instead?`, dimension });
}
