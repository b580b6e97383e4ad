import type { Cue } from '../cues';

export const EDGE_CASES: Record<string, { label: string; cues: Cue[] }> = {
  'edge_cases.empty': {
    label: 'Empty input',
    cues: [
      'empty|blank|whitespace|no results|none|nothing|zero|not found|missing|without a|stops & if|when|given|#edge|#criteria|#errors|#rules|#steps|#tests|#errors',
      'no & exist|exists|found|available|saved|data|items|records & if|when|given|#edge',
      'first launch|first time|first visit|empty state & #edge|#criteria|#rules',
    ],
  },
  'edge_cases.largest': {
    label: 'Largest input',
    cues: [
      'exceed|too large|too long|too many|larger than|longer than|more than|maximum|capped|at most|many|over the & reject|refuse|error|truncate|limit|paginate|page|message|cap|show|display',
      '#edge & very long|very large|extremely|thousands|hundreds|large number|exceed|maximum',
    ],
  },
  'edge_cases.concurrent': {
    label: 'Concurrent use',
    cues: [
      'concurrent|concurrently|simultaneous|simultaneously|same time|same moment|two tabs|two browser tabs|other clients|parallel|race condition|atomic|thread safe|last write|multiple tabs|multiple devices|in quick succession',
    ],
  },
  'edge_cases.network': {
    label: 'A failing network or service',
    cues: [
      'network|connection|offline|backend|server|service|database|api & fail|lost|drop|down|unavailable|unreachable|timeout|times out|interrupted|cannot be reached|without|no network',
      'network error|server error|api error|connection error|request fails & if|when|#edge|#errors|#criteria',
    ],
  },
  'edge_cases.authorization': {
    label: 'The authorization boundary',
    cues: [
      'unauthorized|unauthenticated|not authorized|without permission|another user|other user|403|401|forbidden|not signed|not logged|not own & reject|refuse|denied|deny|return|redirect|error|cannot|see|get|prevent',
      'no & authentication|login & required|needed',
    ],
  },
  'edge_cases.time_zones': {
    label: 'Time zones',
    cues: ['time zone|timezone|utc|local time|daylight saving|iso timestamp'],
  },
  'edge_cases.race': {
    label: 'Race conditions',
    cues: [
      'race|stale|optimistic|lock|last write|first write|version conflict|eventual consistency|atomic|already been|changed since',
    ],
  },
  'edge_cases.integrity': {
    label: 'Data integrity',
    cues: [
      'transaction|atomic|atomically|roll back|rollback|rolled back|all or nothing|foreign key|orphan|no data loss',
    ],
  },
  'edge_cases.retries': {
    label: 'Retries',
    cues: ['retry|retried|backoff|circuit breaker & #number|service|fail|timeout|exponential'],
  },
  'edge_cases.idempotency': {
    label: 'Idempotency',
    cues: [
      'idempotent|idempotency|twice|double click|duplicate|only once|same request|already exists|successive|of the same & !what',
    ],
  },
  'edge_cases.cascade': {
    label: 'Cascading failure',
    cues: ['downstream|other system|cascade|circuit breaker|sync & fail|down|unavailable|queue|delete'],
  },
  'edge_cases.file_size': { label: 'Size limit', cues: ['mb|gb|kb|megabyte|gigabyte|mib & #number'] },
  'edge_cases.harmful_files': {
    label: 'Harmful files',
    cues: ['virus|malware|malicious|executable|mime|magic bytes|content type|disguised|formula injection'],
  },
  'edge_cases.storage': {
    label: 'Storage running out',
    cues: ['storage|disk|quota & full|run out|exceeded|insufficient|fail|unavailable'],
  },
  'edge_cases.rounding': {
    label: 'Rounding',
    cues: ['round|rounding|rounded & cent|decimal|half|nearest|amount|total'],
  },
  'edge_cases.precision': {
    label: 'Precision',
    cues: ['cents|minor units|decimal places|two decimals|integer amount'],
  },
  'edge_cases.refunds': {
    label: 'Refunds',
    cues: ['refund|chargeback|reversal & #number|full|partial|original|only|no'],
  },
  'edge_cases.partial': {
    label: 'Partial completion',
    cues: ['halfway|midway|partial|partially|abandon|incomplete|draft & keep|kept|save|discard|remain|lost'],
  },
  'edge_cases.resuming': { label: 'Resuming', cues: ['resume|continue later|left off|come back'] },
  'edge_cases.expiry': {
    label: 'Expiry',
    cues: ['draft|unfinished|incomplete|abandoned|pending & expire|deleted|removed & #number'],
  },
  'edge_cases.token_expiry': {
    label: 'Token expiry',
    cues: ['session|token|link & expire|expiry|timeout|valid for|lasts'],
  },
  'edge_cases.permission_change': {
    label: 'Permissions changing midway',
    cues: [
      'permission|role|access|rights & revoked|removed|changed & immediately|next request|session|effect',
    ],
  },
  'edge_cases.hijacking': {
    label: 'Hijacking',
    cues: ['hijack|stolen|httponly|csrf|single use|fixation|sign out everywhere|other sessions|all sessions'],
  },
};

export const ALWAYS_EDGE_CASES = ['empty', 'largest', 'concurrent', 'network', 'authorization'].map(
  (name) => `edge_cases.${name}`,
);
