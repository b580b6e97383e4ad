import { Section } from '@/components/ui/card';
import { Disclosure } from '@/components/ui/disclosure';
import { Table } from '@/components/ui/table';
import { TierBadge } from '@/components/ui/tier-badge';
import type { Evidence, Mistakes } from '@/lib/core/learning/evidence-schema';
import { plural } from '@/lib/core/text';
import { TIERS } from '@/lib/core/tiers/tier';
import { Examples } from './examples';
import { PatternCard } from './pattern-card';

const SHOWN_AT_ONCE = 20;

function Reasons({
  title,
  about,
  reasons,
}: {
  title: string;
  about: string;
  reasons: Mistakes['peopleReasons'];
}) {
  if (reasons.length === 0) return null;
  return (
    <Table
      label={`${about}: ${title}`}
      rows={reasons}
      columns={[
        { header: title, cell: ({ reason }) => reason },
        { header: 'Tasks', align: 'right', cell: ({ count }) => count },
      ]}
    />
  );
}

function MistakeGroup({ title, note, mistakes }: { title: string; note: string; mistakes: Mistakes }) {
  const earlier = mistakes.examples.slice(SHOWN_AT_ONCE);
  return (
    <Section title={`${title}: ${plural(mistakes.count, 'task')}`} description={note}>
      {mistakes.patterns.map((pattern) => (
        <PatternCard key={`${pattern.kind} ${pattern.term}`} pattern={pattern} />
      ))}
      <div className="grid grid-cols-1 items-start gap-3 empty:hidden lg:grid-cols-2">
        <Reasons
          title="Why the classifier chose its tier"
          about={title}
          reasons={mistakes.classifierReasons}
        />
        <Reasons title="Why people overrode it" about={title} reasons={mistakes.peopleReasons} />
      </div>
      {mistakes.count > 0 && (
        <Examples label={`${title}: the latest`} examples={mistakes.examples.slice(0, SHOWN_AT_ONCE)} />
      )}
      {earlier.length > 0 && (
        <Disclosure summary={plural(earlier.length, 'earlier task')}>
          <Examples label={`${title}: earlier`} examples={earlier} />
        </Disclosure>
      )}
    </Section>
  );
}

export function ReviewMistakes({
  evidence: { tooLoose, tooStrict, regressions, skips },
}: {
  evidence: Evidence;
}) {
  return (
    <div className="flex flex-col gap-8">
      <MistakeGroup
        title="Too loose"
        note="Raised, rated as too little process, or regressed."
        mistakes={tooLoose}
      />
      <MistakeGroup title="Too strict" note="Lowered, or rated as too much process." mistakes={tooStrict} />
      <Section
        title="Regressions and skips"
        description={
          skips.count > 0 &&
          `${skips.regressed} of ${plural(skips.count, 'skipped task')} regressed. Skipped tasks never train the rules.`
        }
      >
        <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-2">
          <Table
            label="Regressions and skips by tier"
            rows={TIERS}
            columns={[
              { header: 'Tier', cell: (tier) => <TierBadge tier={tier} /> },
              { header: 'Regressions', align: 'right', cell: (tier) => regressions[tier] },
              { header: 'Skips', align: 'right', cell: (tier) => skips.byTier[tier] },
            ]}
          />
          <Reasons title="Why people skipped" about="Skips" reasons={skips.reasons} />
        </div>
      </Section>
    </div>
  );
}
