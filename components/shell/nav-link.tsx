'use client';

import { useLinkStatus } from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { Link, useTeamPath } from '@/components/ui/link';

/** Pages are not streamed, since a missing record must be able to answer 404. This shows that one is on its way. */
function Pending() {
  return (
    useLinkStatus().pending && <span aria-hidden className="size-1.5 animate-pulse rounded-full bg-accent" />
  );
}

/** A link that knows when its page, or one under it, is open. */
export function NavLink({ href, children }: { href: string; children: ReactNode }) {
  const path = useTeamPath()(href);
  const isCurrent = `${usePathname()}/`.startsWith(`${path}/`);
  return (
    <Link
      href={href}
      aria-current={isCurrent ? 'page' : undefined}
      className="flex h-9 shrink-0 items-center gap-2.5 rounded-md px-2.5 whitespace-nowrap text-muted -outline-offset-2 hover:bg-subtle hover:text-fg aria-[current]:bg-line/70 aria-[current]:font-medium aria-[current]:text-fg md:h-8"
    >
      {children}
      <Pending />
    </Link>
  );
}
