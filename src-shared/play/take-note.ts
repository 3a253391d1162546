import { isPlaying, rowsOf, withMove } from '../engine/board';
import { symbolsOf } from '../engine/code';
import { isRuledOut, toggleNote } from '../engine/notes';
import type { Rules } from '../engine/rules';
import { range } from '../numbers';
import { isOpen } from '../reasoning/facts';
import { trueFacts } from '../reasoning/truth';
import type { NoteAction } from './actions';
import { withBoard, withSaved, type ActiveGame } from './active-game';
import { quietly, type Update } from './events';
import { noteAt, stepNote, type NoteCell, type NoteGrid, type NoteState } from './note-grid';
import { isStriking } from './purpose';
import type { SavedGame } from './saved-game';
import { turnDown } from './wrong-answer';

/** The cells that the rows rule out, and the notes do not. */
export function cellsToStrike(saved: SavedGame): NoteCell[] {
  const { rules } = saved.game.board;
  const truth = trueFacts(rules, rowsOf(saved.game.board));
  return symbolsOf(rules)
    .flatMap((symbol) => range(rules.pegs).map((slot) => ({ symbol, slot })))
    .filter((cell) => !isOpen(truth, cell.symbol, cell.slot) && noteAt(saved, cell) !== 'struck');
}

/** On a board that is won by striking, each strike is judged at once. One that stands is right, so it is never taken back. */
function strike(active: ActiveGame, { symbol, slot }: NoteAction, now: number): Update<ActiveGame> {
  const { saved } = active;
  const slots = (slot === undefined ? range(saved.game.board.rules.pegs) : [slot]).filter(
    (each) => noteAt(saved, { symbol, slot: each }) !== 'struck',
  );
  if (slots.length === 0) return quietly(active);
  const wanted = cellsToStrike(saved).filter((cell) => cell.symbol === symbol);
  if (!slots.every((each) => wanted.some((cell) => cell.slot === each)))
    return turnDown(active, { kind: 'strike', symbol, slot }, now);
  const notes = slots.reduce((struck, each) => toggleNote(struck, symbol, each), saved.notes);
  return {
    state: withSaved(active, { notes }),
    events: [{ kind: 'noted', symbol, slot, state: 'struck' }],
  };
}

/** A hint can make the last strike too, so this follows every change. */
export function wonIfAllStruck(update: Update<ActiveGame>, now: number): Update<ActiveGame> {
  const { saved } = update.state;
  const isUnderWay = isStriking(saved.game.board) && isPlaying(saved.game.board);
  if (!isUnderWay || cellsToStrike(saved).length > 0) return update;
  const state = {
    ...withBoard(update.state, withMove(saved.game.board, { kind: 'struck' })),
    movedAt: now,
  };
  return { state, events: [...update.events, { kind: 'all-struck', game: state.saved.game }] };
}

function stateOf(grid: NoteGrid, { symbol, slot }: NoteAction): NoteState {
  if (slot !== undefined) return noteAt(grid, { slot, symbol });
  return isRuledOut(grid.notes, symbol) ? 'struck' : 'open';
}

function isOnGrid({ pegs, symbols }: Rules, { symbol, slot }: NoteAction): boolean {
  return symbol >= 1 && symbol <= symbols && (slot === undefined || (slot >= 0 && slot < pegs));
}

export function takeNote(active: ActiveGame, action: NoteAction, now: number): Update<ActiveGame> {
  const { saved } = active;
  const { symbol, slot } = action;
  if (!isOnGrid(saved.game.board.rules, action)) return quietly(active);
  if (isStriking(saved.game.board)) return strike(active, action, now);
  const grid =
    action.kind === 'step-note'
      ? stepNote(saved, action)
      : { notes: toggleNote(saved.notes, symbol, slot), certain: saved.certain };
  return {
    state: withSaved(active, grid),
    events: [{ kind: 'noted', symbol, slot, state: stateOf(grid, action) }],
  };
}
