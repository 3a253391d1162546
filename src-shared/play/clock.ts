// A game's clock runs from the player's first input, while the board can be seen.
import { isPlaying } from '../engine/board';
import type { ActiveGame } from './active-game';
import { quietly, type Update } from './events';
import type { PlayState } from './play-state';
import { purposeOf } from './purpose';
import type { SavedGame } from './saved-game';
import { isTouched } from './stakes';

/** Setting the first secret is not the codebreaker's time, but reading given rows is. */
function isUnstarted(saved: SavedGame): boolean {
  const { game, elapsedMs } = saved;
  if (elapsedMs > 0) return false;
  return purposeOf(game.board) === 'secret' || (game.board.given.length === 0 && !isTouched(saved));
}

/** The time that the game has taken by now. */
export function elapsedAt({ saved, countedUntil }: ActiveGame, now: number): number {
  if (isUnstarted(saved)) return 0;
  const isRunning = countedUntil !== null && isPlaying(saved.game.board);
  // A game with a negative time could not be saved.
  return Math.round(saved.elapsedMs + (isRunning ? Math.max(0, now - countedUntil) : 0));
}

export function withElapsed(active: ActiveGame, elapsedMs: number, now: number): ActiveGame {
  return {
    ...active,
    saved: { ...active.saved, elapsedMs },
    countedUntil: active.countedUntil === null ? null : now,
  };
}

/** Leaves out of the game's time what the computer has slept since the last action. */
export function withoutSleep(state: PlayState, sleptMs: number): PlayState {
  const { countedUntil } = state.active;
  if (countedUntil === null || sleptMs === 0) return state;
  return { ...state, active: { ...state.active, countedUntil: countedUntil + sleptMs } };
}

export function startClock(active: ActiveGame, now: number): Update<ActiveGame> {
  return quietly({ ...active, countedUntil: active.countedUntil ?? now });
}

export function stopClock(active: ActiveGame, now: number): Update<ActiveGame> {
  const stopped = { ...active, countedUntil: null };
  if (isUnstarted(active.saved) || !isPlaying(active.saved.game.board)) return quietly(stopped);
  const state = withElapsed(stopped, elapsedAt(active, now), now);
  return { state, events: [{ kind: 'changed', saved: state.saved }] };
}
