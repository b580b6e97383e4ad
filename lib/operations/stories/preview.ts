import { previewStory } from '@/lib/contracts/stories/stories';
import { enforceLimit } from '@/lib/core/limits';
import { assessOnce } from '@/lib/core/stories/assess-story';
import { preparedOperation } from '../operation';
import { readAhead } from './create';
import { teamKnowledge } from './knowledge';

export const previewOperation = preparedOperation(
  previewStory,
  (context, { text }) => readAhead(context, text),
  (context, { text }) => {
    enforceLimit(context.app.config.limits, 'textLength', text.length);
    const assessment = assessOnce({ text, ...teamKnowledge(context) });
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
  },
);
