import { isStriking } from '../engine/game';
import { isRuledOut, toggleNote } from '../engine/notes';
import type { Rules } from '../engine/rules';
import type { NoteAction } from './actions';
import { quietly, type Update } from './events';
import { withSession, type Hand } from './hand';
import { noteAt, stepNote, type NoteGrid, type NoteState } from './note-grid';
import { strike } from './striking';

function stateOf(grid: NoteGrid, { symbol, slot }: NoteAction): NoteState {
  if (slot !== undefined) return noteAt(grid, { slot, symbol });
  return isRuledOut(grid.notes, symbol) ? 'struck' : 'open';
}

function isOnGrid({ pegs, symbols }: Rules, { symbol, slot }: NoteAction): boolean {
  return symbol >= 1 && symbol <= symbols && (slot === undefined || (slot >= 0 && slot < pegs));
}

export function takeNote(hand: Hand, action: NoteAction, now: number): Update<Hand> {
  const { session } = hand;
  const { symbol, slot } = action;
  if (!isOnGrid(session.game.rules, action)) return quietly(hand);
  if (isStriking(session.game)) return strike(hand, action, now);
  const grid =
    action.kind === 'step-note'
      ? stepNote(session, action)
      : { notes: toggleNote(session.notes, symbol, slot), certain: session.certain };
  return {
    state: withSession(hand, grid),
    events: [{ kind: 'noted', symbol, slot, state: stateOf(grid, action) }],
  };
}
