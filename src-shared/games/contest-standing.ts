// The high scores and the duels' tallies. They are worked out from the finished games, and stored nowhere.
import { groupedBy } from '../lists';
import { isDecided, isDuel, leaderOf, nameAt, SEATS } from './duel';
import type { DuelGame, DuelTerms, Game, RunGame } from './game';
import { isRun, runScore, safesCracked } from './run';

export const INITIALS_LENGTH = 3;
export const HIGH_SCORE_PLACES = 10;

export interface HighScore {
  readonly gameId: string;
  readonly initials: string;
  readonly score: number;
  readonly safes: number;
  readonly seed: string;
}

/** How all the duels between two players have gone, whichever seats they had. */
export interface Tally {
  readonly names: readonly string[];
  /** For each of the names. */
  readonly wins: readonly number[];
  readonly draws: number;
}

export interface ContestStanding {
  /** Practice aside. */
  readonly runsPlayed: number;
  /** The best first. Of equal scores, the earlier stands higher. */
  readonly highScores: readonly HighScore[];
  readonly lastInitials: string | null;
  /** The pair who played last come first. */
  readonly tallies: readonly Tally[];
}

function highScoreOf(run: RunGame): HighScore[] {
  const { id, initials, seed } = run;
  if (!initials) return [];
  return [{ gameId: id, initials, score: runScore(run), safes: safesCracked(run), seed }];
}

const namesIn = (terms: DuelTerms): string[] => SEATS.map((seat) => nameAt(terms, seat));

const pairKey = (names: readonly string[]): string => JSON.stringify(names.toSorted());

function talliesOf(duels: readonly DuelGame[]): Tally[] {
  const byPair = groupedBy(duels.toReversed(), ({ terms }) => pairKey(namesIn(terms)));
  return byPair.map(([, theirs]) => {
    const names = theirs[0] ? namesIn(theirs[0].terms) : [];
    const winners = theirs.map((duel) => {
      const leader = leaderOf(duel);
      return leader === null ? null : nameAt(duel.terms, leader);
    });
    const wonBy = (name: string | null): number => winners.filter((each) => each === name).length;
    return { names, wins: names.map(wonBy), draws: wonBy(null) };
  });
}

/** `games` come oldest first. Merged histories can hold one seed twice, and then the first that was signed stands. */
export function contestStandingOf(games: readonly Game[]): ContestStanding {
  const counted = games.filter(isRun).filter(({ practice }) => !practice);
  const firstSigned = new Map<string, RunGame>();
  for (const run of counted)
    if (run.initials && !firstSigned.has(run.seed)) firstSigned.set(run.seed, run);
  const scores = [...firstSigned.values()].flatMap(highScoreOf);
  return {
    runsPlayed: counted.length,
    highScores: scores.toSorted((a, b) => b.score - a.score).slice(0, HIGH_SCORE_PLACES),
    lastInitials: scores.at(-1)?.initials ?? null,
    tallies: talliesOf(games.filter(isDuel).filter(isDecided)),
  };
}

/** The place, from 1, that this run would take in the high scores. Null if it would take none. */
export function placeFor({ highScores }: ContestStanding, run: RunGame): number | null {
  const score = runScore(run);
  const place = highScores.filter((entry) => entry.score >= score).length + 1;
  const counts = score > 0 && !run.practice;
  return counts && place <= HIGH_SCORE_PLACES ? place : null;
}

/** That of these two players, by their seats. */
export function tallyOf({ tallies }: ContestStanding, terms: DuelTerms): Tally {
  const names = namesIn(terms);
  const theirs = tallies.find((tally) => pairKey(tally.names) === pairKey(names));
  const wins = names.map((name) => theirs?.wins[theirs.names.indexOf(name)] ?? 0);
  return { names, wins, draws: theirs?.draws ?? 0 };
}
