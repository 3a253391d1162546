// What follows a move: the marks land, then the covers lift, and then comes the show.
import { isMarked, markCount } from '../../../../src-shared/engine/score';
import { clamp } from '../../../../src-shared/numbers';
import type { BoardView } from '../../../model/board-view';
import type { Moment } from '../../display/moment';
import type { Show, Skin } from '../skin';

const LIFT = { afterMs: 120, everyMs: 35, stepsACover: 4, stepsBetween: 2 };
const SHOW = { everyMs: 60, stepsForLoss: 14, stepsATriumph: 18 };

export interface Timeline {
  /** How many have landed, of the marks that came last. */
  readonly marks: number;
  /** Whether the game is over, and has been seen to be. */
  readonly hasEnded: boolean;
  /** When that is, in milliseconds from the move. */
  readonly endsAt: number;
  /** How far a slot's cover has risen, from 0 to 1. */
  readonly liftOf: (slot: number) => number;
  /** Null before and after it. */
  readonly show: Show | null;
}

export function timelineOf(
  { marksLand }: Skin,
  view: BoardView,
  { sinceMove, calm }: Moment,
): Timeline {
  const last = view.rows.findLast(isMarked);
  const earned = last ? markCount(last) : 0;
  const { first, every } = marksLand;
  const marks = sinceMove.steps(first - every, every, earned);
  const endsAt = first + Math.max(1, earned) * every + LIFT.afterMs;
  if (!view.result) return { marks, endsAt, hasEnded: false, liftOf: () => 0, show: null };
  const hasEnded = sinceMove.past(endsAt);
  if (calm || !hasEnded)
    return { marks, endsAt, hasEnded, liftOf: () => Number(hasEnded), show: null };

  const lifted = sinceMove.steps(
    endsAt,
    LIFT.everyMs,
    LIFT.stepsACover + view.rules.pegs * LIFT.stepsBetween,
  );
  const { triumph } = view.result;
  const steps = triumph ? triumph * SHOW.stepsATriumph : SHOW.stepsForLoss;
  const step = sinceMove.steps(endsAt, SHOW.everyMs, steps);
  return {
    marks,
    endsAt,
    hasEnded,
    liftOf: (slot) => clamp((lifted - slot * LIFT.stepsBetween) / LIFT.stepsACover, 0, 1),
    show: step < steps ? { triumph, step, steps } : null,
  };
}
