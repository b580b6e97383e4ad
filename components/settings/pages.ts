import type { Role } from '@/lib/core/people';

/** The settings pages in the order of their menu, each with the least role that sees it. */
const SETTINGS_PAGES: { label: string; href: string; role: Role }[] = [
  { label: 'Team', href: '/settings/team', role: 'observer' },
  { label: 'Members', href: '/settings/members', role: 'observer' },
  { label: 'Rules', href: '/settings/rules', role: 'observer' },
  { label: 'Tasks', href: '/settings/tasks', role: 'observer' },
  { label: 'Stories', href: '/settings/stories', role: 'observer' },
  { label: 'Votes', href: '/settings/conflicts', role: 'observer' },
  { label: 'Plans', href: '/settings/approvals', role: 'observer' },
  { label: 'Connections', href: '/settings/connections', role: 'observer' },
  { label: 'Model', href: '/settings/model', role: 'observer' },
  { label: 'Tokens', href: '/settings/tokens', role: 'observer' },
  { label: 'Notifications', href: '/settings/notifications', role: 'observer' },
  { label: 'Audit trail', href: '/settings/audit', role: 'observer' },
  { label: 'Account', href: '/settings/account', role: 'observer' },
];

export function settingsPagesFor(can: (role: Role) => boolean) {
  return SETTINGS_PAGES.filter((page) => can(page.role));
}
