// A bot on one board, with no tools.
import { guessCount, isPlaying, type Board } from '../../src-shared/engine/board';
import { codeAt, codeCount } from '../../src-shared/engine/code';
import { boardFromSeed } from '../../src-shared/engine/deal';
import { playGuess } from '../../src-shared/engine/moves';
import { seededRandom, shuffled } from '../../src-shared/engine/random';
import type { Rules } from '../../src-shared/engine/rules';
import { boardOf } from '../../src-shared/heist/safe';
import { range } from '../../src-shared/numbers';
import { meanOf } from '../../src-shared/profile/progress';
import { FITTING, type Guesser } from './guessers';

function playedBy({ believes, guess }: Guesser, start: Board, seed: string): Board {
  const random = seededRandom(`guesses ${seed}`);
  let board = start;
  while (isPlaying(board)) {
    const played = playGuess(board, guess(board, believes(board), random));
    if (!played.ok) throw new Error(`A guess was refused: ${played.reason.kind}`);
    board = played.value;
  }
  return board;
}

export const playedByFitting = (rules: Rules, seed: string): Board =>
  playedBy(FITTING, boardFromSeed(rules, seed), seed);

const TRIES = 30;
/** Small boards go round their codes more than once, with other salts and so other lies. Large ones have some drawn. */
const GAMES = { least: 500, most: 1300 };

/** The guesses that it takes on average at a safe with these rules. */
export function meanAtSafe(guesser: Guesser, rules: Rules): number {
  const codes = shuffled(range(codeCount(rules)), seededRandom('codes')).slice(0, GAMES.most);
  const rounds = range(Math.ceil(GAMES.least / codes.length)).flatMap(() => codes);
  const games = rounds.map((index, game) => {
    const safe = { rules, code: codeAt(rules, index), salt: game, clues: [] };
    return guessCount(playedBy(guesser, boardOf(safe, TRIES), String(game)));
  });
  return Number(meanOf(games).toFixed(2));
}
