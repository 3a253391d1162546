// What makes a game a safe of a run. It holds the whole run so far, so the two are saved as one.
import { sum } from '../numbers';
import type { Reading } from './reading';
import type { Row } from './score';

/** The guesses that a run has for all its safes. */
export const POOL = 35;

/** Players call these tools. Each is picked for one safe, and is used once. */
export const RUN_TOOLS = ['peek', 'count', 'free-row'] as const;
export type RunTool = (typeof RUN_TOOLS)[number];

export interface Run {
  readonly seed: string;
  /** The guesses that each earlier safe took. */
  readonly guesses: readonly number[];
  /** What was picked for the second safe, the third... up to this one. */
  readonly tools: readonly RunTool[];
  /** The rows that this safe has from the start. */
  readonly clues: readonly Row[];
  /** What its gadget has found out. */
  readonly reading?: Reading;
  /** False until the run has been signed, passed over or given up. */
  readonly isClosed: boolean;
  /** Only a run with initials stands in the high scores. */
  readonly initials?: string;
}

/** Safes count from 1. */
export const safeNumberOf = ({ guesses }: Run): number => guesses.length + 1;

export const toolFor = ({ tools }: Run, safe: number): RunTool | undefined => tools[safe - 2];

const freeRowsAt = (run: Run, safe: number): number => Number(toolFor(run, safe) === 'free-row');

/** What is left once so many guesses have been made at the first safe, the second... */
export const poolAfter = (run: Run, guesses: readonly number[]): number =>
  POOL - sum(guesses.map((count, index) => Math.max(0, count - freeRowsAt(run, index + 1))));

/** The most guesses that this safe can take. */
export const triesAtSafe = (run: Run): number =>
  poolAfter(run, run.guesses) + freeRowsAt(run, safeNumberOf(run));
