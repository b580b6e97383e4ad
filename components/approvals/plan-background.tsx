import { Card, Section } from '@/components/ui/card';
import { Definition, Definitions } from '@/components/ui/definitions';
import { List, ListRow } from '@/components/ui/list';
import type { PlanView } from '@/lib/contracts/approvals/fields';
import { ARCHITECTURE_PARTS } from '@/lib/core/approvals/vocabulary';

/** What the author's three phases left behind. */
export function PlanBackground({
  plan: { architecture, specialists, disagreements, decisions },
}: {
  plan: PlanView;
}) {
  return (
    <>
      {decisions.map(({ title, rationale, alternatives, risk, deferred }, index) => (
        <Card
          key={index}
          title={`${deferred ? 'Deferred decision' : 'Decision'}: ${title}`}
          className="whitespace-pre-wrap"
        >
          <Definitions>
            <Definition term="Rationale">{rationale}</Definition>
            <Definition term="Rejected">
              {alternatives.map(({ option, whyNot }) => `${option}: ${whyNot}`).join('\n')}
            </Definition>
            <Definition term="Risks">{risk}</Definition>
          </Definitions>
        </Card>
      ))}
      {architecture && (
        <Section title="Architecture note" className="whitespace-pre-wrap">
          <Definitions>
            {ARCHITECTURE_PARTS.map(({ part, label }) => (
              <Definition key={part} term={label}>
                {architecture[part]}
              </Definition>
            ))}
          </Definitions>
        </Section>
      )}
      {specialists.length > 0 && (
        <Section title="Specialists">
          <List label="Specialists">
            {specialists.map(({ name, memberId, note }) => (
              <ListRow key={memberId ?? name} title={name} trailing={!memberId && 'Agent'}>
                <p className={note ? 'whitespace-pre-wrap' : 'text-muted'}>{note ?? 'No note.'}</p>
              </ListRow>
            ))}
          </List>
        </Section>
      )}
      {disagreements.map(({ about, positions, resolution }, index) => (
        <Card key={index} title={`Disagreement: ${about}`} className="whitespace-pre-wrap">
          <div className="grid grid-cols-1 gap-3 sm:grid-cols-2">
            {positions.map(({ who, view }, at) => (
              <p key={at}>
                <span className="font-medium">{who}:</span> {view}
              </p>
            ))}
          </div>
          <p>
            <span className="font-medium">Resolution:</span> {resolution}
          </p>
        </Card>
      ))}
    </>
  );
}
