import type { StoryRow } from '@/db/schema';
import * as contracts from '@/lib/contracts/stories/document';
import { enforceLimit } from '@/lib/core/limits';
import { applyOverlay, withSection } from '@/lib/core/overlay/overlay';
import { bodyOf, headingKey, readSections, writeSections } from '@/lib/core/overlay/sections';
import { Problem } from '@/lib/core/problem';
import { revise } from '@/lib/core/stories/confirmation';
import type { StoryDocument } from '@/lib/core/stories/document';
import { renderFeature } from '@/lib/core/stories/document-feature';
import { changedSections, renderMarkdown } from '@/lib/core/stories/document-markdown';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { operation } from '../operation';
import { confirmedDocument, confirmedRevisions, currentDocument } from './snapshots';
import { changeStory } from './change';
import { findStoryRow, lastSnapshot, updateStoryRow } from './store';

/** Exports are printed in terminals, which these could take over. */
const CONTROLS = /[^\P{Cc}\t\n\r]|\r(?!\n)/gu;
const escapeInJson = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Hand edits belong to the current revision. An earlier one is shown as it was confirmed. */
function loadDocument(context: Context, id: string, revision?: number) {
  const current = currentDocument(context, id);
  const isCurrent = revision === undefined || revision === current.story.revision;
  const document = isCurrent ? current.document : confirmedDocument(context, id, revision);
  const overrides = isCurrent ? current.story.overrides : '';
  const overlay = applyOverlay(renderMarkdown(document), overrides, current.story.overlayBases ?? {});
  return { ...current, document, overrides, overlay };
}

/** The document as it was last handed off, with its hand edits, or null before any hand-off. */
export function handedOffMarkdown(context: Context, id: string): string | null {
  const { handedOffRevision } = findStoryRow(context, id);
  return handedOffRevision ? loadDocument(context, id, handedOffRevision).overlay.markdown : null;
}

function viewDocument(context: Context, id: string, revision?: number): contracts.DocumentView {
  const { document, hash, overrides, overlay } = loadDocument(context, id, revision);
  const lastSeen = document.confirmation ? undefined : lastSnapshot(context, id);
  return {
    ...document,
    confirmed: document.confirmation !== null,
    hash,
    markdown: overlay.markdown,
    frontMatter: readSections(overrides).frontMatter ?? '',
    sections: readSections(overlay.markdown).sections.map((section) => ({
      heading: section.heading,
      body: bodyOf(section),
      overridden: overlay.sections.find(({ heading }) => heading === section.heading) ?? null,
    })),
    changes: lastSeen ? changedSections(lastSeen, document) : [],
    revisions: confirmedRevisions(context, id),
  };
}

function saveOverrides(
  context: Context,
  story: StoryRow,
  document: StoryDocument,
  overrides: string,
  part: string,
) {
  enforceLimit(context.app.config.limits, 'textLength', overrides.length);
  // Whoever saves a section has seen its source as it is today, so that section's flag is cleared.
  const { [headingKey(part)]: _saved, ...others } = story.overlayBases ?? {};
  const { bases } = applyOverlay(renderMarkdown(document), overrides, others);
  updateStoryRow(context, story.id, { overrides, overlayBases: bases, updatedAt: context.now });
  record(context, 'story.hand_edited', {
    subjectId: story.id,
    summary: `edited "${part}" of the document by hand`,
  });
  return viewDocument(context, story.id);
}

function requireUnchanged(current: string | undefined, previous: string | undefined): void {
  if (previous === undefined || previous === current) return;
  throw new Problem(
    'conflict',
    'This part changed while you were editing. Copy your text, reload and try again.',
  );
}

function fileStem({ id, title }: StoryDocument): string {
  const words =
    title
      .normalize('NFKD')
      .toLowerCase()
      .replace(/\p{M}/gu, '')
      .match(/[a-z\d]{1,20}/g) ?? [];
  return [id, ...words.slice(0, 6)].join('-');
}

export const documentOperations = [
  operation(contracts.getStoryDocument, (context, { id, revision }) => viewDocument(context, id, revision)),

  operation(contracts.exportStory, (context, { id, format, revision }) => {
    const { document, overlay, overrides } = loadDocument(context, id, revision);
    const handEdits = readSections(overrides).sections.map((each) => ({
      heading: each.heading,
      body: bodyOf(each),
    }));
    const files = {
      md: { mediaType: 'text/markdown', content: overlay.markdown.replace(CONTROLS, '') },
      feature: { mediaType: 'text/plain', content: renderFeature(document).replace(CONTROLS, '') },
      json: {
        mediaType: 'application/json',
        content: `${JSON.stringify({ ...document, handEdits }, null, 2).replace(CONTROLS, escapeInJson)}\n`,
      },
    };
    return { ...files[format], filename: `${fileStem(document)}.${format}` };
  }),

  operation(contracts.overrideSection, (context, { id, heading, body, previousBody }) => {
    const { story, document, overlay } = loadDocument(context, id);
    const section = readSections(overlay.markdown).sections.find(({ key }) => key === headingKey(heading));
    requireUnchanged(section && bodyOf(section), previousBody);
    const overrides = withSection(story.overrides, heading, body);
    // A signature covers only what was seen.
    const isSignedChange = story.status === 'ready' && overrides !== story.overrides;
    if (isSignedChange) changeStory(context, id, revise);
    return saveOverrides(
      context,
      story,
      isSignedChange ? currentDocument(context, id).document : document,
      overrides,
      heading,
    );
  }),

  operation(contracts.overrideFrontMatter, (context, { id, yaml, previousYaml }) => {
    const { story, document } = loadDocument(context, id);
    const edits = readSections(story.overrides);
    requireUnchanged(edits.frontMatter ?? '', previousYaml);
    if (/^(?:---|\.\.\.)/m.test(yaml))
      throw new Problem('invalid', 'Give only the "key: value" lines, without "---".');
    return saveOverrides(
      context,
      story,
      document,
      writeSections({ ...edits, frontMatter: yaml }),
      'front matter',
    );
  }),
];
