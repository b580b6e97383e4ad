import type { Assessment, Source } from '../clarity/types';
import type { Story } from './story';

/** Each facet with the words that earned its points, and whose they are. */
export function traceFacets({ answers, progress }: Story, { facets }: Assessment) {
  const nameBehind = (source: Source) => {
    if (source.kind === 'passage') return undefined;
    if ('assumptionId' in source) return progress.assumptions[source.assumptionId]?.author.name;
    return answers.find(({ id }) => id === source.answerId)?.author.name;
  };
  return facets.map((facet) => ({
    ...facet,
    key: facet.questionId,
    sources: facet.sources.map((source) => ({ ...source, by: nameBehind(source) ?? null })),
  }));
}

/** The questions that need no answer, each with what settled it. */
export function settledParts(story: Story, assessment: Assessment) {
  const { allQuestions, questions, assumptions, conventions, facets } = assessment;
  const pendingKeys = [...assumptions, ...conventions]
    .filter(({ status }) => status === 'pending')
    .map(({ id }) => id);
  const openKeys = new Set([...questions.map(({ id }) => id), ...pendingKeys]);
  const isWaived = (key: string) =>
    facets.some(({ questionId, sources }) => questionId === key && sources[0]?.kind === 'earlier');
  return allQuestions
    .filter(({ id }) => !openKeys.has(id) && !isWaived(id))
    .map((question) => {
      const questionId = story.questions.find(({ key }) => key === question.id)?.id ?? null;
      const convention = conventions.find(({ id }) => id === question.id);
      const sources = facets
        .filter(({ id }) => question.facetIds.includes(id))
        .flatMap((facet) => facet.sources);
      return {
        ...question,
        key: question.id,
        questionId,
        isConvention: convention !== undefined,
        settledAs: convention?.text ?? [...new Set(sources.map(({ text }) => text))].join('\n'),
        answers: story.answers.filter((answer) => answer.questionId === questionId),
      };
    });
}

export function describeFall({ progress: { fall }, answers, questions }: Story) {
  if (!fall) return null;
  const answer = answers.find(({ id }) => id === fall.answerId) ?? null;
  const question = questions.find(({ id }) => id === answer?.questionId)?.text ?? null;
  return { ...fall, answer, question };
}
