// Choosing which games the statistics count, or the history lists.
import { VARIANTS, type Variant } from '../../../src-shared/engine/rules';
import { LOCK_IDS, type LockId } from '../../../src-shared/lock-ids';
import { MACHINE_IDS, type MachineId } from '../../../src-shared/machine-ids';
import type { Mode } from '../../../src-shared/mode-ids';
import type { Filter } from '../../../src-shared/profile/statistics';
import { machineById } from '../../machines';
import { say } from '../../model/say';
import type { ChoiceName } from '../choices';
import { picker } from '../page/items';
import type { Item } from '../screen';

const LONGEST_SUMMARY = 30;

const modeName = (mode: Mode): string => say.modes.byId[mode].name;
const variantName = (variant: Variant): string => say.modes.variants[variant];
const lockName = (lock: LockId | 'none'): string =>
  lock === 'none' ? 'No lock' : say.locks[lock].name;
const machineName = (id: MachineId): string => machineById(id).name;
const helpName = (assisted: boolean): string => (assisted ? 'Assisted' : 'Unaided');
/** A duel may be drawn. */
const resultName = (won: boolean): string => (won ? 'Won' : 'Not won');

/** A picker whose first option, undefined, matches every game. */
function allOr<T>(
  label: ChoiceName,
  options: readonly T[],
  current: T | undefined,
  nameOf: (option: T) => string,
  pick: (option: T | undefined) => void,
  all = 'All',
): Item {
  const nameOrAll = (option: T | undefined): string =>
    option === undefined ? all : nameOf(option);
  return picker(label, [undefined, ...options], current, nameOrAll, pick);
}

/** The games that a page has to choose from. */
export interface Scope {
  readonly modes: readonly Mode[];
  /** What it calls those that it takes when no mode is chosen, unless that is all of them. */
  readonly usualModes?: string;
}

export function filterItems(
  filter: Filter,
  { modes, usualModes }: Scope,
  change: (changes: Filter) => void,
): Item[] {
  return [
    allOr('mode', modes, filter.mode, modeName, (mode) => change({ mode }), usualModes),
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
  { usualModes }: Scope,
): string {
  const names = [
    // A mode and a board can share a name.
    mode ? `${modeName(mode)} mode` : usualModes,
    board && `${variantName(board)} board`,
    lock && lockName(lock),
    machine && machineName(machine),
    assisted !== undefined && helpName(assisted),
    won !== undefined && resultName(won),
  ].filter((name) => typeof name === 'string');
  const [first = 'All games', ...others] = names;
  const words = [first, ...others].join(', ');
  return words.length > LONGEST_SUMMARY ? `${first}, and ${others.length} more` : words;
}
