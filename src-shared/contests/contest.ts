// What a run and a duel have in common. Each is one game to the tables and the history, and that
// game's board is dealt afresh for each safe or turn.
import { guessCount, statusOf, type Game } from '../engine/game';
import { toolFor, safeNumberOf } from '../engine/run';
import { sum } from '../numbers';
import { costOfFailure, costsOf, hasNextTurn, isDuel, leaderOf, type DuelGame } from './duel';
import { guessesBySafe, isCleared, isOnBoard, isRun, poolLeft, type RunGame } from './run';
import { SAFES } from './safes';

export const isContest = (game: Game): boolean => isRun(game) || isDuel(game);

/** Whether nothing more can come of it. Only then does it leave its table for the history. */
export function isDone(game: Game): boolean {
  if (statusOf(game) === 'playing') return false;
  if (isRun(game)) return game.run.isClosed;
  return !isDuel(game) || !hasNextTurn(game);
}

/** How many boards it has had before this one. */
export const boardsBefore = ({ run, duel }: Game): number =>
  (run?.guesses ?? duel?.costs ?? []).length;

/** Whether the board that `earlier` is on could have ended as `later`, which is past it, says that it did. */
export function couldEndAsIn(earlier: Game, later: Game): boolean {
  const guesses = (later.run?.guesses ?? later.duel?.costs)?.[boardsBefore(earlier)] ?? 0;
  if (statusOf(earlier) === 'playing') return guessCount(earlier) < guesses;
  if (isDuel(earlier)) return costsOf(earlier).at(-1) === guesses;
  return statusOf(earlier) === 'won' && guessCount(earlier) === guesses;
}

/** A run is won by its last safe, and a duel by its first player. */
export function isWonInAll(game: Game): boolean {
  if (isRun(game)) return isCleared(game);
  return isDuel(game) ? leaderOf(game) === 0 : statusOf(game) === 'won';
}

export function guessesInAll(game: Game): number {
  if (isRun(game)) return sum(guessesBySafe(game));
  return isDuel(game) ? sum(costsOf(game)) : guessCount(game);
}

function isSoundRun(game: RunGame): boolean {
  const { run } = game;
  const { guesses, tools, reading } = run;
  const safe = safeNumberOf(run);
  return (
    safe <= SAFES.length &&
    tools.length === guesses.length &&
    poolLeft(game) >= 0 &&
    (!run.isClosed || statusOf(game) !== 'playing') &&
    (!reading || (reading.kind === toolFor(run, safe) && isOnBoard(game, reading)))
  );
}

const isSoundDuel = ({ rules, duel: { costs, rounds } }: DuelGame): boolean =>
  costs.length < 2 * rounds && costs.every((cost) => cost <= costOfFailure(rules));

/** Whether its earlier boards could have been played. For games read from outside. */
export const isSoundContest = (game: Game): boolean =>
  (!isRun(game) || isSoundRun(game)) && (!isDuel(game) || isSoundDuel(game));
