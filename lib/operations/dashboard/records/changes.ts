import { changesBehind, type ChangeFigureId } from '@/lib/core/dashboard/change-figures';
import { taskPath } from '@/lib/core/pages';
import { percent } from '@/lib/core/text';
import { changeWindows, inFull } from '../changes';
import { nextOf, type Source } from './source';

export const changesOf =
  (figure: ChangeFigureId): Source =>
  (request) => {
    const { context, filters } = request;
    const windows = changeWindows(context, filters);
    if (!windows) return [];
    const { sample, part } = changesBehind(figure, windows.changesIn, filters);
    const counted = new Set(part);
    const positioned = sample.map((change) => {
      const position = `${change.landedAt} ${String(change.number).padStart(12, '0')}`;
      return { change, position, part: Number(counted.has(change)) };
    });
    const page = nextOf(request, positioned);
    return inFull(
      context,
      page.map(({ change }) => change),
    ).map(({ taskId, subject, landedAt, tier, sha, repository, risk }, index) => ({
      ...page[index]!,
      id: taskId,
      path: taskPath(taskId),
      title: subject,
      at: landedAt,
      tier,
      note: [repository, sha?.slice(0, 7), `risk ${percent(risk.value)}`].filter(Boolean).join(' · '),
      sample: 1,
    }));
  };
