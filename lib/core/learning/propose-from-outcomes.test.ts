import { expect, test } from 'vitest';
import { seededRandom } from '../random';
import { classify } from '../tiers/classify';
import { DEFAULT_RULES } from '../tiers/rule-set';
import { applyChanges } from './change';
import { propose } from './propose';

function history(isTroubled, riskOf = () => 0.1) {
  return Array.from({ length: 400 }, (_, index) => {
    const folder = `src/part${index % 20}`;
    const change = {
      id: `T-${index}`,
      text: 'Extend the list',
      paths: [`${folder}/list.go`],
      lines: 60,
      rightTier: null,
    };
    return { ...change, folders: [folder], risk: riskOf(index), troubled: isTroubled(index) };
  });
}
const changesFrom = (outcomes, tasks = []) =>
  propose({ rules: DEFAULT_RULES, classify, tasks, outcomes }).map(({ change }) => change);
const hotFolder = history((index) => index % 20 === 3 || index % 13 === 0);

test('a folder whose changes keep needing fixes is proposed, with no rating at all', () => {
  expect(changesFrom(hotFolder)).toEqual([{ kind: 'add_critical_path', glob: '/src/part3/**' }]);
});

test('but not against what people rated', () => {
  const rated = [3, 23].map((index) => ({ ...hotFolder[index], rightTier: 'STANDARD' }));
  expect(changesFrom(hotFolder, rated)).toEqual([]);
});

test('risk raises a tier only once a rule says so', () => {
  const outcomes = history(
    (index) => index < 15 || index % 13 === 0,
    (index) => (index < 18 ? 0.7 : 0.1),
  );
  const changes = changesFrom(outcomes);
  expect(changes).toEqual([{ kind: 'set_risk_threshold', riskThreshold: 0.11 }]);
  expect(classify(outcomes[0]).tier).toBe('STANDARD');
  expect(classify(outcomes[0], applyChanges(DEFAULT_RULES, changes))).toMatchObject({
    tier: 'STRICT',
    decidedBy: 'risk',
  });
});

test('trouble that falls at random proposes nothing', () => {
  const random = seededRandom(2);
  expect(
    changesFrom(
      history(
        () => random() < 0.1,
        () => 0.05 + random() / 10,
      ),
    ),
  ).toEqual([]);
});
