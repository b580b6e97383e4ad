import { Problem } from '../problem';
import { excerpt, listOf } from '../text';
import { limitsOf, middleValue } from './compromises';
import type { Act, Conflict, ConflictOption, Stated } from './conflict';
import { clearanceOf } from './clearance';
import { bindingConstraints } from './constraints';
import { compareStated, effectivePositions, statedOf } from './positions';

const MOST_OPTIONS = 20;

type Proposal = Stated & Pick<ConflictOption, 'origin'>;
export type Wording = Pick<ConflictOption, 'statement' | 'pros' | 'cons'>;

const hasBallot = ({ ballots }: Conflict, { id }: ConflictOption) =>
  ballots.some(({ optionId }) => optionId === id);

/** Brings the options in line with the positions. One that has a ballot stays as it is, whoever still holds it. */
export function refreshOptions(conflict: Conflict): Conflict {
  const same = (a: Stated, b: Stated) => isOneOption(a, b, conflict.question);
  const fixed = conflict.options.filter((option) => option.origin === 'added' || hasBallot(conflict, option));
  const options = [...fixed];
  let { optionCount } = conflict;
  for (const proposal of proposals(conflict)) {
    if (options.some((option) => same(option, proposal))) continue;
    const known = conflict.options.find(
      (option) => same(option, proposal) && !options.some(({ id }) => id === option.id),
    );
    options.push({ id: known?.id ?? `o${++optionCount}`, pros: [], cons: [], addedBy: null, ...proposal });
  }
  options.sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }));
  return { ...conflict, options, optionCount };
}

function isOneOption(a: Stated, b: Stated, question: string): boolean {
  return compareStated(a, b, question) === 'same';
}

function proposals(conflict: Conflict): Proposal[] {
  const limited = bindingConstraints(conflict)
    .map(({ position }) => ({ position, limits: limitsOf(position, conflict.question) }))
    .filter(({ limits }) => limits.length > 0);
  const held = effectivePositions(conflict)
    .filter(
      ({ answerId }) =>
        !limited.some(({ position }) => position.answerId === answerId && !conflict.sameAs[answerId]),
    )
    .map((position): Proposal => ({ origin: 'position', ...statedOf(position) }));
  const limits = limited.flatMap(({ limits }) =>
    limits.map((statement): Proposal => ({ origin: 'compromise', statement })),
  );
  const added = conflict.options.filter(({ origin }) => origin === 'added' && conflict.openedBy);
  const open = [...held, ...limits, ...added].filter((choice) => !isRuledOut(conflict, choice));
  const middle = conflict.kind === 'range' && middleValue(open);
  const isOffered = middle && !isRuledOut({ ...conflict, rulings: [] }, { statement: middle });
  return [...held, ...limits, ...(isOffered ? [{ origin: 'compromise' as const, statement: middle }] : [])];
}

const isRuledOut = (conflict: Conflict, choice: Stated) =>
  clearanceOf(conflict, choice).ruledOutBy.length > 0;

/** Those that can be voted for. Some may yet need a holder's word before they can win. */
export function openOptions(conflict: Conflict): ConflictOption[] {
  return conflict.options.filter((option) => !isRuledOut(conflict, option));
}

export function findOption({ options }: Conflict, id: string): ConflictOption {
  const option = options.find((each) => each.id === id);
  if (option) return option;
  const offered = listOf(
    options.map((each) => each.id),
    'or',
  );
  throw new Problem('invalid', `There is no option "${excerpt(id, 20)}". Choose ${offered}.`);
}

export function requireNotRuledOut(conflict: Conflict, choice: Stated): void {
  const [holder] = clearanceOf(conflict, choice).ruledOutBy;
  if (holder)
    throw new Problem('invalid', `"${excerpt(choice.statement)}" is ruled out by ${holder.name}'s veto.`);
}

export function addOption(conflict: Conflict, wording: Wording, { by }: Act): Conflict {
  if (conflict.options.length >= MOST_OPTIONS) {
    throw new Problem(
      'too_many',
      `A conflict holds at most ${MOST_OPTIONS} options. Call a meeting to narrow them down.`,
    );
  }
  requireNew(conflict, wording);
  const optionCount = conflict.optionCount + 1;
  const option: ConflictOption = { id: `o${optionCount}`, origin: 'added', addedBy: by, ...wording };
  return { ...conflict, optionCount, options: [...conflict.options, option] };
}

/** The edited option gets a new id, so that nobody votes for words that they have not seen. */
export function editOption(conflict: Conflict, id: string, wording: Wording, act: Act): Conflict {
  const option = findOption(conflict, id);
  if (hasBallot(conflict, option)) {
    throw new Problem('conflict', 'This option has a ballot, so it cannot be edited. Add another one.');
  }
  if (option.addedBy?.id !== act.by.id) {
    throw new Problem(
      'forbidden',
      'Only whoever added an option can edit it. Change your answer, or add another option.',
    );
  }
  return addOption(
    { ...conflict, options: conflict.options.filter((other) => other !== option) },
    wording,
    act,
  );
}

function requireNew(conflict: Conflict, wording: Wording): void {
  requireNotRuledOut(conflict, wording);
  const twin = conflict.options.find((other) => isOneOption(other, wording, conflict.question));
  if (twin) throw new Problem('conflict', `That is already an option: "${excerpt(twin.statement)}".`);
}
