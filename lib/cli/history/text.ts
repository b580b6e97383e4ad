import { FOLLOW_UP_DAYS } from '@/lib/core/history/files';
import { rateOf, SIZE_NAMES, sizeNameOf, SIZE_LABELS } from '@/lib/core/history/rates';
import { levelOf, RISK_LEVELS, worthALook } from '@/lib/core/history/risk';
import { formatRate } from '@/lib/core/metrics/format';
import { capitalize, excerpt, formatCount, percent, plural } from '@/lib/core/text';
import { TIERS } from '@/lib/core/tiers/tier';
import { DAY } from '@/lib/core/time';
import type { HistoryReport, ReportedCommit } from './report';

const RECENT_DAYS = 30;
const LISTED = 5;

const isFixed = ({ fixedBy }: ReportedCommit) => fixedBy.length > 0;
const isReverted = ({ revertedBy }: ReportedCommit) => revertedBy.length > 0;

function table(title: string, groups: [string, ReportedCommit[]][]): string[] {
  const line = (label: string, count: string, fixed: string, reverted: string) =>
    `${label.padEnd(28)}${count.padStart(8)}   ${fixed.padEnd(22)}${reverted}`;
  const rows = groups
    .filter(([, commits]) => commits.length > 0)
    .map(([label, commits]) => {
      const rate = (has: typeof isFixed) => formatRate(rateOf(commits.filter(has).length, commits.length));
      return line(`  ${label}`, formatCount(commits.length), rate(isFixed), rate(isReverted));
    });
  return rows.length > 0 ? ['', line(title, 'changes', 'follow-up fix', 'reverted'), ...rows] : [];
}

function rates(commits: ReportedCommit[]): string[] {
  const settled = commits.filter(({ settled, added }) => settled && added > 0);
  if (settled.length === 0)
    return ['', `No change to code is ${FOLLOW_UP_DAYS} days old, so there are no rates yet.`];
  const byWriter = SIZE_NAMES.flatMap((size): [string, ReportedCommit[]][] => {
    const sized = settled.filter(({ added, byBot }) => sizeNameOf(added) === size && !byBot);
    return [
      [`${SIZE_LABELS[size]}, agents`, sized.filter(({ byAgent }) => byAgent)],
      [`${SIZE_LABELS[size]}, people`, sized.filter(({ byAgent }) => !byAgent)],
    ];
  });
  return [
    ...table(
      'By tier',
      TIERS.map((tier) => [tier, settled.filter((each) => each.tier === tier)]),
    ),
    ...table(
      'By risk at the time',
      RISK_LEVELS.toReversed().map((level) => [
        capitalize(level),
        settled.filter(({ risk }) => levelOf(risk) === level),
      ]),
    ),
    ...(settled.some(({ byAgent }) => byAgent) ? table('By writer', byWriter) : []),
    '',
    `Of changes that added code and have had their ${FOLLOW_UP_DAYS} days, with 95% intervals. A follow-up fix is a hint, not proof.`,
  ];
}

function recent(commits: ReportedCommit[]): string[] {
  const since = Date.parse(commits[0]?.committedAt ?? '') - RECENT_DAYS * DAY;
  const open = commits.filter(
    (each) => Date.parse(each.committedAt) >= since && !isFixed(each) && !isReverted(each),
  );
  const lines = worthALook(open)
    .slice(0, LISTED)
    .flatMap(({ commit, tier, risk, subject, riskReasons, withTests }) => [
      `  ${tier.padEnd(9)}${percent(risk).padStart(4)}  ${commit.slice(0, 7)}  ${excerpt(subject, 70)}`,
      `${' '.repeat(17)}${[...riskReasons, ...(withTests ? [] : ['No test came with it'])].join('. ')}.`,
    ]);
  return lines.length > 0 ? ['', `Worth a look, of the history's last ${RECENT_DAYS} days`, ...lines] : [];
}

export function historyText({ commits, hotspots }: HistoryReport): string {
  if (commits.length === 0) return 'There are no commits yet.';
  const count = (has: typeof isFixed) => formatCount(commits.filter(has).length);
  const hot = hotspots
    .filter(({ fixes }) => fixes > 0)
    .slice(0, LISTED * 2)
    .map(
      ({ path, fixes, changes }) =>
        `  ${formatCount(fixes).padStart(5)} of ${formatCount(changes).padEnd(6)} ${path}`,
    );
  return [
    `${plural(commits.length, 'commit')}: ${count(isFixed)} with a follow-up fix, ${count(isReverted)} reverted, ${count(({ byAgent }) => byAgent)} marked as an agent's.`,
    ...rates(commits),
    ...recent(commits),
    ...(hot.length > 0 ? ['', 'Files with the most fixes, of all their changes', ...hot] : []),
  ].join('\n');
}
