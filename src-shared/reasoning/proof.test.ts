import { expect, test } from 'vitest';
import { parseGameCode } from '../engine/game-code';
import { puzzleClues } from '../engine/puzzle';
import { CLASSIC_RULES } from '../engine/rules';
import { plainProse } from '../testing/english';
import { markedRows } from '../testing/rows';
import { atMost, isIn, noFacts, notIn, withFacts } from './facts';
import { mostUsefulProof, proofOf } from './proof';
import { allSteps, caseOf } from './steps';

const START = noFacts(CLASSIC_RULES);
const caseFor = (rows) => caseOf(CLASSIC_RULES, markedRows(rows));
const wordsOf = (proof) => proof.map(({ thoughts }) => plainProse(thoughts));

test('a proof leaves out every step that its goal does not need', () => {
  const proof = proofOf(caseFor('1234:0,2 5555:1,0 6666:0,0 4521:0,3'), START, [atMost(6, 0)]);
  expect(wordsOf(proof)).toEqual(['Row 3 has no marks. So the code has no 6.']);
});

test('of several goals, the one with the shortest proof is taken, and one that is false has none', () => {
  const aCase = caseFor('3355:0,0 4353:1,0');
  expect(proofOf(aCase, START, [isIn(4, 0), notIn(3, 1)])).toMatchObject([
    { technique: 'no-marks' },
  ]);
  expect(proofOf(aCase, START, [notIn(4, 0)])).toBeNull();
});

test('a count is given only on the way to a strike, and only the one that is needed', () => {
  const aCase = caseFor('2222:1,0 2366:0,1');
  const start = withFacts(START, [notIn(2, 0), notIn(3, 1), notIn(6, 2), notIn(6, 3)]);
  expect(wordsOf(mostUsefulProof(aCase, start))).toEqual([
    'Row 1 has one mark. Only 2 can have earned that mark. So the code has a 2.',
    'The 2 uses up the only mark of row 2. So the code has no 3 or 6.',
  ]);
});

test('rows that prove counts and no strike have no hint', () => {
  expect(allSteps(CLASSIC_RULES, markedRows('1234:1,1')).length).toBeGreaterThan(0);
  expect(mostUsefulProof(caseFor('1234:1,1'), START)).toBeNull();
});

test('a lesson leads, though another technique would do more', () => {
  const aCase = caseFor('5566:0,0 1123:1,1 1124:2,1');
  const firstUnder = (lesson) => mostUsefulProof(aCase, START, { lesson })[0].technique;
  expect([firstUnder('no-marks'), firstUnder('one-change')]).toEqual(['no-marks', 'one-change']);
});

test('a copy beyond those that a row tried is called a second one', () => {
  const { secret, grade, salt } = parseGameCode('CTS-VEHB').value;
  const reasons = allSteps(CLASSIC_RULES, puzzleClues(secret, grade, salt)).map(({ thoughts }) =>
    plainProse(thoughts),
  );
  expect(reasons.join(' ')).toContain('Only 4 and a second 1 can make up the rest.');
});
