import * as v from 'valibot';
import { variantOf } from '../engine/offers';
import { VARIANTS } from '../engine/rules';
import type { Outcome } from '../games/kind-rules';
import { isLapse, kindOf, KINDS } from '../games/kinds';
import { MODE_RULES } from '../games/modes';
import { LOCK_IDS } from '../lock-ids';
import { MACHINE_IDS } from '../machine-ids';
import { DEFAULT_MODE, MODES } from '../mode-ids';
import type { GameRecord } from './record';

/** What is left out matches everything. */
export const Filter = v.partial(
  v.strictObject({
    mode: v.picklist(MODES),
    // A variant, under the name that players and the bridge know it by.
    board: v.picklist(VARIANTS),
    lock: v.picklist(['none', ...LOCK_IDS]),
    machine: v.picklist(MACHINE_IDS),
    assisted: v.boolean(),
    won: v.boolean(),
  }),
);
export type Filter = Readonly<v.InferOutput<typeof Filter>>;

export interface Statistics {
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** The longest of the streaks before the present one. */
  readonly bestEarlierStreak: number;
  /** Of the games won; null if none was. */
  readonly meanGuesses: number | null;
  readonly bestMs: number | null;
  /** Wins in 1, 2, 3... guesses. */
  readonly distribution: readonly number[];
}

export function outcomeOf({ game, machine, elapsedMs }: GameRecord): Outcome {
  const { mode, assisted = false, practice = false } = game;
  const { endingOf, attemptAt } = kindOf(game);
  const { result, guesses } = endingOf(game);
  const [board, attempt, lapsed] = [variantOf(game.board.rules), attemptAt(game), isLapse(game)];
  const { locks } = game.board.rules;
  return {
    mode,
    board,
    locks,
    machine,
    result,
    guesses,
    assisted,
    practice,
    elapsedMs,
    attempt,
    lapsed,
  };
}

export function matches(
  outcome: Outcome,
  { mode, board, lock, machine, assisted, won }: Filter,
): boolean {
  return (
    (mode ?? outcome.mode) === outcome.mode &&
    (board ?? outcome.board) === outcome.board &&
    (lock === 'none' ? outcome.locks.length === 0 : !lock || outcome.locks.includes(lock)) &&
    (machine ?? outcome.machine) === outcome.machine &&
    (assisted ?? outcome.assisted) === outcome.assisted &&
    (won === undefined || won === (outcome.result === 'won'))
  );
}

/** Merged histories can hold two attempts at one challenge. The first stands, whatever the filter. */
export function withoutSecondAttempts<T extends Outcome>(outcomes: readonly T[]): T[] {
  const attempted = new Set<number>();
  return outcomes.filter(({ attempt }) => {
    if (attempt === null) return true;
    const isFirst = !attempted.has(attempt);
    attempted.add(attempt);
    return isFirst;
  });
}

function streaks(
  steps: readonly boolean[],
): Pick<Statistics, 'streak' | 'bestStreak' | 'bestEarlierStreak'> {
  let [streak, bestEarlierStreak] = [0, 0];
  for (const goesOn of steps) {
    if (!goesOn) bestEarlierStreak = Math.max(bestEarlierStreak, streak);
    streak = goesOn ? streak + 1 : 0;
  }
  return { streak, bestStreak: Math.max(streak, bestEarlierStreak), bestEarlierStreak };
}

/** `outcomes` come oldest first. Practice never counts, and some modes only when asked for. */
export function countedOutcomes(
  outcomes: readonly Outcome[],
  filter: Filter,
  today: number,
): Outcome[] {
  const isIncluded = ({ mode }: Outcome): boolean =>
    filter.mode !== undefined || MODE_RULES[mode].statistics === 'overall';
  const tests = new Map(
    MODES.map((mode) => [mode, KINDS[MODE_RULES[mode].kind].counts(outcomes, today)]),
  );
  const standing = outcomes.filter(
    (outcome) => !outcome.practice && tests.get(outcome.mode)?.(outcome),
  );
  return withoutSecondAttempts(standing).filter(
    (outcome) => isIncluded(outcome) && matches(outcome, filter),
  );
}

export function statisticsOf(
  outcomes: readonly Outcome[],
  filter: Filter,
  today: number,
): Statistics {
  const counted = countedOutcomes(outcomes, filter, today);
  const { streakSteps } = KINDS[MODE_RULES[filter.mode ?? DEFAULT_MODE].kind];
  const wins: number[] = [];
  let [won, guessesTaken, bestMs] = [0, 0, Infinity];
  for (const outcome of counted) {
    if (outcome.result !== 'won') continue;
    won++;
    guessesTaken += outcome.guesses;
    bestMs = Math.min(bestMs, outcome.elapsedMs ?? Infinity);
    wins[outcome.guesses - 1] = (wins[outcome.guesses - 1] ?? 0) + 1;
  }
  return {
    played: counted.length,
    won,
    ...streaks(streakSteps(counted, today)),
    meanGuesses: won > 0 ? guessesTaken / won : null,
    bestMs: bestMs < Infinity ? bestMs : null,
    distribution: Array.from(wins, (count: number | undefined) => count ?? 0),
  };
}
