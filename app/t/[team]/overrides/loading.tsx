import { Page } from '@/components/ui/page';
import { Skeleton, SkeletonRows } from '@/components/ui/skeleton';

export default function Loading() {
  return (
    <Page>
      <Skeleton className="h-7 w-48" />
      <SkeletonRows />
    </Page>
  );
}
