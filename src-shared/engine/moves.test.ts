import { expect, test } from 'vitest';
import { range } from '../numbers';
import { markingProblem } from './moves';
import { scoreGuess } from './score';
import { spaceOf } from './space';

test.each([
  { pegs: 3, symbols: 2, repeats: true },
  { pegs: 4, symbols: 4, repeats: true },
  { pegs: 5, symbols: 3, repeats: true },
  { pegs: 4, symbols: 4, repeats: false },
  { pegs: 4, symbols: 6, repeats: false },
])('on %j marks are impossible just when no code gives them', (rules) => {
  const space = spaceOf(rules);
  const codes = Array.from(space.all, (value) => space.codeOf(value));
  const counts = range(rules.pegs + 1);
  const scores = counts.flatMap((exact) => counts.map((near) => ({ exact, near })));
  const nameOf = ({ exact, near }) => `${exact},${near}`;
  for (const guess of codes) {
    const allowed = scores.filter(
      (score) =>
        markingProblem({ ...rules, locks: [] }, [], { guess, ...score })?.kind !==
        'impossible-marks',
    );
    expect(new Set(allowed.map(nameOf))).toEqual(
      new Set(codes.map((secret) => nameOf(scoreGuess(secret, guess)))),
    );
  }
});
