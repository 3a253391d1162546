import { expect, test } from 'vitest';
import { CLASSIC_RULES, VARIANT_RULES } from '../src-shared/engine/rules';
import { under } from '../src-shared/testing/locks';
import { markedRows } from '../src-shared/testing/rows';
import { explain, parseRow } from './printed-steps';
import { TECHNIQUE_NAMES } from '../src-shared/reasoning/technique';

/** A technique, some rows, and its first use on them: the rows that it cites, and its words. */
const WORKED = [
  ['No marks', '4456:0,0', [1], 'Row 1 has no marks. So the code has no 4, 5 or 6.'],
  [
    'All there',
    '1123:1,3',
    [1],
    'Every symbol in row 1 earned a mark. The code is just those symbols, in some order. So the code has two 1s, 2 and 3. So the code has at most two 1s. So the code has at most one each of 2 and 3. So the code has no 4, 5 or 6.',
  ],
  [
    'None in place',
    '1234:0,2',
    [1],
    'Row 1 has no exact mark. So nothing in row 1 is in the right slot.',
  ],
  [
    'Last place',
    '2254:0,4',
    [],
    'We know the code has at least two 2s. Only slots 3 and 4 are left for 2. So 2 is in slots 3 and 4.',
  ],
  [
    'All placed',
    '1222:3,0 1322:2,2',
    [],
    'We know the code has at most one 1. 1 is already in slot 1. So strike 1 from slots 2, 3 and 4.',
  ],
  [
    'Must be exact',
    '4262:2,1 4256:0,2',
    [1],
    'Row 1 has two exact marks. We know row 1 is wrong in slots 1 and 2. So 6 is in slot 3. So 2 is in slot 4.',
  ],
  [
    'Marks used up',
    '3514:1,0 6555:1,1',
    [1],
    'We know the code has a 5. The 5 uses up the only mark of row 1. So the code has no 1, 3 or 4.',
  ],
  [
    'Marks used up',
    '2412:1,2 1642:0,2 2125:3,0',
    [1],
    'We know row 1 is right in slot 1. Row 1 has only one exact mark. So strike 4 from slot 2.',
  ],
  [
    'Nothing near',
    '4222:2,0',
    [1],
    'Row 1 has only two exact marks. Its three 2s cannot all be in place. A 2 in slot 1 would give row 1 a near mark. But row 1 has no near mark. So strike 2 from slot 1.',
  ],
  [
    'Nothing near',
    '1351:3,0 4351:2,0',
    [2],
    'We know the code has a 1. A 1 in row 2 must have earned a mark. Row 2 has no near mark. So 1 is in slot 4.',
  ],
  [
    'Nothing near',
    '6345:1,0 4142:0,2',
    [1],
    'We know row 1 is wrong in slot 3. Any 4 in the code would give row 1 a near mark. But row 1 has no near mark. So the code has no 4.',
  ],
  [
    'Nothing near',
    '5132:3,0 5133:2,0',
    [2],
    'We know the code has at most two 3s. A 3 in slot 1 or 2 would give row 2 a near mark. But row 2 has no near mark. So strike 3 from slots 1 and 2.',
  ],
  [
    'Counting',
    '6666:1,0',
    [1],
    'Row 1 has one mark. Only 6 can have earned that mark. So the code has exactly one 6.',
  ],
  [
    'Counting',
    '2636:1,1 2553:0,0',
    [1],
    'Row 1 has two marks. We know the code has no 2 or 3. Only 6 can have earned those marks. So the code has at least two 6s.',
  ],
  [
    'Counting',
    '1351:3,0',
    [1],
    'Row 1 has three marks. Its 3 and 5 can earn only two of them. So the code has a 1.',
  ],
  [
    'Counting',
    '1665:1,0',
    [1],
    'Row 1 has only one mark. A second 6 in the code would earn one too many. So the code has at most one 6.',
  ],
  [
    'No room',
    '1351:3,0',
    [],
    'We know the code has a 1. That leaves room for three more. So the code has at most three each of 2, 3, 4, 5 and 6.',
  ],
  [
    'Filling up',
    '6334:0,0 2525:0,1',
    [],
    'We know the code has at most one each of 2 and 5. We know the code has no 3, 4 or 6. Without 1, you can fill only two slots. So the code has at least two 1s.',
  ],
  [
    'Leftovers',
    '4351:2,0',
    [1],
    "Only two of the code's symbols come from row 1. Row 1 has only one each of 1, 3, 4 and 5. Row 1 has no 2 or 6. So the code has at most three each of 1, 3, 4 and 5. So the code has at most two each of 2 and 6.",
  ],
  [
    'Leftovers',
    '6334:0,0 2525:0,1',
    [2],
    "Only one of the code's symbols comes from row 2. We know the code has at most one each of 2 and 5. We know the code has no 3, 4 or 6. Only three 1s can make up the rest. So the code has at least three 1s.",
  ],
  [
    'One change',
    '1123:1,1 1124:2,1',
    [1, 2],
    'Rows 1 and 2 differ only in slot 4. Row 2 has one more exact mark than row 1. So 4 is in slot 4.',
  ],
  [
    'Same symbols',
    '1234:1,2 2134:3,0',
    [1, 2],
    'Rows 1 and 2 differ only in slots 1 and 2. Row 2 has two more exact marks than row 1. So 2 is in slot 1. So 1 is in slot 2.',
  ],
  [
    'What if',
    '3423:1,3',
    [1],
    'Suppose 2 is in slot 3. We know the code has at least two 3s. A 3 would have to go in slot 1 or 4. Then 2 and 3 would give row 1 two exact marks. But row 1 has only one exact mark. So strike 2 from slot 3.',
  ],
  [
    'Totals',
    '1122:1,1 3344:0,2',
    [1, 2],
    'Rows 1 and 2 have four marks in all. Nothing in the code can count in both rows. Their marks fill at least four slots. That leaves no slot for anything else. Neither row has a 5 or 6. So the code has no 5 or 6.',
  ],
  [
    'Totals',
    '4116:0,1 3243:0,1 6355:0,3',
    [1, 2],
    'Rows 1 and 2 have two marks in all. Their marks fill at most two slots. That leaves at least two slots for the rest of the code. We know the code has at most one each of 1, 2, 3, 4 and 6. Only two 5s can make up the rest. So the code has at least two 5s.',
  ],
  [
    'Symbol swap',
    '1462:2,1 1266:1,1',
    [1, 2],
    'Rows 1 and 2 both have 1, 2 and 6. Of the two, only row 1 has 4. Of the two, only row 2 has a second 6. Row 1 has one more mark than row 2. 4 must have earned row 1 one mark. Any mark for a second 6 would give row 2 too many. So the code has a 4. So the code has at most one 6.',
  ],
  [
    'Changed slots',
    '3452:1,2 6253:2,1 4256:1,1',
    [2, 3],
    'Rows 2 and 3 differ only in slots 1 and 4. Row 2 has one more exact mark than row 3. We know row 2 is wrong in slot 1. So 3 is in slot 4.',
  ],
  [
    'Suppose',
    '1145:1,1 4136:1,0',
    [1, 2],
    'Suppose 1 is in slot 1. Now row 1 is right in slot 1. Row 1 has only one exact mark. Then 1 is not in slot 2. Now row 2 is wrong in slot 2. Then 1 would give row 2 one near mark. But row 2 has no near mark. What we supposed must be wrong. So strike 1 from slot 1.',
  ],
  [
    'Shortlist',
    '1545:1,0 1663:2,0',
    [1, 2],
    'Suppose 6 is in slot 4. We know the code has at most three 6s. Row 2 and the notes then allow only 2666 and 4666. But none of them would give row 1 its marks. So strike 6 from slot 4.',
  ],
  [
    'Long chain',
    '5222:0,1 3653:1,1 6454:1,1',
    [1, 2, 3],
    'Suppose the code has at least two 3s. Rows 1 and 2 both have 5. Of the two, only row 1 has three 2s. Of the two, only row 2 has two 3s and 6. Row 1 has one fewer mark than row 2. Two 3s earned row 2 two marks. The notes leave room for only one 2. Two more 2s earned row 1 nothing. 2 must have earned row 1 one mark. Then the code has a 2. Row 3 lacks 2 and two 3s. Then it could get only one mark. But row 3 has two marks. What we supposed must be wrong. So the code has at most one 3.',
  ],
  [
    'search',
    '3425:1,2 2451:1,2',
    [1, 2],
    'There is no short reason here. I have checked every code that fits the rows. So strike 6 from slots 1 and 4.',
  ],
];

test.each(WORKED)('%s, on %s', (technique, rows, cited, words) => {
  const steps = explain(CLASSIC_RULES, markedRows(rows));
  expect(steps.find((step) => step.technique === technique)).toMatchObject({ rows: cited, words });
});

const WORKED_UNDER_LOCKS = [
  [
    'All alike',
    'exact',
    '1111:2',
    'Row 1 tries 1 in every slot. Row 1 has two exact marks. So the code has exactly two 1s.',
  ],
  [
    'Shared out',
    'exact',
    '1234:2 5612:2',
    'Rows 1 and 2 differ in every slot. Rows 1 and 2 have four exact marks in all. In each slot, one of the two must be right. So strike 2, 3, 4 and 6 from slot 1.',
  ],
  [
    'High or low',
    'hilo',
    '4321:1,higher',
    'The code is higher than row 1. Slot 1 must be 4 or higher. So strike 1, 2 and 3 from slot 1.',
  ],
  [
    'No win',
    'late',
    '1113:3,0 2333:0,0 1114',
    'We know row 3 is right in slots 1, 2 and 3. But row 3 did not win. So strike 4 from slot 4.',
  ],
  [
    'Two witnesses',
    'fibber',
    '1122:0,0 1344:0,0',
    'Row 1 has no marks. Row 2 has no marks. Either row is enough, and they cannot both be false. So the code has no 1.',
  ],
  [
    'Clash',
    'fibber',
    '1122:0,0 1123:2,0 5566:0,0',
    'Suppose row 1 is true. Row 1 has no marks. Then the code has no 1 or 2. Now row 2 is wrong in slots 1, 2 and 3. But row 2 has two exact marks. Rows 1 and 2 cannot both be true. One of them is the fib, so the other rows are true. Row 3 has no marks. So the code has no 5 or 6.',
  ],
  [
    'Clash',
    'fibber',
    '1122:1,2 3344:2,1 5566:0,0',
    'Rows 1 and 2 have six marks in all. Nothing in the code can count in both rows. Their marks fill at least six slots. But the code has only four slots. Rows 1 and 2 cannot both be true. One of them is the fib, so the other rows are true. Row 3 has no marks. So the code has no 5 or 6.',
  ],
];

test.each(WORKED_UNDER_LOCKS)('%s, under %s, from %s', (name, lock, written, words) => {
  const rules = under(lock);
  const rows = written.split(' ').map((row) => parseRow(rules, row).value);
  expect(explain(rules, rows).find(({ technique }) => technique === name)?.words).toBe(words);
});

test.each([
  ['exact', '1122:2,0', '1122:1'],
  ['hilo', '1122:2', '1122:1,higher'],
  ['fibber', '1122', '1122:1,0'],
])('under %s, %s is not a row', (lock, written, example) => {
  expect(parseRow(under(lock), written).reason).toContain(`as in ${example}.`);
});

test('every technique has a worked example', () => {
  expect(new Set([...WORKED, ...WORKED_UNDER_LOCKS].map(([name]) => name))).toEqual(
    new Set(Object.values(TECHNIQUE_NAMES)),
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
    words: 'Row 1 has no marks. So the code has no 4.',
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
