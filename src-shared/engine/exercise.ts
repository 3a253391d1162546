// What makes a game a level of the course. It holds all that is needed to play it, so a saved one
// opens even if its level has since been changed.
import type { Row } from './score';

export const TASKS = [
  // Break a secret, with each row's marks read out.
  'learn',
  // Strike from the notes all that the rows rule out.
  'strike',
  // Give the one code that fits.
  'find',
  // Make a guess whose marks must leave one code, and then give that.
  'ask',
  // Beat the Devious codemaker in so many guesses.
  'par',
] as const;
export type Task = (typeof TASKS)[number];

export interface Exercise {
  /** The tape and the level on it, such as `3-5`. */
  readonly level: string;
  readonly task: Task;
  /** The rows that are there from the start. */
  readonly clues: readonly Row[];
  /** The moves that it allows. A wrong answer is no move. */
  readonly par: number;
  /** The wrong answers so far. */
  readonly slips: number;
}
