import { expect, test } from 'vitest';
import { CLASSIC_RULES, VARIANT_RULES } from '../engine/rules';
import { markedRows } from '../testing/rows';
import { explain, parseRow } from './explain';
import { TECHNIQUES } from './steps';
import { TECHNIQUE_NAMES } from './technique';

/** A technique, some rows, and its first use on them: the rows that it cites, and its words. */
const WORKED = [
  ['No marks', '4456:0,0', [1], 'Row 1 earned no marks. So the code has no 4, 5 or 6.'],
  [
    'All there',
    '1123:1,3',
    [1],
    'All four symbols of row 1 earned a mark. So the code has two 1s, one 2 and one 3, and nothing else.',
  ],
  [
    'None in place',
    '1234:0,2',
    [1],
    'Row 1 has no exact mark: none of its symbols is in the right slot. So 1 is not in slot 1, nor 2 in slot 2, nor 3 in slot 3, nor 4 in slot 4.',
  ],
  [
    'Last place',
    '2254:0,4',
    [],
    'The code has two 2s, and only slots 3 and 4 can hold them. So 2 is in slots 3 and 4.',
  ],
  [
    'All placed',
    '1222:3,0 1322:2,2',
    [],
    'The code has only one 1, and it is in slot 1. So 1 is not in slot 2, 3 or 4.',
  ],
  [
    'Must be exact',
    '4262:2,1 4256:0,2',
    [1],
    'Row 1 has two exact marks, and by the notes only slots 3 and 4 can have earned them. So 6 is in slot 3, and 2 is in slot 4.',
  ],
  [
    'Marks used up',
    '3514:1,0 6555:1,1',
    [1],
    'The code is known to have at least one 5, which explains the only mark of row 1. So the code has no 1, 3 or 4.',
  ],
  [
    'Marks used up',
    '6523:2,1 1526:3,0',
    [1],
    '5 is in slot 2, and 2 is in slot 3, which explains both exact marks of row 1. So 6 is not in slot 1, nor 3 in slot 4.',
  ],
  [
    'Nothing near',
    '4222:2,0',
    [1],
    'Row 1 has three 2s but only two exact marks, which leaves one of its 2s out of place, so any 2 outside slots 2, 3 and 4 would earn a near mark, and row 1 has no near mark. So 2 is not in slot 1.',
  ],
  [
    'Nothing near',
    '1351:3,0 4351:2,0',
    [2],
    'The code is known to have one 1, and row 2 has no near mark, so that 1 must have earned one exact mark. So 1 is in slot 4.',
  ],
  [
    'Nothing near',
    '6345:1,0 4142:0,2',
    [1],
    '4 is not in slot 3, so anywhere else it would earn a near mark, but row 1 has no near mark. So the code has no 4.',
  ],
  [
    'Nothing near',
    '5132:3,0 5133:2,0',
    [2],
    'Row 2 tried two 3s and the code has no more than that, so any 3 outside slots 3 and 4 would earn a near mark, and row 2 has no near mark. So 3 is not in slot 1 or 2.',
  ],
  [
    'Counting',
    '6666:1,0',
    [1],
    'Row 1 earned one mark, and only 6 can have earned it. So the code has exactly one 6.',
  ],
  [
    'Counting',
    '2636:1,1 2553:0,0',
    [1],
    'Row 1 earned two marks, and with no 2 or 3 in the code, only 6 can have earned them. So the code has at least two 6s.',
  ],
  [
    'Counting',
    '1351:3,0',
    [1],
    'Row 1 earned three marks, and its 3 and 5 can explain only two. So the code has at least one 1.',
  ],
  [
    'Counting',
    '1665:1,0',
    [1],
    'Row 1 tried two 6s, but earned only one mark. So the code has at most one 6.',
  ],
  [
    'No room',
    '1351:3,0',
    [],
    'The code is known to have one 1, which leaves three slots to spare. So the code has at most three each of 2, 3, 4, 5 and 6.',
  ],
  [
    'Filling up',
    '6334:0,0 2525:0,1',
    [],
    'The symbols other than 1 can fill at most two of the four slots. So the code has at least two 1s.',
  ],
  [
    'Leftovers',
    '4351:2,0',
    [1],
    "Row 1 found two of the code's symbols, which leaves two slots for symbols not in that row. So the code has at most two each of 2 and 6.",
  ],
  [
    'Leftovers',
    '6334:0,0 2525:0,1',
    [2],
    "Row 2 found one of the code's symbols. By the notes, only 1 can fill the other three slots, since that row accounts for every other symbol. So the code has at least three 1s.",
  ],
  [
    'One change',
    '1123:1,1 1124:2,1',
    [1, 2],
    'Row 2 has one more exact mark than row 1, and differs only in slot 4. So 4 is in slot 4.',
  ],
  [
    'Same symbols',
    '1234:1,2 2134:3,0',
    [1, 2],
    'Row 2 has two more exact marks than row 1, and differs only in slots 1 and 2. So 2 is in slot 1, and 1 is in slot 2.',
  ],
  [
    'What if',
    '3423:1,3',
    [1],
    'With at least two 3s in the code, if 2 were in slot 3, then 3 would need slot 1 or 4, so 2 and 3 would earn two exact marks in row 1, not one. So 2 is not in slot 3.',
  ],
  [
    'Totals',
    '1122:1,1 3344:0,2',
    [1, 2],
    "Rows 1 and 2 have four marks between them, and share no symbol, so they found four of the code's symbols, which leaves room for nothing else. So the code has no 5 or 6.",
  ],
  [
    'Totals',
    '4116:0,1 3243:0,1 6355:0,3',
    [1, 2],
    'Rows 1 and 2 have two marks between them. By the notes, only 5 can fill the other two slots, since those rows account for every other symbol. So the code has at least two 5s.',
  ],
  [
    'Symbol swap',
    '1462:2,1 1266:1,1',
    [1, 2],
    "Row 1 swaps row 2's 6 for 4, and has one more mark than row 2. So the code has at least one 4 and at most one 6.",
  ],
  [
    'Changed slots',
    '2264:0,0 5131:2,1 1133:1,2',
    [2, 3],
    'Row 2 has one more exact mark than row 3, and differs only in slots 1 and 4, though 5 is not in slot 1. So 1 is in slot 4.',
  ],
  [
    'Suppose',
    '1145:1,1 4136:1,0',
    [1, 2],
    "If 6 were in slot 4, the 6 would use up row 2's mark, and so rule out 1 and 4; and then nothing could earn row 1's exact mark. So 6 is not in slot 4.",
  ],
  [
    'Shortlist',
    '1545:1,0 1663:2,0',
    [1, 2],
    'If 6 were in slot 4, only 2666 or 4666 would fit the notes and row 2, and none of them would give row 1 its marks. So 6 is not in slot 4.',
  ],
  [
    'Long chain',
    '4465:1,1 6566:1,1',
    [1, 2],
    'With at most two 6s in the code, if 4 were in slot 2, comparing rows 1 and 2 would need at least two 6s; and then 6 would need two of slots 1, 3 and 4, so two 6s would earn two exact marks in row 2, not one. So 4 is not in slot 2.',
  ],
  [
    'search',
    '3425:1,2 2451:1,2',
    [1, 2],
    'No short argument helps here. Checking every code that fits the rows shows that 6 is not in slot 1 or 4.',
  ],
];

test.each(WORKED)('%s, on %s', (technique, rows, cited, words) => {
  const steps = explain(CLASSIC_RULES, markedRows(rows));
  expect(steps.find((step) => step.technique === technique)).toMatchObject({ rows: cited, words });
});

test.each([
  [
    '1145:1,1 4136:1,0 2211:0,2',
    "If 5 were in slot 2, no slot would hold 1. Then row 1's exact mark would need another 5 in slot 4; and then only one 2 would be left to earn row 3's two marks. So 5 is not in slot 2.",
  ],
  [
    '5464:1,1 4236:1,2 5336:0,2 1544:0,2',
    "With at least one 3 in the code, if 2 were in slot 2, row 1's exact mark would need 6 in slot 3; and then 2, 3 and 6, which row 4 did not find, would leave only one slot for its two marks. So 2 is not in slot 2.",
  ],
])('a supposition on %s says which copies it means', (rows, reason) => {
  expect(explain(CLASSIC_RULES, markedRows(rows)).map(({ words }) => words)).toContain(reason);
});

test('every technique has a worked example', () => {
  expect(new Set(WORKED.map(([name]) => name))).toEqual(
    new Set(TECHNIQUES.map(({ id }) => TECHNIQUE_NAMES[id])),
  );
});

test('a step is printed with all that it makes known, counting from 1', () => {
  const [step] = explain(CLASSIC_RULES, markedRows('4444:0,0'));
  expect(step).toEqual({
    technique: 'No marks',
    rows: [1],
    facts: [
      { symbol: 4, least: 0, most: 0 },
      ...[1, 2, 3, 4].map((slot) => ({ slot, symbol: 4, is: false })),
    ],
    words: 'Row 1 earned no marks. So the code has no 4.',
  });
});

test('the tenth symbol is 10 in a fact, and 0 in words, as it is typed', () => {
  const [{ facts, words }] = explain(VARIANT_RULES.bulls, markedRows('7890:0,0'));
  expect(facts).toContainEqual({ symbol: 10, least: 0, most: 0 });
  expect(words).toMatch(/no 7, 8, 9 or 0\.$/);
});

test.each([
  [' 1122 : 1 , 0 ', { ok: true, value: markedRows('1122:1,0')[0] }],
  ['1122', { reason: expect.stringContaining('as in 1122:1,0') }],
  ['1122:1', { reason: expect.stringContaining('as in 1122:1,0') }],
  ['112:1,0', { reason: '112:1,0: A guess has 4 symbols.' }],
  ['1127:1,0', { ok: false }],
])('the row "%s" is read, or its fault named', (text, result) => {
  expect(parseRow(CLASSIC_RULES, text)).toMatchObject(result);
});
