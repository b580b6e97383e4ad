'use client';

import { ComparisonHint } from '@/components/model/comparison-hint';
import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/card';
import { toastError } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import { useList, useRead, useViewer } from '@/lib/client/reads';
import { listConflicts, listPrecedents } from '@/lib/contracts/conflicts/conflicts';
import { answerQuestion } from '@/lib/contracts/stories/questions';
import { AnswerChecks } from './answer-checks';
import { ConflictList } from './conflict-list';
import { HoldersAnswers } from './holders-answers';
import { Precedent } from './precedent';

/** On a story's page: its conflicts, and earlier decisions that fit. */
export function StoryConflicts({ storyId }: { storyId: string }) {
  const viewer = useViewer();
  const conflicts = useList(listConflicts, { storyId }, { live: true }).data ?? [];
  const precedents = useRead(listPrecedents, { id: storyId }).data?.items ?? [];
  const answer = useCommand(answerQuestion);

  return (
    <>
      <AnswerChecks
        storyId={storyId}
        mayDispute={viewer.can('contributor')}
        hintFor={(checkId) => <ComparisonHint storyId={storyId} checkId={checkId} />}
      />
      {conflicts.length > 0 && (
        <Section
          title="Conflicts"
          description={
            conflicts.some(({ decision }) => !decision) && 'The story is blocked until each is decided.'
          }
        >
          <ConflictList conflicts={conflicts} />
        </Section>
      )}
      <HoldersAnswers storyId={storyId} />
      {precedents.map(({ questionId, decision }) => {
        const input = {
          id: questionId,
          text: decision.decision,
          reason: `As decided in ${decision.conflictId}.`,
        };
        const adopt = () => answer.mutate(input, { onError: toastError });
        const actions = viewer.can('contributor') && (
          <Button size="sm" onClick={adopt}>
            Answer the same
          </Button>
        );
        return <Precedent key={questionId} decision={decision} actions={actions} />;
      })}
    </>
  );
}
