// Choosing which games the statistics count, or the history lists.
import { VARIANTS, type Variant } from '../../../src-shared/engine/rules';
import type { Catalogue } from '../../../src-shared/languages/catalogue';
import { LOCK_IDS, type LockId } from '../../../src-shared/lock-ids';
import { MACHINE_IDS, type MachineId } from '../../../src-shared/machine-ids';
import type { Mode } from '../../../src-shared/mode-ids';
import type { Filter } from '../../../src-shared/profile/statistics';
import { machineById } from '../../machines';
import { say } from '../../model/say';
import { picker } from '../page/items';
import type { Item } from '../screen';

const LONGEST_SUMMARY = 30;

const modeName = (mode: Mode): string => say.modes.byId[mode].name;
const variantName = (variant: Variant): string => say.modes.variants[variant];
const lockName = (lock: LockId | 'none'): string =>
  lock === 'none' ? say.records.filter.noLock : say.locks[lock].name;
const machineName = (id: MachineId): string => machineById(id).name;
const helpName = (assisted: boolean): string =>
  assisted ? say.records.filter.assisted : say.records.filter.unaided;
const resultName = (won: boolean): string =>
  won ? say.records.filter.won : say.records.filter.notWon;

/** A picker whose first option, undefined, matches every game. */
function allOr<T>(
  id: keyof Catalogue['records']['filter']['any'],
  options: readonly T[],
  current: T | undefined,
  nameOf: (option: T) => string,
  pick: (option: T | undefined) => void,
  all = say.records.filter.any[id],
): Item {
  const nameOrAll = (option: T | undefined): string =>
    option === undefined ? all : nameOf(option);
  return picker(id, [undefined, ...options], current, nameOrAll, pick);
}

/** The games that a page has to choose from. */
export interface Scope {
  readonly modes: readonly Mode[];
  /** Whether it takes only the main modes while none is chosen. */
  readonly prefersMainModes: boolean;
}

const usualModesOf = ({ prefersMainModes }: Scope): string | undefined =>
  prefersMainModes ? say.records.filter.mainModes : undefined;

export function filterItems(
  filter: Filter,
  scope: Scope,
  change: (changes: Filter) => void,
): Item[] {
  return [
    allOr(
      'mode',
      scope.modes,
      filter.mode,
      modeName,
      (mode) => change({ mode }),
      usualModesOf(scope),
    ),
    allOr('board', VARIANTS, filter.board, variantName, (board) => change({ board })),
    allOr('lock', ['none', ...LOCK_IDS], filter.lock, lockName, (lock) => change({ lock })),
    allOr('machine', MACHINE_IDS, filter.machine, machineName, (machine) => change({ machine })),
    allOr('help', [false, true], filter.assisted, helpName, (assisted) => change({ assisted })),
  ];
}

export const resultFilterItem = (filter: Filter, change: (changes: Filter) => void): Item =>
  allOr('result', [true, false], filter.won, resultName, (won) => change({ won }));

export function filterSummary(
  { mode, board, lock, machine, assisted, won }: Filter,
  scope: Scope,
): string {
  const names = [
    mode ? say.records.filter.mode({ name: modeName(mode) }) : usualModesOf(scope),
    board && say.records.filter.board({ name: variantName(board) }),
    lock && lockName(lock),
    machine && machineName(machine),
    assisted !== undefined && helpName(assisted),
    won !== undefined && resultName(won),
  ].filter((name) => typeof name === 'string');
  const [first = say.records.filter.allGames, ...others] = names;
  const words = [first, ...others].join(', ');
  return words.length > LONGEST_SUMMARY
    ? say.records.filter.andMore({ name: first, count: others.length })
    : words;
}
