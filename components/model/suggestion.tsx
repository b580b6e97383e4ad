import type { ReactNode } from 'react';
import { Toolbar } from '@/components/ui/page';

export function Suggestion({
  title,
  actions,
  children,
}: {
  title: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}) {
  return (
    <li className="space-y-1.5 px-3 py-2.5">
      <p className="font-medium">{title}</p>
      {children && <div className="space-y-0.5 text-muted">{children}</div>}
      {actions && <Toolbar>{actions}</Toolbar>}
    </li>
  );
}
