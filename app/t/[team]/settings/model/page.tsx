import { ModelSettings } from '@/components/model/model-settings';
import { Prefetched, read } from '@/lib/actions/prefetch';
import { getModel } from '@/lib/contracts/model/connection';

export const metadata = { title: 'Model' };

export default function ModelSettingsPage() {
  return (
    <Prefetched queries={[read(getModel, {})]}>
      <ModelSettings />
    </Prefetched>
  );
}
