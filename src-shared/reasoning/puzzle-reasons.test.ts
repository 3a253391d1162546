import { expect, test } from 'vitest';
import { parseGameCode } from '../engine/game-code';
import { puzzleClues } from '../engine/puzzle';
import { CLASSIC_RULES, VARIANT_RULES } from '../engine/rules';
import { markedRows } from '../testing/rows';
import { inPlainWords } from './explain';
import { noFacts } from './facts';
import { proofOf } from './proof';
import { caseOf } from './steps';

/** The reason of each hint in turn, from blank notes. */
function reasonsFor(rules, rows) {
  const aCase = caseOf(rules, rows);
  const reasons = [];
  for (let known = noFacts(rules); ;) {
    const before = known.open.join();
    const [step] = proofOf(aCase, known, ({ open }) => open.join() !== before) ?? [];
    if (!step) return reasons;
    reasons.push(inPlainWords(step.words));
    known = step.known;
  }
}

test.each([
  [
    'CTS-VEHB',
    15,
    "Row 1 found two of the code's symbols. By the notes, the other two slots must be filled from a second 1 and one 4, since that row accounts for every other symbol. So the code has at least two 1s.",
  ],
  [
    'YV9-V0YW',
    18,
    "With at least one 3 in the code, if 5 were in slot 2, no slot would hold 1. Then 2, 3 and 5 would use up row 3's three marks, and so rule out 4; and then only one 3 would be left to earn row 1's two marks. So 5 is not in slot 2.",
  ],
  [
    '003-YY1X',
    9,
    'Rows 1 and 4 have three marks between them. By the notes, only 3 can fill the other slot, since those rows account for every other symbol. So the code has at least one 3.',
  ],
])('in the puzzle %s, hint %i reads as true beside the notes', (gameCode, number, reason) => {
  const { secret, grade, salt } = parseGameCode(gameCode).value;
  expect(reasonsFor(CLASSIC_RULES, puzzleClues(secret, grade, salt))[number - 1]).toBe(reason);
});

test.each([
  ['1246:1,2 5213:1,2 4565:0,2 2243:1,1', 'one 1, a second 4 and one 5, which row 4 did not find'],
  ['4545:0,1 6532:0,1 4361:1,2 1365:0,2', 'the notes require a second 1 on top of those'],
  ['5524:0,1 2462:3,0', 'So 2 is in slots 1 and 4, and 6 is in slot 3.'],
])('a hint on %s says "%s"', (rows, phrase) => {
  expect(reasonsFor(CLASSIC_RULES, markedRows(rows)).join('\n')).toContain(phrase);
});

test('a supposition that overfills the code rules out what was supposed', () => {
  expect(reasonsFor(VARIANT_RULES.bulls, markedRows('3206:0,2 5924:2,0'))).toContain(
    'If 8 were in slot 3, no slot would hold 2. Then comparing rows 1 and 2 would rule out 8; and then no symbol would be left for slot 3. So 8 is not in slot 3.',
  );
});
