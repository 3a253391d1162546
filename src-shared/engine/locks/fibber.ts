// Fibber: one row's marks may be false. A change to how they are drawn changes the games that players have shared.
import { codeToText } from '../code';
import { drawBelow, seededRandom } from '../random';
import { OPEN, type OfferedLock } from './lock';

/** Until one has lied, one row in this many does. */
const ODDS = 3;

export const FIBBER: OfferedLock = {
  ...OPEN,
  fibFor({ seed, index, guess, fibsSoFar, otherMarks }) {
    if (fibsSoFar > 0 || drawBelow(seededRandom(`fib ${seed} ${index}`), ODDS) > 0) return null;
    const others = otherMarks();
    if (others.length === 0) return null;
    const random = seededRandom(`fib ${seed} ${index} ${codeToText(guess)}`);
    return others[drawBelow(random, others.length)] ?? null;
  },
  fibChance: (fibsSoFar) => (fibsSoFar > 0 ? 0 : 1 / ODDS),
  falseRows: 1,
  tries: { easy: 9, classic: 10, super: 11, bulls: 11 },
  puzzles: ['easy', 'classic'],
};
