// A game's clock runs from the player's first input, while the board can be seen.
import { isBlank } from '../engine/draft';
import { rowsOf, statusOf } from '../engine/game';
import { quietly, type Update } from './events';
import type { Hand } from './hand';
import type { Session } from './session';

const isUntouched = ({ game, draft }: Session): boolean =>
  rowsOf(game).length === 0 && isBlank(draft);

/** The time that the game has taken by now. */
export function elapsedAt({ session, countedUntil }: Hand, now: number): number {
  if (isUntouched(session)) return 0;
  const isRunning = countedUntil !== null && statusOf(session.game) === 'playing';
  return Math.round(session.elapsedMs + (isRunning ? now - countedUntil : 0));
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
  if (isUntouched(hand.session) || statusOf(hand.session.game) !== 'playing')
    return quietly(stopped);
  const state = withElapsed(stopped, elapsedAt(hand, now), now);
  return { state, events: [{ kind: 'changed', session: state.session }] };
}
