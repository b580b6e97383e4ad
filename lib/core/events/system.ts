export interface SystemEvents {
  'alert.raised': { kind: string; severity: string };
  'alert.cleared': { kind: string };
  'backup.completed': null;
  'breaker.opened': null;
  'breaker.closed': null;
  'breaker.fallback': { call: string } | null;
}
