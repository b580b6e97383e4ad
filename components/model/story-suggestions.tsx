'use client';

import { Sparkles } from 'lucide-react';
import { List } from '@/components/ui/list';
import { decideModelQuestion } from '@/lib/contracts/model/proposals';
import type { StoryView } from '@/lib/contracts/stories/fields';
import { answerQuestion } from '@/lib/contracts/stories/questions';
import { plural } from '@/lib/core/text';
import { AnswerDoubt } from './answer-doubt';
import { CommandButton } from './command-button';
import { MODEL_CARD_ID, ModelCard } from './model-card';
import { Suggestion } from './suggestion';
import { useProposals } from './use-proposals';

function useSuggestions(story: StoryView) {
  const proposals = useProposals(story.id);
  const readings = proposals.current('analyst');
  const questions = readings.flatMap(({ id, questions }) =>
    questions
      .map((question, index) => ({ ...question, id, index }))
      .filter(({ status }) => status === 'open'),
  );
  const quotes = story.questions.flatMap(({ id, key, text, answers }) => {
    const quote = readings.flatMap(({ settled }) => settled).findLast((each) => each.key === key)?.quote;
    return quote && answers.length === 0 && story.text.includes(quote) ? [{ id, text, quote }] : [];
  });
  const doubts = proposals
    .current('answer')
    .filter(({ verdict, overruled }) => verdict !== 'answers' && !overruled);
  return { proposals, questions, quotes, doubts, count: questions.length + quotes.length + doubts.length };
}

/** It stands under the form, so that what arrives moves nothing that someone is typing in. */
export function StorySuggestions({ story }: { story: StoryView }) {
  const { proposals, questions, quotes, doubts, count } = useSuggestions(story);
  return (
    <ModelCard proposals={proposals}>
      {count === 0 ? (
        <p className="text-muted">It has nothing more to ask.</p>
      ) : (
        <List label="The model’s suggestions">
          {questions.map(({ id, index, text, why, options }) => (
            <Suggestion
              key={`${id} ${index}`}
              title={text}
              actions={
                story.may.edit && (
                  <>
                    <CommandButton
                      command={decideModelQuestion}
                      input={{ id, index, keep: true }}
                      done="Added at the top of the questions"
                    >
                      Add to the questions
                    </CommandButton>
                    <CommandButton
                      variant="ghost"
                      command={decideModelQuestion}
                      input={{ id, index, keep: false }}
                    >
                      Dismiss
                    </CommandButton>
                  </>
                )
              }
            >
              <p>{why}</p>
              {options.length > 0 && <p>Options: {options.join(' · ')}</p>}
            </Suggestion>
          ))}
          {quotes.map(({ id, text, quote }) => (
            <Suggestion
              key={id}
              title={text}
              actions={
                story.may.answer && (
                  <CommandButton command={answerQuestion} input={{ id, text: quote }}>
                    Use as the answer
                  </CommandButton>
                )
              }
            >
              The request may already answer this: <q className="text-fg">{quote}</q>
            </Suggestion>
          ))}
          {doubts.map((doubt) => (
            <AnswerDoubt key={doubt.id} doubt={doubt} mayOverrule={story.may.answer} />
          ))}
        </List>
      )}
    </ModelCard>
  );
}

/** The suggestions may be a long way down. This stands in the side column, or floats on a phone. */
export function SuggestionsLink({ story }: { story: StoryView }) {
  const { count } = useSuggestions(story);
  if (count === 0) return null;
  return (
    <a
      href={`#${MODEL_CARD_ID}`}
      className="link flex items-center gap-1.5 max-lg:fixed max-lg:top-14 max-lg:right-3 max-lg:z-10 max-lg:rounded-full max-lg:border max-lg:bg-raised max-lg:px-3 max-lg:py-1 max-lg:text-xs max-lg:shadow-xs"
    >
      <Sparkles className="size-4" /> {plural(count, 'suggestion')} from the model
    </a>
  );
}
