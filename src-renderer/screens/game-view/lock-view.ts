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
import type { EntryView, FibView, LegendEntry } from '../../model/board-view';
import { say } from '../../model/say';

export function legendOf(rules: Rules): LegendEntry[] {
  const signs: LegendEntry['sign'][] = showsOrder(rules)
    ? ['exact', 'higher', 'lower']
    : ['exact', showsNear(rules) ? 'near' : 'none'];
  return signs.map((sign) => ({ sign, meaning: say.board.legend[sign] }));
}

export const fibView = ({ game: { board }, flagged }: SavedGame): FibView | null =>
  mayFib(board.rules) ? { flagged, exposed: isPlaying(board) ? null : fibOn(board) } : null;

/** Which row lied. Empty until the board is over, where none could have, and where no code was sought. */
export function fibWords(board: Board, flagged: number | null = null): string {
  if (isPlaying(board) || !mayFib(board.rules) || !revealedCode(board)) return '';
  const fib = fibOn(board);
  if (!fib) return say.results.fib.none;
  return fib.rowIndex === flagged
    ? say.results.fib.caught({ row: fib.rowIndex + 1 })
    : say.results.fib.missed({ row: fib.rowIndex + 1 });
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
    left < 0
      ? say.board.changesTooMany({ count: -left })
      : say.board.changesLeft({ count: left, most: changes.most }),
  ];
}
