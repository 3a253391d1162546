import type { WrongAnswer } from '../course/answers';
import type { Code } from '../engine/code';
import type { Hint } from '../solver/hint-kinds';
import type { BoardMessage } from './board-message';
import type { SavedGame } from './saved-game';

/** The rows to look at light up; then the reason is given; then the notes take the facts. */
export type HintStage = 'look' | 'reason' | 'noted';

export interface ShownHint {
  readonly hint: Hint;
  readonly stage: HintStage;
}

/**
 * The game in hand: its session, and what is true of it only while the player sits at it.
 * Times are in milliseconds, on whatever clock gives `now`.
 */
export interface ActiveGame {
  readonly saved: SavedGame;
  /** The machine's guess, while it waits for the player's marks. */
  readonly proposal: Code | null;
  /** What the board is telling the player. It goes when the session next changes. */
  readonly message: BoardMessage | null;
  /** It too goes when the session changes, unless only the cursor moves. */
  readonly hint: ShownHint | null;
  /** The presses for a hint that the solver has yet to answer. */
  readonly hintsAsked: number;
  /** The answer that a level last turned down. It goes when the game next changes. */
  readonly wrongAnswer: WrongAnswer | null;
  /** The time up to which `elapsedMs` counts, or null while the clock is stopped. */
  readonly countedUntil: number | null;
  /** When the last move was played. */
  readonly movedAt: number;
  /** When the row was last edited, and the slots that took a new symbol then. */
  readonly placed: { readonly at: number; readonly slots: readonly number[] };
  /** When the player was last sent to the board, if the row has not been edited since. */
  readonly uncoveredAt: number;
  /** When this very row was held back, or a level turned an answer down. Null if neither has happened. */
  readonly heldBackAt: number | null;
}

/** The time of something that has not happened. */
export const NEVER = -Infinity;

export function activeOf(saved: SavedGame): ActiveGame {
  return {
    saved,
    proposal: null,
    message: null,
    hint: null,
    hintsAsked: 0,
    wrongAnswer: null,
    countedUntil: null,
    movedAt: NEVER,
    placed: { at: NEVER, slots: [] },
    uncoveredAt: NEVER,
    heldBackAt: null,
  };
}

/** Changes the session, and drops whatever was about the old one. */
export function withSaved(active: ActiveGame, changes: Partial<SavedGame>): ActiveGame {
  return {
    ...active,
    saved: { ...active.saved, ...changes },
    message: null,
    hint: null,
    hintsAsked: 0,
    wrongAnswer: changes.game ? null : active.wrongAnswer,
    proposal: changes.game ? null : active.proposal,
    heldBackAt: changes.draft ? null : active.heldBackAt,
  };
}
