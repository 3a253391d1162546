// Presses of fire that were not meant, told by their timing.
import type { ActiveGame } from './active-game';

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
