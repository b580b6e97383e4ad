import { hash } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { importedStories, type ForgeItem } from '@/db/schema';
import { issueAddressIn } from '@/lib/core/forge/addresses';
import type { IssueRecord } from '@/lib/core/forge/records';
import type { Issue } from '@/lib/core/forge/types';
import { requestText } from '@/lib/core/import/identity';
import { storyPath } from '@/lib/core/pages';
import { Problem } from '@/lib/core/problem';
import { excerpt } from '@/lib/core/text';
import { ForgeError, type Forge } from '@/lib/forge';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { provide } from '@/lib/platform/extensions';
import { notify } from '@/lib/platform/inbox';
import { productOwnerIds } from '@/lib/platform/members';
import { inTeam } from '@/lib/platform/records';
import {
  addStory,
  findStoryRow,
  hasRoomForClarification,
  requestSource,
  rewriteStory,
  startStory,
} from '../stories';
import { asRefusal, forgeOf } from './client';
import { forgeJob, startJob } from './jobs';
import { hasStoryLabel } from './poll';
import { addItem, connectedBy, findItem, linkedMember, updateItem, type Connected } from './store';

interface ReadIssue extends Issue {
  reporter: IssueRecord['reporter'];
}

async function readIssue(forge: Forge, { repository }: Connected, number: number): Promise<ReadIssue | null> {
  const issue = await forge.repository(repository.name).issue(number);
  if (!issue) return null;
  const { id, login } = issue.author;
  // The profile only saves typing an invitation, so a deleted or hidden account holds nothing up.
  const profile = await forge
    .person(login)
    .catch((error: unknown) => (error instanceof ForgeError ? null : Promise.reject(error)));
  return { ...issue, reporter: { id, login, name: profile?.name ?? null, email: profile?.email ?? null } };
}

/** GitHub allows a longer text than a request may be. */
function requestOf({ app }: Context, issue: Issue) {
  const text = requestText({ title: issue.title, body: issue.body.replace(/\r\n/g, '\n') });
  const rest = `\n\nThe rest is at ${issue.url}`;
  const most = app.config.limits.textLength;
  return { title: issue.title, text: text.length > most ? text.slice(0, most - rest.length) + rest : text };
}

const hashOf = ({ text }: { text: string }) => hash('sha256', text);

/** The story that the issue is, also one that came in an exported file. */
function storyOf(context: Context, { repository }: Connected, { number, url }: Issue): string | undefined {
  const imported = () =>
    context.db
      .select()
      .from(importedStories)
      .where(inTeam(context, importedStories, eq(importedStories.url, url)))
      .get();
  return findItem(context, repository, number)?.storyId ?? imported()?.storyId;
}

/** Gives the issue its story, and has the comment written. */
function link(context: Context, connected: Connected, issue: ReadIssue, requesterId?: string): string {
  const { repository } = connected;
  const { number, url, reporter } = issue;
  const item = findItem(context, repository, number) ?? addItem(context, repository, { number, url });
  if (item.storyId) return item.storyId;

  const request = requestOf(context, issue);
  const name = `${repository.name}#${number}`;
  const storyId =
    storyOf(context, connected, issue) ?? addStory(context, { ...request, requesterId, externalId: name }).id;
  updateItem(context, item, { storyId, issue: { reporter, textHash: hashOf(request) } });
  record(context, 'story.issue_linked', {
    subjectId: storyId,
    summary: `linked it to ${name}, which ${reporter.login} reported`,
    data: { url },
  });
  startJob(context, 'forge.write_issue', repository, { number });
  return storyId;
}

function takeLabelled(context: Context, connected: Connected, issue: ReadIssue): void {
  const isNew = !storyOf(context, connected, issue);
  const member = linkedMember(context, connected.connection, issue.author, 'contributor');
  const [requesterId = ''] = member ? [member.id] : productOwnerIds(context);
  const storyId = link(context, connected, issue, requesterId);
  if (!isNew) return;
  if (hasRoomForClarification(context, requesterId)) startStory(context, storyId);
  tell(context, storyId, `An issue became a story: ${excerpt(issue.title)}`);
}

/** The story follows the issue's text only while that would overwrite nothing that was edited or confirmed here. */
function followEdit(context: Context, item: ForgeItem, issue: ReadIssue): void {
  const request = requestOf(context, issue);
  if (!item.storyId || item.issue?.textHash === hashOf(request)) return;
  const story = findStoryRow(context, item.storyId);
  const follows =
    hashOf(story) === item.issue?.textHash &&
    ['unstarted', 'clarifying'].includes(story.status) &&
    !story.readyAt;
  updateItem(context, item, { issue: { reporter: issue.reporter, textHash: hashOf(request) } });
  const summary = `saw the issue edited, and ${follows ? 'took its new text' : 'left the request as it is'}`;
  record(context, 'story.issue_edited', { subjectId: story.id, summary, data: { url: issue.url } });
  if (follows) rewriteStory(context, story, request);
  else tell(context, story.id, `The issue behind ${story.id} was edited. The story has not taken the change`);
}

function tell(context: Context, storyId: string, title: string): void {
  const to = [findStoryRow(context, storyId).requesterId];
  notify(context, {
    to,
    kind: 'notice',
    topic: 'issue',
    subjectId: storyId,
    title,
    path: storyPath(storyId),
  });
}

export const readIssueJob = forgeJob({
  kind: 'forge.read_issue',
  work: (_context, target, _api, forge) => readIssue(forge, target, target.number),

  apply(context, target, issue) {
    const item = findItem(context, target.repository, issue.number);
    if (item?.storyId) followEdit(context, item, issue);
    // An issue that Plumbline opened for a task is no new request, whatever label it gets.
    else if (!item && issue.isOpen && hasStoryLabel(target.connection, issue.labels))
      takeLabelled(context, target, issue);
  },
});

/** A request that is nothing but the address of an issue stands for that issue. */
export const pastedIssues = provide(requestSource, async (context, text) => {
  const address = issueAddressIn(text);
  if (!address) return null;
  const connected = connectedBy(context, { url: address.repositoryUrl });
  if (!connected) {
    const advice =
      'Paste the issue’s text, or have an owner connect the repository under Settings, Connections.';
    throw new Problem('invalid', `${excerpt(address.repositoryUrl)} is not connected. ${advice}`, {
      text: advice,
    });
  }
  const issue = await readIssue(
    await forgeOf(context.app, connected.connection),
    connected,
    address.number,
  ).catch(asRefusal);
  if (!issue) throw new Problem('invalid', `#${address.number} is a pull request, not an issue.`);
  return (within) => link(within, connected, issue);
});
