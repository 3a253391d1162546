import { expect, test } from 'vitest';
import { CLASSIC_RULES } from '../engine/rules';
import { markedRows } from '../testing/rows';
import { inPlainWords } from './explain';
import { atLeast, holds, isIn, noFacts, notIn } from './facts';
import { proofOf } from './proof';
import { caseOf } from './steps';

const prove = (rows, fact) =>
  proofOf(caseOf(CLASSIC_RULES, markedRows(rows)), noFacts(CLASSIC_RULES), (known) =>
    holds(known, fact),
  );

test('an easy step is not folded into a longer supposition, and a whole code is counted at once', () => {
  const [counting, supposing] = prove('6554:1,3', notIn(6, 0)).slice(0, 2);
  expect(counting.technique).toBe('all-there');
  expect(counting.facts).toEqual(expect.arrayContaining([atLeast(4, 1), atLeast(5, 2)]));
  expect(supposing).toMatchObject({ technique: 'what-if', effort: 0 });
});

test.each([
  ['6416:1,1 4356:0,2 3611:0,2', notIn(5, 0), "4 and 5 would use up row 2's two marks"],
  ['4665:0,1 2422:1,2 3242:2,2', notIn(3, 2), 'another 2 could only go in slot 1'],
  ['3354:0,0 2226:2,0 2666:1,2', isIn(6, 3), 'known to have at least one 6'],
])('on %s, a reason says which symbols it means', (rows, fact, phrase) => {
  expect(inPlainWords(prove(rows, fact).at(-1).words)).toContain(phrase);
});
