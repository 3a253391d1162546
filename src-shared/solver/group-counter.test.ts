import { expect, test } from 'vitest';
import { scoreGuess } from '../engine/score';
import { Space } from '../engine/space';
import { GroupCounter } from './group-counter';

test.each([
  [3, 2, true],
  [4, 6, true],
  [4, 7, false],
  [5, 3, true],
  [6, 3, true],
])(
  'on %ix%i, repeats %s, counting in bulk gives the merits that scoring gives',
  (pegs, symbols, repeats) => {
    const space = new Space({ pegs, symbols, repeats });
    const secrets = space.all.filter((_, index) => index % 7 === 3);
    const counter = new GroupCounter(space, space.all, secrets);
    const tally = counter.newTally();
    const highest = counter.count(secrets, false, tally);
    const counted = new Map();
    for (let merit = 1; merit <= highest; merit++)
      for (const guess of counter.withMerit(tally, merit)) counted.set(guess, merit);

    const codes = Array.from(secrets, (secret) => space.codeOf(secret));
    for (const guess of space.all) {
      const scores = codes.map((code) => scoreGuess(code, space.codeOf(guess)));
      const groups = new Set(scores.map(({ exact, near }) => `${exact},${near}`)).size;
      expect(counted.get(guess)).toBe(groups + Number(secrets.includes(guess)));
    }
  },
);
