import type { Assessment } from '../clarity/types';
import { fingerprint } from '../fingerprint';
import { Problem } from '../problem';
import { excerpt, listOf, plural } from '../text';
import { allAssumptions, assessStory, CONVENTIONS_ID, pendingAssumptions } from './assess-story';
import { emit, type Draft } from './draft';

interface AssumptionVerdict {
  /** An assumption's, a pending convention's, or the one for all pending conventions. */
  id: string;
  status: 'confirmed' | 'rejected';
  /** The wording that was shown. If it has changed since, the verdict is refused. */
  text?: string;
}

/** A confirmed convention holds for the whole team from then on. A rejected one is asked in this story only. */
export function decideAssumptions(draft: Draft, verdicts: AssumptionVerdict[]): void {
  const { story, disputes, author, now } = draft;
  const { progress } = story;
  const assessment = assessStory(story, disputes);
  const pending = assessment.conventions.filter(({ status }) => status === 'pending');
  const confirmed: Record<string, { text: string }> = {};
  for (const { id, status, text } of verdicts) {
    const shown = [...allAssumptions(assessment), ...assessment.conventions].find((each) => each.id === id);
    if (!shown || (text !== undefined && text !== shown.text)) {
      throw new Problem(
        'conflict',
        `The assumption ${excerpt(id, 60)} has changed or gone. Read them again.`,
      );
    }
    for (const each of id === CONVENTIONS_ID ? pending : [shown]) {
      if ('origin' in each || status === 'rejected')
        progress.assumptions[each.id] = { status, text: each.text, author, at: now };
      else if (each.status === 'pending') confirmed[each.id] = { text: each.text };
    }
  }
  const summary = (['confirmed', 'rejected'] as const).flatMap((status) => {
    const count = verdicts.filter(
      (each) => each.status === status && each.id !== CONVENTIONS_ID && !(each.id in confirmed),
    ).length;
    return count > 0 ? [`${status} ${plural(count, 'assumption')}`] : [];
  });
  if (summary.length > 0) emit(draft, 'story.assumptions_decided', listOf(summary));

  const ids = Object.keys(confirmed);
  adoptConventions(draft, confirmed);
  if (ids.length > 0)
    emit(draft, 'story.conventions_confirmed', `confirmed ${plural(ids.length, 'convention')} for the team`, {
      ids,
    });
}

/** A story takes up conventions as the team confirms them, and keeps the wording that it first got. */
export function adoptConventions({ story }: Draft, conventions: Record<string, { text: string }> = {}): void {
  const { knowledge } = story.progress;
  story.progress.knowledge = { ...knowledge, conventions: { ...conventions, ...knowledge.conventions } };
}

/** One assumption as the prompt lists it. A reply applies only to those that it was shown. */
export function assumptionLine({ id, label, text }: { id: string; label: string; text: string }): string {
  return id === CONVENTIONS_ID
    ? `${label}:${text.replace(/^/gm, '\n    - ').replaceAll('\n\n', '\n')}`
    : `${label}: ${text}`.replace(/\s+/g, ' ');
}

/** The pending assumptions as one question, so that a terminal or a script can settle them in a reply. */
export function assumptionsPrompt(assessment: Assessment) {
  const pending = pendingAssumptions(assessment);
  const [first] = pending;
  if (!first) return null;
  const lines = pending.map((assumption, index) => `(${index + 1}) ${assumptionLine(assumption)}`);
  const text = ['Do these assumptions hold?', ...lines].join('\n');
  return {
    key: `assumptions.${fingerprint(text)}`,
    kind: 'assumptions' as const,
    text,
    dimension: first.dimension,
    functions: [],
    options: [
      {
        id: 'a',
        label: 'Confirm them all',
        consequence: 'They become part of the story.',
        recommended: true,
      },
      { id: 'b', label: 'Reject them all', consequence: 'Each is asked as a question.', recommended: false },
    ],
  };
}
