// When a row's marks land. The tube, the sound, the rumble and the speech all keep to this.
import type { BoardView } from './board-view';

/** In milliseconds from the move. */
export interface MarksLand {
  readonly first: number;
  readonly every: number;
}

const PAUSE_BEFORE_ENDING_MS = 120;

/** When one more mark would have landed, and so it is known that there are no more. */
export const landsAfter = ({ first, every }: MarksLand, marks: number): number =>
  first + marks * every;

export const endsAfter = (marksLand: MarksLand, marks: number): number =>
  landsAfter(marksLand, Math.max(1, marks)) + PAUSE_BEFORE_ENDING_MS;

/** When the board shows what the move has brought about. */
export const settlesAfter = (
  marksLand: MarksLand,
  { status, marksEarned }: Pick<BoardView, 'status' | 'marksEarned'>,
): number => (status === 'playing' ? landsAfter : endsAfter)(marksLand, marksEarned);
