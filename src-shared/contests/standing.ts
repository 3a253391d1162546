// The high scores and the duels' tallies. They are derived from the finished games, and stored nowhere.
import { SEATS, type DuelTerms } from '../engine/duel';
import type { Game } from '../engine/game';
import { isDuel, leaderOf, nameAt } from './duel';
import { isRun, safesCracked, type RunGame } from './run';
import { runScore } from './run-score';

export const TABLE_PLACES = 10;

export interface HighScore {
  readonly gameId: string;
  readonly initials: string;
  readonly score: number;
  readonly safes: number;
  readonly seed: string;
}

interface DuelResult {
  readonly names: readonly string[];
  /** Null for a draw. */
  readonly winner: string | null;
}

export interface ContestStanding {
  /** The best first. Of equal scores, the earlier stands higher. */
  readonly highScores: readonly HighScore[];
  /** Those of all the runs played, each of which would be practice now. */
  readonly seeds: readonly string[];
  readonly lastInitials: string | null;
  readonly duels: readonly DuelResult[];
}

function highScoreOf(game: RunGame): HighScore[] {
  const { initials, seed } = game.run;
  if (!initials) return [];
  return [{ gameId: game.id, initials, score: runScore(game), safes: safesCracked(game), seed }];
}

/** `games` come oldest first. Merged histories can hold one seed twice, and then the first that was signed stands. */
export function contestStandingOf(games: readonly Game[]): ContestStanding {
  const firstRuns = new Map<string, RunGame>();
  const runs = games.filter(isRun);
  for (const game of runs.filter(({ practice, run }) => !practice && run.initials))
    if (!firstRuns.has(game.run.seed)) firstRuns.set(game.run.seed, game);
  const scores = [...firstRuns.values()].flatMap(highScoreOf);
  return {
    highScores: scores.toSorted((a, b) => b.score - a.score).slice(0, TABLE_PLACES),
    seeds: [...new Set(runs.map(({ run }) => run.seed))],
    lastInitials: scores.at(-1)?.initials ?? null,
    duels: games.filter(isDuel).map((game) => {
      const leader = leaderOf(game);
      return {
        names: SEATS.map((seat) => nameAt(game.duel, seat)),
        winner: leader === null ? null : nameAt(game.duel, leader),
      };
    }),
  };
}

/** The place, from 1, that this run would take in the table. Null if it would take none. */
export function placeFor({ highScores, seeds }: ContestStanding, game: RunGame): number | null {
  const score = runScore(game);
  const place = highScores.filter((entry) => entry.score >= score).length + 1;
  const counts = score > 0 && !game.practice && !seeds.includes(game.run.seed);
  return counts && place <= TABLE_PLACES ? place : null;
}

export interface Tally {
  /** By seat. */
  readonly wins: readonly [number, number];
  readonly draws: number;
}

/** Of all the duels between these two, whichever seats they had. */
export function tallyOf({ duels }: ContestStanding, terms: DuelTerms): Tally {
  const [first, second] = [nameAt(terms, 0), nameAt(terms, 1)];
  const theirs = duels.filter(
    ({ names }) => names.toSorted().join() === [first, second].sort().join(),
  );
  const wonBy = (name: string | null): number =>
    theirs.filter(({ winner }) => winner === name).length;
  return { wins: [wonBy(first), wonBy(second)], draws: wonBy(null) };
}
