// Seeded positions, for the reasoner's benchmarks.
import { evidenceOf } from '../../src-shared/engine/board';
import type { Code } from '../../src-shared/engine/code';
import { evidenceBefore, fittingCodes, type Evidence } from '../../src-shared/engine/fitting';
import { GRADES } from '../../src-shared/engine/puzzle';
import { drawBelow, seededRandom } from '../../src-shared/engine/random';
import type { Rules } from '../../src-shared/engine/rules';
import { scoreGuess, type Row } from '../../src-shared/engine/score';
import { spaceOf } from '../../src-shared/engine/space';
import { deal, defaultSetup } from '../../src-shared/games/modes';
import { range } from '../../src-shared/numbers';
import { playedByFitting } from '../bots/lone-board';

/** The rows before the win, in a game where each guess is any code that fits. */
function carelessGame(rules: Rules, seed: string): Row[] {
  const space = spaceOf(rules);
  const random = seededRandom(seed);
  const rows: Row[] = [];
  function anyThatFits(): Code {
    const fitting = fittingCodes({ rules, rows });
    return space.codeOf(fitting[drawBelow(random, fitting.length)] ?? 0);
  }
  const secret = anyThatFits();
  for (;;) {
    const guess = anyThatFits();
    const score = scoreGuess(secret, guess);
    if (score.exact === rules.pegs) return rows;
    rows.push({ guess, ...score });
  }
}

/** Every position of two rows or more in such games, until there are enough. */
export function gamePositions(rules: Rules, count: number): Evidence[] {
  const positions: Evidence[] = [];
  for (let game = 0; positions.length < count; game++) {
    const rows = carelessGame(rules, `reach ${game}`);
    for (let length = 2; length <= rows.length; length++)
      positions.push({ rules, rows: rows.slice(0, length) });
  }
  return positions.slice(0, count);
}

/** Every position of such games under a lock, from the empty board on, as the player saw it. */
export function lockedPositions(rules: Rules, count: number): Evidence[] {
  const positions: Evidence[] = [];
  for (let game = 0; positions.length < count; game++) {
    const evidence = evidenceOf(playedByFitting(rules, `hints ${game}`));
    positions.push(...evidence.rows.map((_, index) => evidenceBefore(evidence, index)));
  }
  return positions.slice(0, count);
}

/** The puzzles that seeds give, of each grade in turn, whatever the reasoner makes of them. */
export const puzzlePositions = (count: number): Evidence[] =>
  range(count).map((index) => {
    const setup = {
      ...defaultSetup('puzzle'),
      grade: GRADES[index % GRADES.length] ?? 'easy',
    };
    const { rules, given } = deal('', setup, `reach ${index}`, 1).board;
    return { rules, rows: given };
  });
