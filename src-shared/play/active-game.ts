import { rowsOf, type Board } from '../engine/board';
import type { Code } from '../engine/code';
import { UNSET } from '../engine/draft';
import type { WrongAnswer } from '../solver/objection';
import type { Suspects } from '../solver/piles';
import type { Review } from '../solver/review';
import { holdsRowBack, type BoardMessage } from './board-message';
import type { SavedGame } from './saved-game';
import type { ShownHint } from './shown-hint';

/**
 * The game being played: what is saved of it, and what lasts only until the player goes to another.
 * Times are in milliseconds, on whatever clock gives `now`.
 */
export interface ActiveGame {
  readonly saved: SavedGame;
  /** The machine's guess, while it waits for the player's marks. */
  readonly proposal: Code | null;
  /** What the board is telling the player. It goes when anything that is saved next changes, or the player turns away. */
  readonly message: BoardMessage | null;
  /** It goes when anything that is saved changes, unless that is only the cursor. */
  readonly hint: ShownHint | null;
  /** The presses for a hint that the solver has yet to answer. */
  readonly hintsAsked: number;
  /** The solver's latest sorting of the codes that fit, which may be a moment behind the row. */
  readonly suspects: Suspects | null;
  /** The answer that was last turned down. It goes when the game next changes. */
  readonly wrongAnswer: WrongAnswer | null;
  /** Whether the reason for that is still to come. */
  readonly awaitsObjection: boolean;
  /** Whether the last thing to happen to the board was a move, and not its loading or a take-back. */
  readonly hasJustMoved: boolean;
  /** Skill and luck, once the game is over and the solver has worked them out. */
  readonly review: Review | null;
  /** The time up to which `elapsedMs` counts, or null while the clock is stopped. */
  readonly countedUntil: number | null;
  /** When the last move was played. */
  readonly movedAt: number;
  /** When the row was last edited, and the slots that took a new symbol then. */
  readonly placed: { readonly at: number; readonly slots: readonly number[] };
  /** When the player was last sent to the board, if the row has not been edited since. */
  readonly uncoveredAt: number;
  /** When this very row was held back, or an answer was turned down. Null if neither has happened. */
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
    suspects: null,
    wrongAnswer: null,
    awaitsObjection: false,
    hasJustMoved: false,
    review: null,
    countedUntil: null,
    movedAt: NEVER,
    placed: { at: NEVER, slots: [] },
    uncoveredAt: NEVER,
    heldBackAt: null,
  };
}

/** Changes what is saved, and drops the messages and hints that were about it. */
export function withSaved(active: ActiveGame, changes: Partial<SavedGame>): ActiveGame {
  const saved = { ...active.saved, ...changes };
  const { game, draft, held, flagged } = saved;
  // A hold goes with its symbol, and a flag with its row.
  const isHoldLost = held.some((slot) => draft.slots[slot] === UNSET);
  const isFlagLost = flagged !== null && flagged >= rowsOf(game.board).length;
  return {
    ...active,
    saved: {
      ...saved,
      held: isHoldLost ? held.filter((slot) => draft.slots[slot] !== UNSET) : held,
      flagged: isFlagLost ? null : flagged,
    },
    message: null,
    hint: null,
    hintsAsked: 0,
    wrongAnswer: changes.game ? null : active.wrongAnswer,
    proposal: changes.game ? null : active.proposal,
    heldBackAt: changes.draft ? null : active.heldBackAt,
  };
}

export const withBoard = (
  active: ActiveGame,
  board: Board,
  work?: Partial<SavedGame>,
): ActiveGame => ({
  ...withSaved(active, { game: { ...active.saved.game, board }, ...work }),
  hasJustMoved: false,
});

/** A row that was held back is held back afresh, since its warning has gone. A machine that is stuck stays so. */
export function withoutMessage(active: ActiveGame): ActiveGame {
  const { message, heldBackAt } = active;
  if (!message || message.kind === 'machine-stuck') return active;
  return { ...active, message: null, heldBackAt: holdsRowBack(message) ? null : heldBackAt };
}

/** Fire this soon after a guess or a warning is a habit, not a decision. */
const HABIT_MS = 700;
/** The press that closes a page must not, by bouncing, play the row that lies beneath. */
const BOUNCE_MS = 350;

export const isJustAfterMove = ({ movedAt }: ActiveGame, now: number): boolean =>
  now - movedAt < HABIT_MS;

export const isJustAfterWarning = ({ heldBackAt }: ActiveGame, now: number): boolean =>
  heldBackAt !== null && now - heldBackAt < HABIT_MS;

export const isJustUncovered = ({ uncoveredAt }: ActiveGame, now: number): boolean =>
  now - uncoveredAt < BOUNCE_MS;

/** A change of game neither starts nor stops the clock, and fire is still ignored just after a page has closed. */
export function switchTo(
  { countedUntil, uncoveredAt }: ActiveGame,
  saved: SavedGame,
  now: number,
): ActiveGame {
  return { ...activeOf(saved), uncoveredAt, countedUntil: countedUntil === null ? null : now };
}
