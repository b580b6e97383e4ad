'use client';

import { useState } from 'react';
import { StakeholdersPanel } from '@/components/conflicts/stakeholders-panel';
import { StoryIssue } from '@/components/forges/forge-links';
import { StoryConflicts } from '@/components/conflicts/story-conflicts';
import { StorySuggestions, SuggestionsLink } from '@/components/model/story-suggestions';
import { Section } from '@/components/ui/card';
import { Link } from '@/components/ui/link';
import { Page, PageHeader, WithAside } from '@/components/ui/page';
import { QueryPanel } from '@/components/ui/query-panel';
import { Tabs } from '@/components/ui/tabs';
import { useRead } from '@/lib/client/reads';
import type { StoryView } from '@/lib/contracts/stories/fields';
import { getStory } from '@/lib/contracts/stories/stories';
import { storyPath } from '@/lib/core/pages';
import { isUnderWay } from '@/lib/core/stories/vocabulary';
import { SecondReading } from './confirmation-card';
import { DocumentPanel } from './document-panel';
import { HandOffPanel } from './hand-off-panel';
import { externalLabel } from './labels';
import { formQuestions } from './form-questions';
import { QuestionForm } from './question-form';
import { ReadingCard } from './reading-card';
import { ReadingPanel } from './reading-panel';
import { RequestCard } from './request-card';
import { ScoreBar, ScorePanel } from './score-panel';
import { SettledParts } from './settled-parts';
import { StoryStatusBadge } from './status-badge';
import { StoryActions } from './story-actions';
import { StoryHistory } from './story-history';
import { StoryNotices } from './story-notices';
import { StoryRows } from './story-rows';

export function StoryPage({ id }: { id: string }) {
  const query = useRead(getStory, { id }, { live: true });
  return (
    <Page>
      <QueryPanel query={query}>{(story) => <StoryContent story={story} />}</QueryPanel>
    </Page>
  );
}

function StoryContent({ story }: { story: StoryView }) {
  const [isCorrecting, setCorrecting] = useState(false);
  const isUnanswered = story.settled.every(({ answers }) => answers.length === 0);
  const needsLook = story.readingState === 'doubted' || (story.readingState === 'unchecked' && isUnanswered);
  const correctReading = () => {
    setCorrecting(true);
    requestAnimationFrame(() => document.getElementById('reading')?.scrollIntoView({ block: 'center' }));
  };
  const aside = (
    <>
      <ScorePanel story={story} confirmed={story.status === 'ready'} />
      <SuggestionsLink story={story} />
      <StoryIssue storyId={story.id} />
      <StakeholdersPanel storyId={story.id} />
      <ReadingPanel story={story} onCorrect={correctReading} />
    </>
  );
  return (
    <>
      <PageHeader
        breadcrumb={[{ label: 'Stories', href: '/stories' }]}
        id={story.id}
        title={story.title}
        meta={<StoryFacts story={story} />}
        actions={<StoryActions story={story} />}
      />
      <WithAside aside={aside} sticky>
        <StoryNotices story={story} />
        <StoryConflicts storyId={story.id} />
        <SecondReading story={story} />
        <HandOffPanel story={story} />
        {story.children.length > 0 && (
          <Section title={story.status === 'split' ? 'Split into' : 'Made from this story'}>
            <StoryRows label="Stories made from this one" stories={story.children} />
          </Section>
        )}
        <RequestCard story={story} />
        {(isCorrecting || (needsLook && isUnderWay(story.status))) && (
          <ReadingCard
            story={story}
            onChange={() => setCorrecting(true)}
            onDone={() => setCorrecting(false)}
          />
        )}
        <Tabs label="Story" tabs={tabsOf(story)} />
        <StorySuggestions story={story} />
        {isUnderWay(story.status) && <ScoreBar score={story.score} />}
      </WithAside>
    </>
  );
}

function StoryFacts({
  story: { status, idleStage, requester, revision, externalId, parentId },
}: {
  story: StoryView;
}) {
  return (
    <>
      <StoryStatusBadge status={status} idleStage={idleStage} />
      <span>
        {status === 'unstarted' ? 'Added' : 'Requested'} by {requester.name}
      </span>
      {revision > 1 && <span>Revision {revision}</span>}
      {externalId && <span>Imported as {externalLabel(externalId)}</span>}
      {parentId && (
        <Link className="link" href={storyPath(parentId)}>
          From {parentId}
        </Link>
      )}
    </>
  );
}

/** The first tab is whatever comes next: the questions, and once there are none, the document. */
function tabsOf(story: StoryView) {
  const open = formQuestions(story).length;
  const questions = {
    value: 'questions',
    label: 'Questions',
    count: open,
    content: <QuestionForm story={story} />,
  };
  const document = { value: 'document', label: 'Document', content: <DocumentPanel story={story} /> };
  const rest = [
    {
      value: 'settled',
      label: 'Settled',
      count: story.settled.length,
      content: <SettledParts story={story} />,
    },
    { value: 'history', label: 'History', content: <StoryHistory story={story} /> },
  ];
  if (story.status === 'unstarted' || story.status === 'split') return [document, ...rest];
  const isComplete = story.status === 'confirming' || (story.status === 'ready' && open === 0);
  return isComplete ? [document, questions, ...rest] : [questions, document, ...rest];
}
