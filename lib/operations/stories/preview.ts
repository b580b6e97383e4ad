import { previewStory } from '@/lib/contracts/stories/stories';
import { assess } from '@/lib/core/clarity/assess';
import { enforceLimit } from '@/lib/core/limits';
import { operation } from '../operation';
import { teamKnowledge } from './knowledge';

export const previewOperation = operation(previewStory, (context, { text }) => {
  enforceLimit(context.app.config.limits, 'textLength', text.length);
  const assessment = assess({ text, ...teamKnowledge(context) });
  const { reading, complexity, facets } = assessment;
  return {
    ...reading,
    ...assessment,
    text,
    vagueTerms: reading.vagueTerms.map((term) => ({ ...term, resolved: false })),
    expectedMinutes: complexity.expected.minutes,
    facets: facets.map((facet) => ({
      ...facet,
      key: facet.questionId,
      sources: facet.sources.map((source) => ({ ...source, by: null })),
    })),
  };
});
