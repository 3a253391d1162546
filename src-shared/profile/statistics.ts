import * as v from 'valibot';
import { guessesInAll, isWonInAll } from '../contests/contest';
import { isGivenUp } from '../engine/game';
import { hasLapsed, isLapse } from '../engine/lapse';
import { variantOf, VARIANTS, type Variant } from '../engine/rules';
import { MACHINE_IDS, type MachineId } from '../machine-ids';
import { MODES, type Mode } from '../mode-ids';
import { descriptorOf } from '../modes';
import type { GameRecord } from './record';

/** The little that statistics need of a record, so that a long history stays small in memory. */
export interface Outcome {
  readonly mode: Mode;
  readonly board: Variant;
  readonly machine: MachineId;
  readonly won: boolean;
  readonly givenUp: boolean;
  readonly guesses: number;
  readonly assisted: boolean;
  readonly practice: boolean;
  readonly elapsedMs: number | undefined;
  readonly day: number | undefined;
  readonly lapsed: boolean;
}

/** What is left out matches everything. */
export const Filter = v.partial(
  v.strictObject({
    mode: v.picklist(MODES),
    // A variant, under the name that players and the bridge know it by.
    board: v.picklist(VARIANTS),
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
  const { mode, day, assisted = false, practice = false } = game;
  return {
    mode,
    board: variantOf(game.rules),
    machine,
    won: isWonInAll(game),
    givenUp: isGivenUp(game),
    guesses: guessesInAll(game),
    assisted,
    practice,
    elapsedMs,
    day,
    lapsed: isLapse(game),
  };
}

export function matches(
  outcome: Outcome,
  { mode, board, machine, assisted, won }: Filter,
): boolean {
  return (
    (mode ?? outcome.mode) === outcome.mode &&
    (board ?? outcome.board) === outcome.board &&
    (machine ?? outcome.machine) === outcome.machine &&
    (assisted ?? outcome.assisted) === outcome.assisted &&
    (won ?? outcome.won) === outcome.won
  );
}

/** A lapse does not count while its daily can still be finished, or once it has been. */
function withoutFalseLapses(outcomes: readonly Outcome[], today: number): Outcome[] {
  const daysFinished = new Set<number | undefined>();
  for (const { day, lapsed } of outcomes) if (!lapsed) daysFinished.add(day);
  return outcomes.filter(
    (outcome) => !outcome.lapsed || (hasLapsed(outcome, today) && !daysFinished.has(outcome.day)),
  );
}

/** Merged histories can hold one day twice. The first attempt stands, whatever the filter. */
export function withoutSecondAttempts<T extends Outcome>(outcomes: readonly T[]): T[] {
  const daysPlayed = new Set<number>();
  return outcomes.filter(({ day }) => {
    if (day === undefined) return true;
    const isFirst = !daysPlayed.has(day);
    daysPlayed.add(day);
    return isFirst;
  });
}

/** Wins in a row. A daily streak is of days, so a day missed ends it, but today is not missed yet. */
function streaks(
  counted: readonly Outcome[],
  today: number | undefined,
): Pick<Statistics, 'streak' | 'bestStreak' | 'bestEarlierStreak'> {
  const isDaily = today !== undefined;
  // A day that has not come yet was played under a wrong clock.
  const ordered = isDaily
    ? counted.filter(({ day = 0 }) => day <= today).sort((a, b) => (a.day ?? 0) - (b.day ?? 0))
    : counted;
  let streak = 0;
  let bestEarlierStreak = 0;
  let lastDay = -Infinity;
  const endStreak = (): void => {
    bestEarlierStreak = Math.max(bestEarlierStreak, streak);
    streak = 0;
  };
  for (const { won, day = 0 } of ordered) {
    if (!won || (isDaily && day > lastDay + 1)) endStreak();
    if (won) streak++;
    lastDay = day;
  }
  if (isDaily && lastDay < today - 1) endStreak();
  return { streak, bestStreak: Math.max(streak, bestEarlierStreak), bestEarlierStreak };
}

/** `outcomes` come oldest first. Practice never counts, and some modes only when asked for. */
export function countedOutcomes(
  outcomes: readonly Outcome[],
  filter: Filter,
  today: number,
): Outcome[] {
  const isIncluded = ({ mode }: Outcome): boolean =>
    filter.mode !== undefined || descriptorOf(mode).countsOverall;
  return withoutSecondAttempts(withoutFalseLapses(outcomes, today)).filter(
    (outcome) => !outcome.practice && isIncluded(outcome) && matches(outcome, filter),
  );
}

export function statisticsOf(
  outcomes: readonly Outcome[],
  filter: Filter,
  today: number,
): Statistics {
  const counted = countedOutcomes(outcomes, filter, today);
  const isByDays = filter.mode !== undefined && descriptorOf(filter.mode).isDated;
  const wins: number[] = [];
  let [won, guessesTaken, bestMs] = [0, 0, Infinity];
  for (const outcome of counted) {
    if (!outcome.won) continue;
    won++;
    guessesTaken += outcome.guesses;
    bestMs = Math.min(bestMs, outcome.elapsedMs ?? Infinity);
    wins[outcome.guesses - 1] = (wins[outcome.guesses - 1] ?? 0) + 1;
  }
  return {
    played: counted.length,
    won,
    ...streaks(counted, isByDays ? today : undefined),
    meanGuesses: won > 0 ? guessesTaken / won : null,
    bestMs: bestMs < Infinity ? bestMs : null,
    distribution: Array.from(wins, (count: number | undefined) => count ?? 0),
  };
}
