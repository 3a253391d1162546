import { expect, test } from 'vitest';
import { rowsOf, secretOf } from '../engine/board';
import { parseGameCode } from '../engine/game-code';
import { GRADES } from '../engine/puzzle';
import { range } from '../numbers';
import { isPlaced } from '../reasoning/facts';
import { solutionOf } from '../reasoning/grade';
import { allSteps } from '../reasoning/steps';
import { gameCodeOf } from './kinds';
import { dealAtRandom, dealFixed, defaultSetup } from './modes';

function puzzles(grade) {
  let drawn = 0;
  const setup = { ...defaultSetup('puzzle'), grade };
  return range(12).map(() => dealAtRandom('game-1', setup, () => `seed ${drawn++}`, 1));
}

const shows = (steps, { board }) =>
  secretOf(board).every(
    (symbol, slot) => steps.length > 0 && isPlaced(steps.at(-1).known, symbol, slot),
  );

test.each([
  ['easy', null, 'one-row'],
  ['medium', 'one-row', 'two-rows'],
  ['hard', 'two-rows', 'suppose'],
])('a puzzle dealt as %s is beyond %s steps, and falls to %s steps', (grade, tooEasy, enough) => {
  for (const game of puzzles(grade)) {
    const solvesWith = (difficulty) =>
      shows(allSteps(game.board.rules, rowsOf(game.board), difficulty), game);
    expect([tooEasy !== null && solvesWith(tooEasy), solvesWith(enough)]).toEqual([false, true]);
  }
});

test.each(GRADES)('the game code of a puzzle dealt as %s gives the same puzzle', (grade) => {
  for (const game of puzzles(grade))
    expect(rowsOf(dealFixed('game-2', parseGameCode(gameCodeOf(game)).value).board)).toEqual(
      rowsOf(game.board),
    );
});

test("an easy puzzle's solution takes one row at a time, and ends as soon as the code is known", () => {
  for (const game of puzzles('easy')) {
    const steps = solutionOf(game.board.rules, rowsOf(game.board));
    expect(steps.filter(({ rows }) => rows.length > 1)).toEqual([]);
    expect([shows(steps.slice(0, -1), game), shows(steps, game)]).toEqual([false, true]);
  }
});
