// What follows a move: the marks land, then the covers lift, and then comes the show.
import { isMarkedLate } from '../../../../src-shared/engine/locks';
import { isMarked, markCount } from '../../../../src-shared/engine/score';
import { clamp } from '../../../../src-shared/numbers';
import type { BoardView, Triumph } from '../../../model/board-view';
import { endsAfter } from '../../../model/landing';
import type { Moment } from '../../display/moment';
import type { Show, Skin } from '../skin';

const LIFT = { everyMs: 35, stepsACover: 4, stepsBetween: 2 };
const SHOW = { everyMs: 60, stepsForLoss: 10 };
const STEPS_FOR_WIN: Record<Triumph, number> = { 1: 14, 2: 26, 3: 44, 4: 70 };

export interface Timeline {
  /** How many of a row's marks have landed. It goes one higher when no more will, and is null while the row waits its turn. */
  readonly marksOn: (rowIndex: number) => number | null;
  /** Whether the game is over, and has been seen to be. */
  readonly hasEnded: boolean;
  /** When that is, in milliseconds from the move. */
  readonly endsAt: number;
  /** How far a slot's cover has risen, from 0 to 1. */
  readonly liftOf: (slot: number) => number;
  /** Null before and after it. */
  readonly show: Show | null;
}

/** Under the Time lock an ending marks two rows. The one that waited goes first, as after any other guess. */
function shareOut({ rows, rules, marksEarned }: BoardView, landed: number): Timeline['marksOn'] {
  const last = rows.findLastIndex(isMarked);
  const waited = marksEarned - markCount(rows[last] ?? {});
  const isLastWaiting = isMarkedLate(rules) && last === rows.length - 1 && landed <= waited;
  return (rowIndex) => {
    if (rowIndex === last) return isLastWaiting ? null : landed - waited;
    return rowIndex === last - 1 && waited > 0 ? landed : Infinity;
  };
}

export function timelineOf(
  { marksLand }: Skin,
  view: BoardView,
  { sinceMove, calm }: Moment,
): Timeline {
  const { first, every } = marksLand;
  const earned = view.marksEarned;
  const landed = earned > 0 ? sinceMove.steps(first - every, every, earned + 1) : Infinity;
  const marksOn = shareOut(view, landed);
  const endsAt = endsAfter(marksLand, earned);
  if (!view.result) return { marksOn, endsAt, hasEnded: false, liftOf: () => 0, show: null };
  const hasEnded = sinceMove.past(endsAt);
  if (calm || !hasEnded)
    return { marksOn, endsAt, hasEnded, liftOf: () => Number(hasEnded), show: null };

  const lifted = sinceMove.steps(
    endsAt,
    LIFT.everyMs,
    LIFT.stepsACover + view.rules.pegs * LIFT.stepsBetween,
  );
  const { triumph, isRobots } = view.result;
  const steps = triumph ? STEPS_FOR_WIN[triumph] : SHOW.stepsForLoss;
  const step = sinceMove.steps(endsAt, SHOW.everyMs, steps);
  return {
    marksOn,
    endsAt,
    hasEnded,
    liftOf: (slot) => clamp((lifted - slot * LIFT.stepsBetween) / LIFT.stepsACover, 0, 1),
    show: step < steps && !isRobots ? { triumph, step, steps } : null,
  };
}
