// Choosing which games the statistics count, or the history lists.
import { VARIANTS, type Variant } from '../../../src-shared/engine/rules';
import { MACHINE_IDS, type MachineId } from '../../../src-shared/machine-ids';
import type { Mode } from '../../../src-shared/mode-ids';
import type { Filter } from '../../../src-shared/profile/statistics';
import { machineById } from '../../machines';
import { MODE_WORDS, VARIANT_NAMES } from '../../model/mode-words';
import type { ChoiceName } from '../choices';
import { picker } from '../page/items';
import type { Item } from '../screen';

const LONGEST_SUMMARY = 30;

const modeName = (mode: Mode): string => MODE_WORDS[mode].name;
const variantName = (variant: Variant): string => VARIANT_NAMES[variant];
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
): Item {
  const nameOrAll = (option: T | undefined): string =>
    option === undefined ? 'All' : nameOf(option);
  return picker(label, [undefined, ...options], current, nameOrAll, pick);
}

export function filterItems(
  filter: Filter,
  modes: readonly Mode[],
  change: (changes: Filter) => void,
): Item[] {
  return [
    allOr('mode', modes, filter.mode, modeName, (mode) => change({ mode })),
    allOr('board', VARIANTS, filter.board, variantName, (board) => change({ board })),
    allOr('machine', MACHINE_IDS, filter.machine, machineName, (machine) => change({ machine })),
    allOr('help', [false, true], filter.assisted, helpName, (assisted) => change({ assisted })),
  ];
}

export const resultFilterItem = (filter: Filter, change: (changes: Filter) => void): Item =>
  allOr('result', [true, false], filter.won, resultName, (won) => change({ won }));

export function filterSummary({ mode, board, machine, assisted, won }: Filter): string {
  const names = [
    mode && modeName(mode),
    board && variantName(board),
    machine && machineName(machine),
    assisted !== undefined && helpName(assisted),
    won !== undefined && resultName(won),
  ].filter((name) => typeof name === 'string');
  // A mode and a variant can share a name.
  const [first = 'All games', ...others] = new Set(names);
  const words = [first, ...others].join(', ');
  return words.length > LONGEST_SUMMARY ? `${first}, and ${others.length} more` : words;
}
