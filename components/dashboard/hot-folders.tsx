import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/card';
import { List, ListRow } from '@/components/ui/list';
import { toast, toastError } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import { useRead, useViewer } from '@/lib/client/reads';
import { getRules, saveRules } from '@/lib/contracts/learning/rules';
import type { ChangesOverview } from '@/lib/contracts/overview';
import { plural } from '@/lib/core/text';
import { RecordsLink } from './records-link';

type HotFolder = ChangesOverview['hotFolders'][number];

function MakeCritical({ folder, glob, fixes }: HotFolder) {
  const { data: rules } = useRead(getRules, {});
  const save = useCommand(saveRules);

  function publish() {
    if (!rules) return;
    const note = `${folder} needed ${plural(fixes.part, 'fix', 'fixes')} in 90 days.`;
    const onSuccess = ({ version }: { version: number }) =>
      toast.success(
        `Changes under ${folder} are STRICT from now on. Rule set ${version} can be rolled back under Calibration.`,
      );
    // Not `mutate`: its callbacks are dropped once the refresh has taken this button away.
    save
      .mutateAsync({ rules: { ...rules, criticalPaths: [...rules.criticalPaths, glob] }, note })
      .then(onSuccess, toastError);
  }

  return (
    <Button
      size="sm"
      aria-label={`Make critical: ${folder}`}
      disabled={!rules}
      pending={save.isPending}
      onClick={publish}
    >
      Make critical
    </Button>
  );
}

export function HotFolders({ folders }: { folders: HotFolder[] }) {
  const isOwner = useViewer().can('owner');
  return (
    <Section
      title="Hot folders"
      description="Most fixes in 90 days. Any change under a critical path is STRICT."
    >
      <List label="Hot folders">
        {folders.map((hot) => (
          <ListRow
            key={`${hot.repository} ${hot.folder}`}
            className="py-2"
            title={<span className="font-mono text-xs">{hot.folder}</span>}
            description={
              <>
                <RecordsLink query={{ ...hot.fixes.query, show: 'part' }}>
                  {plural(hot.fixes.part, 'fix', 'fixes')}
                </RecordsLink>{' '}
                of {plural(hot.fixes.sample, 'change')}
                {hot.repository && ` · ${hot.repository}`}
              </>
            }
            trailing={hot.isCritical ? <Badge>Critical path</Badge> : isOwner && <MakeCritical {...hot} />}
          />
        ))}
      </List>
    </Section>
  );
}
