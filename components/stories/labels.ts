import type { Tone } from '@/components/ui/tone';
import { DIMENSION_IDS, DIMENSIONS } from '@/lib/core/clarity/dimensions';
import type { StoryType, Surface } from '@/lib/core/clarity/types';
import type { StoryStatus } from '@/lib/core/stories/vocabulary';

export const STATUS_LOOKS: Record<StoryStatus, { label: string; tone: Tone }> = {
  unstarted: { label: 'Unstarted', tone: 'neutral' },
  clarifying: { label: 'Clarifying', tone: 'accent' },
  confirming: { label: 'To confirm', tone: 'accent' },
  ready: { label: 'Ready', tone: 'success' },
  blocked: { label: 'Blocked', tone: 'warning' },
  escalated: { label: 'Escalated', tone: 'danger' },
  split: { label: 'Split', tone: 'neutral' },
  archived: { label: 'Archived', tone: 'neutral' },
};

export const TYPE_LABELS: Record<StoryType, string> = {
  feature: 'Feature',
  bug: 'Bug fix',
  enhancement: 'Enhancement',
  refactoring: 'Refactoring',
  research: 'Research',
};

export const TYPE_OPTIONS = Object.entries(TYPE_LABELS).map(([value, label]) => ({
  value: value as StoryType,
  label,
}));

export const SURFACE_NAMES: Record<Surface, string> = {
  screen: 'Screen',
  api: 'API',
  cli: 'CLI',
  library: 'Library',
  data: 'Data',
  infra: 'Infra',
  docs: 'Docs',
  other: 'Other',
};

export const SURFACE_OPTIONS = Object.entries(SURFACE_NAMES).map(([value, label]) => ({
  value: value as Surface,
  label,
}));

export const STATUS_OPTIONS = Object.entries(STATUS_LOOKS).map(([value, { label }]) => ({
  value: value as StoryStatus,
  label,
}));

export const DIMENSION_OPTIONS = DIMENSION_IDS.map((value) => ({ value, label: DIMENSIONS[value].label }));

/** A tracker's bare number would read as a score or a count. */
export function externalLabel(externalId: string): string {
  return /^\d+$/.test(externalId) ? `#${externalId}` : externalId;
}

export function scoreTone(score: number): Tone {
  return score === 100 ? 'success' : 'accent';
}
