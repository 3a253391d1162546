// A level that is answered in the notes. Each strike is judged at once, and the last one wins.
import { symbolsOf } from '../engine/code';
import { isStriking, rowsOf, statusOf } from '../engine/game';
import { toggleNote } from '../engine/notes';
import { range } from '../numbers';
import { isOpen } from '../reasoning/facts';
import { trueFacts } from '../reasoning/truth';
import type { NoteAction } from './actions';
import { quietly, type Update } from './events';
import { withSession, type Hand } from './hand';
import { noteAt, type NoteCell } from './note-grid';
import type { Session } from './session';
import { slip } from './slip';

/** The cells that the rows rule out, and the notes do not. */
export function cellsToStrike(session: Session): NoteCell[] {
  const { rules } = session.game;
  const truth = trueFacts(rules, rowsOf(session.game));
  return symbolsOf(rules)
    .flatMap((symbol) => range(rules.pegs).map((slot) => ({ symbol, slot })))
    .filter((cell) => !isOpen(truth, cell.symbol, cell.slot) && noteAt(session, cell) !== 'struck');
}

/** A strike is right, so it is never taken back. */
export function strike(hand: Hand, { symbol, slot }: NoteAction, now: number): Update<Hand> {
  const { session } = hand;
  const slots = (slot === undefined ? range(session.game.rules.pegs) : [slot]).filter(
    (each) => noteAt(session, { symbol, slot: each }) !== 'struck',
  );
  if (slots.length === 0) return quietly(hand);
  const wanted = cellsToStrike(session).filter((cell) => cell.symbol === symbol);
  if (!slots.every((each) => wanted.some((cell) => cell.slot === each)))
    return slip(hand, { kind: 'strike', symbol, slot }, now);
  const notes = slots.reduce((struck, each) => toggleNote(struck, symbol, each), session.notes);
  return {
    state: withSession(hand, { notes }),
    events: [{ kind: 'noted', symbol, slot, state: 'struck' }],
  };
}

/** A hint can make the last strike too, so this follows every change. */
export function wonIfAllStruck(update: Update<Hand>, now: number): Update<Hand> {
  const { session } = update.state;
  const isUnderWay = isStriking(session.game) && statusOf(session.game) === 'playing';
  if (!isUnderWay || cellsToStrike(session).length > 0) return update;
  const game = { ...session.game, moves: [{ kind: 'struck' } as const] };
  return {
    state: { ...withSession(update.state, { game }), movedAt: now },
    events: [...update.events, { kind: 'all-struck', game }],
  };
}
