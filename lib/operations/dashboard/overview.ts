import type { MetricFilters } from '@/lib/contracts/metrics';
import type { Overview } from '@/lib/contracts/overview';
import { overviewOf } from '@/lib/core/dashboard/overview';
import type { Metric } from '@/lib/core/metrics/metric';
import { criticalPathMatcher } from '@/lib/core/tiers/glob';
import type { Context } from '@/lib/platform/context';
import { approvalMetrics } from '../approvals';
import { currentRules } from '../policy';
import { storyMetrics } from '../stories';
import { checkMetrics } from '../verification';
import { changeWindows, inFull } from './changes';
import { taskMetrics } from './report';

const isMetric = (value: unknown): value is Metric => value instanceof Object && 'verdict' in value;

function judgedMetrics(context: Context, filters: MetricFilters): Metric[] {
  const reports = [
    taskMetrics(context, filters),
    checkMetrics(context, filters),
    approvalMetrics(context, filters),
  ];
  // Stories have no tier and no repository.
  const stories = filters.tier || filters.repository ? [] : [storyMetrics(context, filters)];
  return [...reports, ...stories]
    .flatMap((report) => Object.values<unknown>(report))
    .filter(isMetric)
    .filter(({ verdict }) => verdict === 'on_target' || verdict === 'off_target');
}

function changesOverview(context: Context, filters: MetricFilters): Overview['changes'] {
  const windows = changeWindows(context, filters);
  if (!windows) return null;
  const { worthALook, unguarded, hotFolders, ...figures } = overviewOf(windows.changesIn);
  const critical = currentRules(context).criticalPaths.map(criticalPathMatcher);
  return {
    ...windows,
    ...figures,
    worthALook: inFull(context, worthALook),
    unguarded: inFull(context, unguarded),
    hotFolders: hotFolders.map((hot) => ({
      ...hot,
      glob: `/${hot.folder}`,
      isCritical: critical.some((matches) => matches(`${hot.folder}/any`)),
    })),
  };
}

export function overview(context: Context, filters: MetricFilters): Overview {
  const judged = judgedMetrics(context, filters);
  return {
    offTarget: judged.filter(({ verdict }) => verdict === 'off_target'),
    judged: judged.length,
    changes: changesOverview(context, filters),
  };
}
