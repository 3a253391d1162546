import { isStriking } from '../engine/game';
import { isRuledOut, toggleNote } from '../engine/notes';
import type { Rules } from '../engine/rules';
import type { NoteAction } from './actions';
import { withSaved, type ActiveGame } from './active-game';
import { quietly, type Update } from './events';
import { noteAt, stepNote, type NoteGrid, type NoteState } from './note-grid';
import { strike } from './striking';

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
  if (!isOnGrid(saved.game.rules, action)) return quietly(active);
  if (isStriking(saved.game)) return strike(active, action, now);
  const grid =
    action.kind === 'step-note'
      ? stepNote(saved, action)
      : { notes: toggleNote(saved.notes, symbol, slot), certain: saved.certain };
  return {
    state: withSaved(active, grid),
    events: [{ kind: 'noted', symbol, slot, state: stateOf(grid, action) }],
  };
}
