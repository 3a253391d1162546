// All the player's games: the one in hand, and those left on the other tables.
import { isDone } from '../contests/contest';
import type { Game } from '../engine/game';
import type { Mode } from '../mode-ids';
import { descriptorOf, type Table } from '../modes';
import { defaultSetup, setupOf, type LastSetups, type Setup } from '../modes/dealing';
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
  hand.session.table === table;

/** Every table's game, with the one in hand as it is now. */
export const sessionsOf = ({ left, hand: { session } }: PlayState): Sessions => ({
  ...left,
  [session.table]: session,
});

export const sessionAt = (state: PlayState, table: Table): Session | undefined =>
  sessionsOf(state)[table];

export const unfinishedSessions = (state: PlayState): Session[] =>
  Object.values(sessionsOf(state)).filter(({ game }) => !isDone(game));

/** The game left unfinished on a mode's own table. In a dated mode it is that of `day`, wherever it lies. */
export function unfinishedIn(state: PlayState, mode: Mode, day: number): Session | undefined {
  const { isDated } = descriptorOf(mode);
  return unfinishedSessions(state).find(({ game, table }) =>
    isDated ? game.mode === mode && game.day === day : table === tableOf({ mode }),
  );
}

/** The setup with which the mode's last game was dealt. */
export function lastSetupIn(state: PlayState, mode: Mode, finished: LastSetups): Setup {
  const last = sessionAt(state, tableOf({ mode }));
  return last ? setupOf(last.game) : { ...defaultSetup(mode), ...finished[mode] };
}
