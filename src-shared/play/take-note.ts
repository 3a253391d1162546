import { isRuledOut } from '../engine/notes';
import type { NoteAction } from './actions';
import { quietly, type PlayEvent, type Update } from './events';
import { withSession, type Hand } from './hand';
import { noteAt, stepNote, toggleStrike } from './note-grid';

export function takeNote(hand: Hand, action: NoteAction): Update<Hand> {
  const { session } = hand;
  const { symbol, slot = 0 } = action;
  const { pegs, symbols } = session.game.rules;
  if (symbol < 1 || symbol > symbols || slot < 0 || slot >= pegs) return quietly(hand);
  const grid =
    action.kind === 'step-note'
      ? stepNote(session, action)
      : toggleStrike(session, symbol, action.slot);
  const state = noteAt(grid, { slot, symbol });
  // A certain symbol elsewhere in the slot hides whether this one is struck for its own sake.
  const wholeState = isRuledOut(grid.notes, symbol) ? 'struck' : 'open';
  const noted: PlayEvent = {
    kind: 'noted',
    symbol,
    slot: action.slot,
    state: action.slot === undefined ? wholeState : state,
  };
  return { state: withSession(hand, grid), events: [noted] };
}
