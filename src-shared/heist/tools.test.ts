// Each tool does what its rule says.
import { describe, expect, test } from 'vitest';
import { codesLeft, readingsOf, revealedCode, statusOf } from '../engine/board';
import { codeFromText } from '../engine/code';
import { fitsReading } from '../engine/fitting';
import { playGuess } from '../engine/moves';
import { CLASSIC_RULES } from '../engine/rules';
import { spaceOf } from '../engine/space';
import { TOOL_IDS } from '../run-ids';
import {
  guessesLeft,
  paymentsFor,
  unbrokenTools,
  useProblem,
  withToolsThatAreDue,
  withToolUsed,
} from './kit';
import { boardOf } from './safe';
import { guessesSpent, TOOLS } from './tools';

const POOL = 10;

/** The code is 1652, and par is 5. */
function jobWith(kit, { locks = [], pool = POOL } = {}) {
  const safe = {
    rules: { ...CLASSIC_RULES, locks },
    code: [1, 6, 5, 2],
    salt: 0,
    clues: [],
    par: 5,
    prize: { guesses: 0 },
  };
  return withToolsThatAreDue({ safe, kit, pool, board: boardOf(safe, pool) });
}

const after = (start, ...rows) =>
  rows.reduce(
    (job, row) =>
      withToolsThatAreDue({ ...job, board: playGuess(job.board, codeFromText(row)).value }),
    start,
  );

/** `2=6` is a slot's symbol, `6x1` a count, and `2:6+` or `2:6-` a check. Slots count from 1. */
const found = ({ board }) =>
  readingsOf(board)
    .map(
      ({ kind, slot, symbol, found }) =>
        ({
          peek: `${slot + 1}=${found}`,
          count: `${symbol}x${found}`,
          check: `${slot + 1}:${symbol}${found ? '+' : '-'}`,
        })[kind],
    )
    .join(' ');

const MISSES = ['3434', '4343', '3344', '4433', '3443', '4334', '3334'];

test('there are at least fifteen', () => {
  expect(TOOL_IDS.length).toBeGreaterThanOrEqual(15);
});

describe('a tool that is used', () => {
  test.each([
    ['drill', 1, '2=6', 0],
    ['scales', 5, '5x1', 0],
    ['stethoscope', 0, '1:1+ 2:1- 3:2- 4:2+', 0],
    ['dynamite', 0, '1=1 2=6', 1],
    ['skeleton-key', 0, '1=1 2=6 3=5 4=2', 4],
  ])('%s tells the truth, once, at its price', (tool, target, readings, price) => {
    const used = withToolUsed(after(jobWith([tool]), '1122'), tool, target);
    expect([found(used), guessesLeft(used), used.board.tries]).toEqual([
      readings,
      POOL - 1 - price,
      POOL - price,
    ]);
    expect(withToolUsed(used, tool, target)).toBe(used);
    expect(unbrokenTools(used)).toEqual(tool === 'skeleton-key' ? [] : [tool]);
  });

  test('does nothing if it is not carried, or is aimed off the board', () => {
    const job = jobWith(['drill', 'scales']);
    for (const [tool, target] of [
      ['dynamite'],
      ['drill', 4],
      ['drill', -1],
      ['scales', 0],
      ['scales', 7],
    ])
      expect(withToolUsed(job, tool, target)).toBe(job);
  });

  test('says why it cannot be used', () => {
    const job = jobWith(['stethoscope', 'dynamite', 'torch'], { pool: 1 });
    expect(job.kit.map((tool) => useProblem(job, tool).kind)).toEqual([
      'tool-needs-row',
      'tool-too-dear',
      'tool-works-alone',
    ]);
  });

  test('is not wasted on what a tool has shown already', () => {
    const blown = withToolUsed(jobWith(['drill', 'dynamite']), 'dynamite');
    expect(withToolUsed(blown, 'drill', 0)).toBe(blown);
    const drilled = withToolUsed(jobWith(['drill', 'dynamite']), 'drill', 0);
    expect(found(withToolUsed(drilled, 'dynamite'))).toBe('1=1 2=6 3=5');
    const heard = withToolUsed(after(jobWith(['stethoscope', 'battery']), '1122'), 'stethoscope');
    expect(useProblem(heard, 'stethoscope').kind).toBe('tool-has-no-news');
  });

  test('works twice with the battery, unless it has a price', () => {
    const start = jobWith(['drill', 'dynamite', 'battery']);
    const drilled = [0, 1, 2].reduce((job, slot) => withToolUsed(job, 'drill', slot), start);
    expect(found(drilled)).toBe('1=1 2=6');
    expect(useProblem(withToolUsed(start, 'dynamite'), 'dynamite')).not.toBeNull();
  });
});

describe('a tool that works by itself', () => {
  test.each([
    ['blueprint', [], '3x0'],
    ['blueprint', ['1122'], '3x0'],
    ['torch', MISSES.slice(0, 3), ''],
    ['torch', MISSES.slice(0, 5), '1=1 2=6'],
    ['tip-off', [], ''],
    ['magnet', ['2121'], ''],
    ['magnet', ['2121', '3634', '1634'], '2=6'],
    ['wax', ['1234'], ''],
    ['wax', ['1122', '5555'], '1:1+ 2:1- 3:2- 4:2+ 1:5- 2:5- 3:5+ 4:5-'],
  ])('%s after %j shows "%s"', (tool, rows, readings) => {
    expect(found(after(jobWith([tool]), ...rows))).toBe(readings);
  });

  test('the tip-off shows two symbols that a boss lacks, and none that the blueprint has', () => {
    const boss = (...kit) => found(jobWith(kit, { locks: ['late', 'stiff'] }));
    expect([boss('tip-off'), boss('tip-off', 'blueprint')]).toEqual(['3x0 4x0', '3x0 4x0']);
  });

  test.each([
    ['gloves', ['1122'], 0],
    ['gloves', ['1111', '2222'], 1],
    ['oil-can', ['1122', '2121'], 0],
    ['oil-can', ['2121', '3333'], 1],
    ['flask', MISSES.slice(0, 4), 0],
    ['flask', MISSES, 1],
  ])('%s after %j has given back %i', (tool, rows, saved) => {
    expect(guessesLeft(after(jobWith([tool]), ...rows))).toBe(POOL - rows.length + saved);
  });

  test('the oil can waits for marks that come late, and so gives none away', () => {
    const waiting = after(jobWith(['oil-can'], { locks: ['late'] }), '3333');
    expect([guessesLeft(waiting), guessesLeft(after(waiting, '1122'))]).toEqual([
      POOL - 1,
      POOL - 1,
    ]);
  });

  test('the rope catches the last guess once, and is not spent if that guess was free', () => {
    const caught = after(jobWith(['rope', 'gloves'], { pool: 1 }), '1111');
    expect([guessesLeft(caught), unbrokenTools(caught)]).toEqual([1, ['rope', 'gloves']]);
    const saved = after(caught, '1122');
    expect([guessesLeft(saved), unbrokenTools(saved)]).toEqual([TOOLS.rope.rescues, ['gloves']]);
    expect(statusOf(after(saved, ...MISSES.slice(0, TOOLS.rope.rescues)).board)).toBe('lost');
  });

  test('the rope also catches a last guess that cracks the safe', () => {
    const cracked = (pool) => after(jobWith(['rope'], { pool }), '1652');
    expect([1, 2].map(cracked).map(paymentsFor)).toEqual([[['rope', 3]], []]);
  });

  test('shows nothing once the guesses have run out', () => {
    expect(found(after(jobWith(['wax'], { pool: 1 }), '1122'))).toBe('');
  });

  test.each([
    ['stopwatch', [], 3, true],
    ['stopwatch', [], 4, false],
    ['lock-picks', [], 0, false],
    ['lock-picks', ['exact'], 0, true],
    ['lock-picks', ['exact', 'late'], 0, false],
  ])('%s under %j, after %i misses, pays: %s', (tool, locks, misses, pays) => {
    const job = after(jobWith([tool], { locks }), ...MISSES.slice(0, misses), '1652');
    expect(paymentsFor(job)).toEqual(pays ? [[tool, 1]] : []);
  });
});

test.each(TOOL_IDS.filter((tool) => TOOLS[tool].looks))(
  'a code that dodges stands by what the %s has shown',
  (tool) => {
    let job = jobWith([tool], { locks: ['hilo', 'devious'], pool: 20 });
    job = withToolUsed(after(job, '1122'), tool, 1);
    while (statusOf(job.board) === 'playing')
      job = after(job, spaceOf(CLASSIC_RULES).codeOf(codesLeft(job.board)[0]).join(''));
    const readings = readingsOf(job.board);
    expect(readings.length).toBeGreaterThan(0);
    expect(readings.every((each) => fitsReading(revealedCode(job.board), each))).toBe(true);
  },
);

test.each([
  ['a free row does not count', 'gloves', ['1111', '1652'], 1],
  ['a price counts', 'dynamite', ['1652'], 2],
  ['a rescue is no help', 'rope', ['1111', '2222', '1652'], 3],
])('against par, %s', (_, tool, rows, spent) => {
  const job = after(withToolUsed(jobWith([tool], { pool: 2 }), tool), ...rows);
  expect([statusOf(job.board), guessesSpent(job.board)]).toEqual(['won', spent]);
});
