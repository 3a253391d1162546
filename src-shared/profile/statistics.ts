import { guessesOf, statusOf } from '../engine/game';
import type { MachineId } from '../machine-ids';
import type { GameRecord } from './record';

/** The little that statistics need of a record, so that a long history stays small in memory. */
export interface Outcome {
  readonly machine: MachineId;
  readonly won: boolean;
  readonly guesses: number;
}

export interface Filter {
  readonly machine?: MachineId;
}

export interface Statistics {
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** Wins in 1, 2, 3... guesses. */
  readonly distribution: readonly number[];
}

export function outcomeOf({ game, machine }: GameRecord): Outcome {
  return { machine, won: statusOf(game) === 'won', guesses: guessesOf(game).length };
}

/** `outcomes` come oldest first. */
export function statisticsOf(outcomes: readonly Outcome[], filter: Filter): Statistics {
  const totals = { played: 0, won: 0, streak: 0, bestStreak: 0 };
  const wins: number[] = [];
  for (const { machine, won, guesses } of outcomes) {
    if (filter.machine && filter.machine !== machine) continue;
    totals.played++;
    totals.streak = won ? totals.streak + 1 : 0;
    if (!won) continue;
    totals.won++;
    totals.bestStreak = Math.max(totals.bestStreak, totals.streak);
    wins[guesses - 1] = (wins[guesses - 1] ?? 0) + 1;
  }
  return { ...totals, distribution: Array.from(wins, (count: number | undefined) => count ?? 0) };
}
