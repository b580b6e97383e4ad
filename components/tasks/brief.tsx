import { Definition, Definitions } from '@/components/ui/definitions';
import { regressionText } from '@/lib/core/tasks/regressions';
import { capitalize } from '@/lib/core/text';
import type { Brief } from '@/lib/core/tiers/brief/brief';
import { STAGES } from '@/lib/core/tiers/brief/procedure';
import { batchLines, concurrencyText, verificationText } from '@/lib/core/tiers/brief/text';

export function BriefDetails({ brief }: { brief: Brief }) {
  const { steps, tools, helperServers } = brief;
  return (
    <Definitions>
      <Definition term="Strategy">{capitalize(brief.strategy)}</Definition>
      <Definition term="Route">{capitalize(verificationText(brief))}</Definition>
      {STAGES.map((stage) => (
        <Definition key={stage} term={capitalize(stage)}>
          {steps[stage].join(' ')}
        </Definition>
      ))}
      <Definition term="Tools required">{tools.required.join(', ')}</Definition>
      <Definition term="Tools allowed">{tools.allowed.join(', ')}</Definition>
      <Definition term="Tools ruled out">{tools.ruledOut.join(', ')}</Definition>
      <Definition term="Personas">{brief.personas.join(', ')}</Definition>
      <Definition term="Helper servers">
        {helperServers.map(({ name, purpose }) => `${name} (${purpose})`).join(', ')}
      </Definition>
      <Definition term="At once">{concurrencyText(brief)}</Definition>
      <Definition term="Batches">{batchLines(brief).join(' ')}</Definition>
      <Definition term="Earlier regressions">{brief.regressions.map(regressionText).join(' ')}</Definition>
    </Definitions>
  );
}
