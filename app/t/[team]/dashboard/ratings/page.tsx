import { redirect } from 'next/navigation';
import { queryString, type Query } from '@/components/ui/url-filters';

/** The address that the ratings had before every figure got its list. */
export default async function RatingsPage(props: {
  params: Promise<{ team: string }>;
  searchParams: Promise<Query>;
}) {
  const query = queryString({ ...(await props.searchParams), figure: 'accuracy' });
  redirect(`/t/${(await props.params).team}/dashboard/records${query}`);
}
