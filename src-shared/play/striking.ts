// A level that is answered in the notes. Each strike is judged at once, and the last one wins.
import { symbolsOf } from '../engine/code';
import { isStriking, rowsOf, statusOf } from '../engine/game';
import { toggleNote } from '../engine/notes';
import { range } from '../numbers';
import { isOpen } from '../reasoning/facts';
import { trueFacts } from '../reasoning/truth';
import type { NoteAction } from './actions';
import { withSaved, type ActiveGame } from './active-game';
import { quietly, type Update } from './events';
import { noteAt, type NoteCell } from './note-grid';
import type { SavedGame } from './saved-game';
import { turnDown } from './wrong-answer';

/** The cells that the rows rule out, and the notes do not. */
export function cellsToStrike(saved: SavedGame): NoteCell[] {
  const { rules } = saved.game;
  const truth = trueFacts(rules, rowsOf(saved.game));
  return symbolsOf(rules)
    .flatMap((symbol) => range(rules.pegs).map((slot) => ({ symbol, slot })))
    .filter((cell) => !isOpen(truth, cell.symbol, cell.slot) && noteAt(saved, cell) !== 'struck');
}

/** A strike is right, so it is never taken back. */
export function strike(
  active: ActiveGame,
  { symbol, slot }: NoteAction,
  now: number,
): Update<ActiveGame> {
  const { saved } = active;
  const slots = (slot === undefined ? range(saved.game.rules.pegs) : [slot]).filter(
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
  const isUnderWay = isStriking(saved.game) && statusOf(saved.game) === 'playing';
  if (!isUnderWay || cellsToStrike(saved).length > 0) return update;
  const game = { ...saved.game, moves: [{ kind: 'struck' } as const] };
  return {
    state: { ...withSaved(update.state, { game }), movedAt: now },
    events: [...update.events, { kind: 'all-struck', game }],
  };
}
