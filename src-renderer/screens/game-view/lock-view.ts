// What the locks change of a board's view.
import {
  fibOn,
  isPlaying,
  revealedCode,
  rowsOf,
  type Board,
} from '../../../src-shared/engine/board';
import { changedSlots } from '../../../src-shared/engine/code';
import {
  limitsReach,
  lockOf,
  mayFib,
  showsNear,
  showsOrder,
} from '../../../src-shared/engine/locks';
import type { Rules } from '../../../src-shared/engine/rules';
import { range } from '../../../src-shared/numbers';
import type { SavedGame } from '../../../src-shared/play/saved-game';
import { plural } from '../../../src-shared/words';
import type { EntryView, FibView, LegendEntry } from '../../model/board-view';

export function legendOf(rules: Rules): LegendEntry[] {
  const exact: LegendEntry = { sign: 'exact', meaning: ['right symbol', 'right slot'] };
  if (showsOrder(rules))
    return [
      exact,
      { sign: 'higher', meaning: ['a higher number'] },
      { sign: 'lower', meaning: ['a lower number'] },
    ];
  return [
    exact,
    showsNear(rules)
      ? { sign: 'near', meaning: ['right symbol', 'wrong slot'] }
      : { sign: 'none', meaning: ['wrong slot', 'or not there'] },
  ];
}

export const fibView = ({ game: { board }, flagged }: SavedGame): FibView | null =>
  mayFib(board.rules) ? { flagged, exposed: isPlaying(board) ? null : fibOn(board) } : null;

/** Which row lied. Empty until the board is over, where none could have, and where no code was sought. */
export function fibWords(board: Board, flagged: number | null = null): string {
  if (isPlaying(board) || !mayFib(board.rules) || !revealedCode(board)) return '';
  const fib = fibOn(board);
  if (!fib) return 'No row lied.';
  return fib.rowIndex === flagged
    ? `You caught row ${fib.rowIndex + 1}!`
    : `Row ${fib.rowIndex + 1} lied.`;
}

/** The slots that the row being built has changed, and how many it may. Null where there is no such limit. */
function changesIn({
  game: { board },
  draft,
}: SavedGame): { slots: number[]; most: number } | null {
  const { rules } = board;
  const before = limitsReach(rules) && isPlaying(board) && rowsOf(board).at(-1)?.guess;
  if (!before) return null;
  const most = range(rules.pegs).findLast((count) => lockOf(rules).rowsToReach(count) === 1) ?? 0;
  return { slots: changedSlots(before, draft.slots), most };
}

export function changesView(saved: SavedGame): Pick<EntryView, 'changed' | 'hasTooManyChanges'> {
  const { slots = [], most = 0 } = changesIn(saved) ?? {};
  return { changed: slots, hasTooManyChanges: slots.length > most };
}

export function changesStanding(saved: SavedGame): string[] {
  const changes = changesIn(saved);
  if (!changes) return [];
  const left = changes.most - changes.slots.length;
  return [
    left < 0 ? `${plural(-left, 'change')} too many` : `${left} of ${changes.most} changes left`,
  ];
}
