import { getTableColumns, sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { guests } from '@/db/schema';
import { TEAM_TABLES } from '@/db/team-tables';
import { isReadOnly, routeOf } from '@/lib/contracts/contract';
import { exportTeam } from '@/lib/contracts/teams/teams';
import { ROLES } from '@/lib/core/people';
import { Problem } from '@/lib/core/problem';
import { capitalize, listOf } from '@/lib/core/text';
import { ensureDemoTeam } from '@/lib/demo';
import { issueGuestLink } from '@/lib/platform/guests';
import { newRow } from '@/lib/platform/records';
import { newInstallation } from '@/test/installation';
import { sampleInput } from '@/test/sample-input';
import { OPERATIONS } from './areas';

const CONTRACTS = [...OPERATIONS.values()].map(({ contract }) => contract);

const NOT_PEOPLE = { guest: 'guest links', report: 'report tokens', agent: 'agent tokens' };

const outcomeOf = (call, contract, input) =>
  call(contract, input).then(
    (value) => ({ status: 200, value }),
    (error) => ({ status: Problem.is(error) ? error.status : 500, value: error.message }),
  );

function guestOf(site, storyId, team = 'acme') {
  const { url } = site.within((context) => {
    const { id } = context.db
      .insert(guests)
      .values({ ...newRow(context), storyId, name: 'Guest' })
      .returning()
      .get();
    return issueGuestLink(context, id, null);
  }, team);
  return site.guest(url);
}

/** Who gets as far as having their input read. No handler runs, because the input is no object. */
async function admissions() {
  const site = newInstallation();
  const administrator = site.member('observer', 'Administrator');
  const owner = site.member('owner');
  const callers = {
    nobody: site.anonymous,
    guest: guestOf(site, 'S-1'),
    report: owner.reporter,
    agent: owner.agent,
    ...Object.fromEntries(ROLES.toReversed().map((role) => [role, site.member(role, `A ${role}`).call])),
    administrator: administrator.call,
  };
  const admitted = new Map();
  for (const contract of CONTRACTS) {
    admitted.set(contract, []);
    for (const [name, call] of Object.entries(callers)) {
      const { status } = await outcomeOf(call, contract, null);
      if (status === 422) admitted.get(contract).push(name);
      else expect(status, `${name} calling ${contract.name}`).toBe(name === 'nobody' ? 401 : 403);
    }
  }
  return admitted;
}

test('every operation admits exactly the callers that the manual lists', async () => {
  const routesByCallers = new Map();
  for (const [{ route }, names] of await admissions()) {
    const [others, people] = [true, false].map((wanted) =>
      names.filter((name) => name in NOT_PEOPLE === wanted),
    );
    const callers = names.includes('nobody')
      ? 'anyone'
      : listOf([people[0], ...others.map((name) => NOT_PEOPLE[name])]);
    routesByCallers.set(callers, [...(routesByCallers.get(callers) ?? []), route]);
  }
  const rank = ([callers]) =>
    ['anyone', ...ROLES.toReversed(), 'administrator'].findIndex((least) => callers.startsWith(least));
  const byPath = (a, b) => a.split(' ')[1].localeCompare(b.split(' ')[1], 'en') || a.localeCompare(b, 'en');
  const page = [
    '# Permissions',
    'Who may call each route under `/api/v1`, and so use the screen, command or MCP tool built on it. A role includes the roles above it, and a token never exceeds its member. Handlers narrow this further: only its requester confirms a story, and only those asked may vote.',
    'The access test observes this page by calling every operation as every caller, and fails when they differ. After an intended change, run `npx vitest run access -u`.',
    ...[...routesByCallers]
      .sort((a, b) => rank(a) - rank(b) || a[0].localeCompare(b[0], 'en'))
      .map(
        ([callers, routes]) =>
          `## ${capitalize(callers)}\n\n\`\`\`\n${routes.sort(byPath).join('\n')}\n\`\`\``,
      ),
  ];
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot('../../docs/permissions.md');
});

test('an agent never votes, confirms, approves or changes rules, and an observer changes no work', async () => {
  const admitted = [...(await admissions())];
  const changesBy = (name) =>
    admitted
      .filter(([contract, names]) => names.includes(name) && !isReadOnly(contract))
      .map(([{ route }]) => route);

  const reserved =
    /votes|\/confirmation$|\/decision$|\/approve$|\/ruling$|\/rules|\/apply$|\/settings|\/tokens|\/members/;
  for (const name of ['agent', 'report'])
    expect(changesBy(name).filter((route) => reserved.test(route))).toEqual([]);
  expect(
    changesBy('observer').filter((route) => /\/(?:tasks|stories|questions|conflicts|plans)/.test(route)),
  ).toEqual([]);
});

test("no operation shows or changes another team's records, or to a guest another story's", async () => {
  const site = newInstallation();
  await ensureDemoTeam(site.app);
  const insider = site.member('owner', 'Insider', 'sample');
  const outsiders = {
    'another team': site.member('owner', 'Outsider').call,
    'a guest': guestOf(site, 'S-0', 'sample'),
  };
  const dump = async () => [...(await insider.call(exportTeam, {})).content].join('');
  const before = await dump();
  const ids = TEAM_TABLES.filter((table) => 'id' in getTableColumns(table)).flatMap((table) =>
    site.app.db.values(sql`select id from ${table} where team_id = 'TEAM-1' order by rowid limit 1`).flat(),
  );
  expect(ids).toEqual(expect.arrayContaining(['T-1', 'S-1', 'C-1', 'M-1']));

  const faults = [];
  for (const [who, call] of Object.entries(outsiders)) {
    for (const contract of CONTRACTS.filter(
      ({ access }) => typeof access === 'object' && (access.guest || who !== 'a guest'),
    )) {
      const namesRecord = routeOf(contract).path.includes('{id}');
      const takesIds = JSON.stringify(sampleInput(contract, 'AN-ID')).includes('AN-ID');
      for (const id of takesIds ? ids : ['none']) {
        const { status, value } = await outcomeOf(call, contract, sampleInput(contract, id));
        const leaks =
          who === 'another team' && /Olive Owner|Contributor|sample\.invalid/.test(JSON.stringify(value));
        if (!leaks && status < 500 && (status === 404 || !namesRecord)) continue;
        faults.push(
          `${who}: ${contract.route} with ${id} gave ${status} ${JSON.stringify(value).slice(0, 200)}`,
        );
        break;
      }
    }
  }
  expect(faults).toEqual([]);
  expect((await dump()) === before).toBe(true);
}, 240_000);
