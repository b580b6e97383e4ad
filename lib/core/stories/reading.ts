import { allPlaybooks } from '../clarity/playbooks';
import type { Assessment, StoryType, Surface, TraitId } from '../clarity/types';
import { SURFACE_LABELS } from '../clarity/vocabulary/surfaces';
import { Problem } from '../problem';
import { excerpt, listOf } from '../text';
import { emit, type Draft } from './draft';
import type { Story } from './story';

interface ReadingChanges {
  type?: StoryType;
  surface?: Surface;
  playbooks?: string[];
  traits?: Partial<Record<TraitId, boolean>>;
}

/** Corrects what was read from the request. With no changes, it says that the reading is right. */
export function correctReading(
  draft: Draft,
  { type, surface, playbooks, traits = {} }: ReadingChanges,
): void {
  const { progress } = draft.story;
  const { corrections } = progress;
  const known = allPlaybooks(progress.knowledge.playbooks).map(({ id }) => id);
  const unknown = playbooks?.find((id) => !known.includes(id));
  if (unknown)
    throw new Problem(
      'invalid',
      `There is no playbook "${excerpt(unknown, 40)}". There are ${listOf(known)}.`,
    );

  progress.corrections = {
    type: type ?? corrections.type,
    surface: surface ?? corrections.surface,
    playbookIds: playbooks ?? corrections.playbookIds,
    traits: { ...corrections.traits, ...traits },
  };
  progress.readingCheckedAt = progress.answerCount;
  if (progress.earlier && (type ?? surface ?? playbooks)) progress.earlier.pinned = [];
  const changes = [
    ...(type ? [`set the type to ${type}`] : []),
    ...(surface ? [`set the surface to ${surface}`] : []),
    ...(playbooks ? [`set the playbooks to ${listOf(playbooks) || 'none'}`] : []),
    ...Object.entries(traits).map(([id, applies]) => `${applies ? 'added' : 'removed'} the trait ${id}`),
  ];
  emit(draft, 'story.reading_corrected', listOf(changes) || 'confirmed the reading');
}

/** Two "does not apply" in a row, since someone last looked at the reading, suggest that it is wrong. */
export function isReadingInDoubt({ answers, progress }: Story): boolean {
  const since = answers.filter(
    ({ number, round, author }) =>
      number > (progress.readingCheckedAt ?? 0) && round > 0 && author.kind !== 'agent',
  );
  return since.some(({ kind, questionId }, index) => {
    const previous = since[index - 1];
    return kind === 'not_applicable' && previous?.kind === kind && previous.questionId !== questionId;
  });
}

export function playbooksOf({ progress }: Story, { reading }: Assessment) {
  return allPlaybooks(progress.knowledge.playbooks).map(({ id, name }) => ({
    id,
    name,
    chosen: reading.playbooks.includes(id),
  }));
}

/** The doubt as a question, for those who do not see the story's page. */
export function readingPrompt(story: Story, assessment: Assessment) {
  if (!isReadingInDoubt(story)) return null;
  const { type, surface } = assessment.reading;
  const names = playbooksOf(story, assessment).flatMap(({ name, chosen }) => (chosen ? [`“${name}”`] : []));
  const read = [
    `type ${type}`,
    ...(surface ? [`surface “${SURFACE_LABELS[surface]}”`] : []),
    names.length > 0 ? `the questions for ${listOf(names)}` : 'no playbook',
  ];
  const options = [
    ['The reading is right', 'The questions go on as they are.'],
    ['Go on without a playbook', 'Its open questions and assumptions leave; answers stay.'],
  ];
  return {
    key: `reading.${story.progress.readingCheckedAt ?? 0}`,
    kind: 'reading' as const,
    text: `Two questions in a row did not apply, so the request may have been misread. Is this reading right: ${listOf(read)}?`,
    dimension: 'action' as const,
    functions: [],
    options: options.map(([label = '', consequence = ''], index) => ({
      id: 'ab'.charAt(index),
      label,
      consequence,
      recommended: false,
    })),
  };
}
