// All the player's games: the one in hand, and those left on the other tables.
import { statusOf, type Game } from '../engine/game';
import type { Mode } from '../mode-ids';
import { descriptorOf, type Table } from '../modes';
import { setupOf, defaultSetup, type Setup } from '../modes/dealing';
import { tableOf } from '../modes/tables';
import { handOf, type Hand } from './hand';
import { sessionOf, type Session, type Sessions } from './session';

export interface PlayState {
  readonly hand: Hand;
  /** The last game on each table, as it was left. The game in hand is newer than its entry here. */
  readonly left: Sessions;
  /** Whether a move has been played in any game since the launch. */
  readonly hasMoved: boolean;
}

/** The games that the main process has kept, and where the player was sitting. */
export interface SavedGames {
  readonly sessions: Sessions;
  readonly table: Table;
  /** To play if neither that table nor this game's own holds one. */
  readonly fallback: Game;
}

export function playStateOf({ sessions, table, fallback }: SavedGames): PlayState {
  const session = sessions[table] ?? sessions[tableOf(fallback)] ?? sessionOf(fallback);
  return { hand: handOf(session), left: sessions, hasMoved: false };
}

export const isInHand = ({ hand }: PlayState, table: Table): boolean =>
  tableOf(hand.session.game) === table;

export function sessionAt(state: PlayState, table: Table): Session | undefined {
  return isInHand(state, table) ? state.hand.session : state.left[table];
}

/** The game left unfinished in a mode. In a dated mode it must be that of `day`. */
export function unfinishedIn(state: PlayState, mode: Mode, day: number): Session | undefined {
  const session = sessionAt(state, tableOf({ mode, day }));
  if (!session || statusOf(session.game) !== 'playing') return undefined;
  return descriptorOf(mode).isDated && session.game.day !== day ? undefined : session;
}

/** The setup with which the mode's last game was dealt. */
export function lastSetupIn(state: PlayState, mode: Mode): Setup {
  const last = sessionAt(state, tableOf({ mode }));
  return last ? setupOf(last.game) : defaultSetup(mode);
}
