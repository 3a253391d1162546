// A game's clock runs from the player's first input, while the board can be seen.
import { statusOf } from '../engine/game';
import { quietly, type Update } from './events';
import type { Hand } from './hand';
import { purposeOf } from './purpose';
import type { Session } from './session';
import { isTouched } from './stakes';

/** Setting the first secret is not the codebreaker's time, but reading a puzzle's or a level's rows is. */
function isUnstarted(session: Session): boolean {
  const { game, elapsedMs } = session;
  if (elapsedMs > 0) return false;
  return purposeOf(game) === 'secret' || (!game.puzzle && !game.exercise && !isTouched(session));
}

/** The time that the game has taken by now. */
export function elapsedAt({ session, countedUntil }: Hand, now: number): number {
  if (isUnstarted(session)) return 0;
  const isRunning = countedUntil !== null && statusOf(session.game) === 'playing';
  // A game with a negative time could not be saved.
  return Math.round(session.elapsedMs + (isRunning ? Math.max(0, now - countedUntil) : 0));
}

export function withElapsed(hand: Hand, elapsedMs: number, now: number): Hand {
  return {
    ...hand,
    session: { ...hand.session, elapsedMs },
    countedUntil: hand.countedUntil === null ? null : now,
  };
}

export function startClock(hand: Hand, now: number): Update<Hand> {
  return quietly({ ...hand, countedUntil: hand.countedUntil ?? now });
}

export function stopClock(hand: Hand, now: number): Update<Hand> {
  const stopped = { ...hand, countedUntil: null };
  if (isUnstarted(hand.session) || statusOf(hand.session.game) !== 'playing')
    return quietly(stopped);
  const state = withElapsed(stopped, elapsedAt(hand, now), now);
  return { state, events: [{ kind: 'changed', session: state.session }] };
}
