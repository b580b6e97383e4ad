import type { Assessment, Assumption } from '../clarity/types';
import { fingerprint } from '../fingerprint';
import { Problem } from '../problem';
import { excerpt, listOf, plural } from '../text';
import { assessStory, pendingAssumptions } from './assess-story';
import { emit, type Draft } from './draft';

interface AssumptionVerdict {
  id: string;
  status: 'confirmed' | 'rejected';
  /** The wording that was shown. If it has changed since, the verdict is refused. */
  text?: string;
}

export function decideAssumptions(draft: Draft, verdicts: AssumptionVerdict[]): void {
  const { story, disputes, author, now } = draft;
  const { assumptions } = assessStory(story, disputes);
  for (const { id, status, text } of verdicts) {
    const assumption = assumptions.find((each) => each.id === id);
    if (!assumption || (text !== undefined && text !== assumption.text)) {
      throw new Problem(
        'conflict',
        `The assumption ${excerpt(id, 60)} has changed or gone. Read them again.`,
      );
    }
    story.progress.assumptions[id] = { status, author, at: now };
  }
  const summary = (['confirmed', 'rejected'] as const).flatMap((status) => {
    const count = verdicts.filter((each) => each.status === status).length;
    return count > 0 ? [`${status} ${plural(count, 'assumption')}`] : [];
  });
  if (summary.length > 0) emit(draft, 'story.assumptions_decided', listOf(summary));
}

/** One assumption as the prompt lists it. A reply applies only to those whose line it was shown. */
export function assumptionLine({ label, text }: Assumption): string {
  return `${label}: ${text}`.replace(/\s+/g, ' ');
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
