import { DIMENSION_IDS, type DimensionId } from '../clarity/dimensions';
import { rowsInWords } from '../clarity/judge';
import { ANALYST_VERSION, type PastQuestion, type StoryType } from '../clarity/types';
import { assessStory, pendingAssumptions } from './assess-story';
import type { StoryDocument } from './document';
import { NO_DISPUTES, type Story } from './story';

type Assumed = Omit<PastQuestion, 'id' | 'options' | 'text'> & { label: string };

/** The assumptions that a confirmed document holds, each with the facets and the table that it filled. */
function assumedInDocument(document: StoryDocument): Assumed[] {
  const { actors, action, inputs, output, errors, rules, edgeCases, acceptance, dependencies, constraints } =
    document;
  const statements = [
    actors,
    action,
    inputs.notes,
    output,
    errors.notes,
    rules,
    edgeCases,
    acceptance,
    dependencies,
    constraints,
  ].flat();
  return document.assumptions
    .filter(({ origin }) => origin !== 'agent')
    .map(({ label, text }) => {
      const table = [inputs.table, errors.table].find(
        ({ rows }) => rows.length > 0 && rowsInWords(rows) === text,
      );
      const isSteps = document.steps.some((step) => text.startsWith(step));
      const facetIds = [
        ...statements
          .filter((each) => each.source === 'assumption' && each.text === text)
          .map(({ facetId }) => facetId),
        ...(table ? [table.kind === 'errors' ? 'error_handling.failures' : 'input.fields'] : []),
        ...(isSteps ? ['action.steps'] : []),
      ];
      const [first = 'acceptance.criteria', ...others] = facetIds;
      const dimension = DIMENSION_IDS.find((id) => first.startsWith(`${id}.`)) ?? 'acceptance';
      return {
        label,
        dimension,
        facetIds: [first, ...others],
        table,
        assumed: { text, rows: table?.rows ?? [] },
      };
    });
}

/** The first release kept an assumption's words only in the question that listed it, in the order of the verdicts. */
function assumedInPrompt(story: Story, dimensionOf: (key: string) => DimensionId): Assumed[] {
  const verdicts = Object.entries(story.progress.assumptions);
  return [...new Set(verdicts.map(([, { at }]) => at))].flatMap((at) => {
    const together = verdicts.filter(([, verdict]) => verdict.at === at);
    const lines = story.questions
      .filter(({ kind, createdAt }) => kind === 'assumptions' && createdAt <= at)
      .map(({ text }) => text.split('\n').slice(1))
      .findLast(({ length }) => length === together.length);
    return together.flatMap(([key, { status, text: stored }], index) => {
      const [, label, text] = /^\(\d+\) (.+?): (.+)$/.exec(lines?.[index] ?? '') ?? [];
      const isKept = status === 'confirmed' && !stored && !isProposal(story, key);
      return label && text && isKept
        ? [{ label, dimension: dimensionOf(key), assumed: { text, rows: [] } }]
        : [];
    });
  });
}

function isProposal({ questions, answers }: Story, key: string): boolean {
  const id = questions.find((question) => question.key === key)?.id;
  return answers.findLast(({ questionId }) => questionId === id)?.author.kind === 'agent';
}

export function isOutdated({ progress }: Story): boolean {
  return progress.analystVersion !== ANALYST_VERSION;
}

/**
 * Carries over a story that an earlier analyst worked on. Its answers keep their judgements anyway. Here it keeps its
 * type, its open round and the assumptions that were confirmed, and a complete one is asked nothing new.
 */
export function upgradeStory(story: Story & { type: StoryType }, confirmed: StoryDocument | undefined): void {
  const { progress } = story;
  progress.analystVersion = ANALYST_VERSION;
  if (!story.startedAt) return;
  progress.corrections.type ??= story.type;
  progress.readingCheckedAt = progress.answerCount;
  progress.roundStartFacets = [];
  progress.agreedComplexity = progress.holds.some(({ kind }) => kind === 'scope')
    ? progress.agreedComplexity
    : null;

  const { allQuestions } = assessStory(story, NO_DISPUTES);
  const dimensionOf = (key: string) =>
    allQuestions.find(({ id }) => id === key)?.dimension ??
    (key.startsWith('edge.') ? 'edge_cases' : 'business_rules');
  const assumed = confirmed ? assumedInDocument(confirmed) : assumedInPrompt(story, dimensionOf);
  const verdicts = Object.entries(progress.assumptions);
  const signed = verdicts.findLast(([, { status }]) => status === 'confirmed')?.[1];
  const parts = assumed.map((part, index) => {
    const text = `${part.label}: what holds for this story?`;
    return { ...part, id: `earlier.${index + 1}`, text, options: [], pinned: true };
  });
  progress.assumptions = Object.fromEntries([
    ...verdicts.filter(([key, { status }]) => status === 'rejected' || isProposal(story, key)),
    ...(signed ? parts.map(({ id }) => [id, signed] as const) : []),
  ]);
  const openIds = progress.rounds.find(({ endedAt }) => !endedAt)?.questionIds ?? [];
  const pinned = story.questions.filter(({ id }) => openIds.includes(id)).map(({ key }) => key);
  progress.earlier = { parts, pinned, waived: [] };

  const assessment = assessStory(story, NO_DISPUTES);
  if (story.score < 100) story.score = assessment.score;
  else {
    const pending = [...pendingAssumptions(assessment), ...assessment.conventions];
    progress.earlier.waived = [...assessment.questions, ...pending].map(({ id }) => id);
  }
}
