import { ChevronRight, Circle, CircleCheck, CircleDashed, CirclePause } from 'lucide-react';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { cn } from '@/components/ui/cn';
import { Meter } from '@/components/ui/meter';
import type { StoryView } from '@/lib/contracts/stories/fields';
import { BAND_LABELS, DIMENSIONS } from '@/lib/core/clarity/dimensions';
import { excerpt, listOf } from '@/lib/core/text';
import { scoreTone } from './labels';

type Scored = Pick<StoryView, 'score' | 'scoreFrom' | 'band' | 'dimensions' | 'blockers' | 'facets'>;
type Facet = Scored['facets'][number];

const FACET_LOOKS = {
  settled: { Icon: CircleCheck, className: 'text-success', label: 'Settled' },
  partial: { Icon: CircleDashed, className: 'text-warning', label: 'Partly settled' },
  held: { Icon: CirclePause, className: 'text-warning', label: 'Held' },
  open: { Icon: Circle, className: 'text-muted', label: 'Open' },
};

const HOLD_REASONS: Record<string, string> = {
  conflict: 'Held by answers that differ',
  vague_term: 'Held by a vague term',
  unmeasurable: 'Held by a criterion that cannot be measured',
  dependency: 'Held until the dependency is confirmed as available',
};

const SOURCE_LABELS = {
  passage: 'The request',
  answer: 'Answered',
  not_applicable: 'Does not apply',
  assumption: 'Assumption confirmed',
  convention: 'Team convention',
  earlier: 'Before an upgrade',
};

const points = (value: number) => Math.round(value * 10) / 10;

export function ScorePanel({ story, confirmed }: { story: Scored; confirmed?: boolean }) {
  const { score, scoreFrom, band, dimensions, blockers, facets } = story;
  return (
    <Card
      id="score"
      title="Clarity"
      actions={
        <Badge tone={score === 100 ? 'success' : 'neutral'}>
          {confirmed ? 'Confirmed' : BAND_LABELS[band]}
        </Badge>
      }
    >
      <div>
        <p role="status" className="mb-2 text-muted">
          <span className="text-3xl font-semibold tracking-tight text-fg tabular-nums">{score}</span> of 100
        </p>
        <Meter label="Clarity score" hideLabel value={score} max={100} tone={scoreTone(score)} />
        <p className="mt-2 text-xs text-muted">
          {scoreFrom.people} from people, {scoreFrom.defaults} from defaults
        </p>
      </div>
      {blockers.length > 0 && (
        <p className="text-xs text-muted">
          <span className="font-medium text-warning">Blockers:</span>{' '}
          {listOf(blockers.map((id) => DIMENSIONS[id].label.toLowerCase()))}
        </p>
      )}
      <div>
        {dimensions.map((dimension) => (
          <DimensionRow
            key={dimension.id}
            {...dimension}
            facets={facets.filter((facet) => facet.dimension === dimension.id)}
          />
        ))}
      </div>
      <p className="text-xs text-muted">Open a dimension to see where each point comes from.</p>
    </Card>
  );
}

function DimensionRow({
  label,
  score,
  weight,
  blocksUnder,
  blocking,
  facets,
}: Scored['dimensions'][number] & { facets: Facet[] }) {
  return (
    <details>
      <summary className="flex list-none items-start gap-1 rounded-sm py-1.5">
        <ChevronRight className="mt-0.5 size-3.5 shrink-0 text-muted transition-transform [[open]>summary>&]:rotate-90" />
        <Meter
          className="flex-1"
          label={label}
          value={score}
          max={10}
          text={`${score} / 10`}
          mark={blocksUnder ?? undefined}
          tone={blocking ? 'warning' : scoreTone(score * 10)}
        />
      </summary>
      <div className="space-y-2 pt-1 pb-3 pl-4.5 text-xs">
        <p className="text-muted">
          Worth {weight} points{blocksUnder && `; a blocker under ${blocksUnder}`}.
        </p>
        <ul className="space-y-2">
          {facets.map((facet) => (
            <FacetItem key={facet.id} facet={facet} />
          ))}
        </ul>
      </div>
    </details>
  );
}

function FacetItem({ facet }: { facet: Facet }) {
  const { Icon, className, label } = FACET_LOOKS[facet.status];
  return (
    <li className="flex gap-1.5">
      <Icon
        role="img"
        aria-hidden={false}
        aria-label={label}
        className={cn('mt-px size-3.5 shrink-0', className)}
      />
      <div className="min-w-0 flex-1 space-y-1">
        <p className="flex justify-between gap-2">
          {facet.label}
          <span className="shrink-0 text-muted tabular-nums">
            {points(facet.points)} / {points(facet.maxPoints)}
          </span>
        </p>
        {facet.heldBy && <p className="text-warning">{HOLD_REASONS[facet.heldBy]}</p>}
        {facet.sources.map(({ kind, text, by }, index) => (
          <p key={index} className="border-l-2 pl-2 text-muted">
            {SOURCE_LABELS[kind]}
            {by && ` by ${by}`}: “{excerpt(text, 240)}”
          </p>
        ))}
      </div>
    </li>
  );
}

/** On a phone the panel is below the form, so the total stays in sight here. */
export function ScoreBar({ score }: { score: number }) {
  return (
    <a
      href="#score"
      className="sticky bottom-0 z-10 -mx-4 block border-t bg-surface px-4 py-2.5 sm:-mx-8 sm:px-8 lg:hidden"
    >
      <Meter
        label="Clarity so far"
        value={score}
        max={100}
        text={`${score} of 100`}
        tone={scoreTone(score)}
      />
    </a>
  );
}
