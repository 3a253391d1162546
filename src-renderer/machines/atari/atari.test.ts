import { describe, expect, test } from 'vitest';
import { gameOf } from '../../../src-shared/testing/games';
import { after, LATER, viewOf } from '../../testing/views';
import { ATARI as machine } from '.';

const paint = (game, moment = after(LATER), draft) =>
  machine.painters.board(viewOf(game, draft, 'atari'), moment);
const read = ({ rows }, row, from, to) =>
  rows[row].cells
    .slice(from, to)
    .map(({ character }) => character)
    .join('');
const words = (display) => display.rows.map((_, row) => read(display, row)).join('\n');

describe('the board', () => {
  test('is GRAPHICS 18 over a text window, 192 lines in all, with GOZMIND on top', () => {
    const display = paint(gameOf('1234'));
    expect(display.rows.map(({ mode }) => mode).join(' ')).toMatch(/^(18 )+(0 )+0$/);
    expect(display.rows.at(-1).top + 8).toBe(192);
    expect([display.rows[0].cells.length, display.rows.at(-1).cells.length]).toEqual([20, 40]);
    expect(read(display, 0).trim()).toBe('GOZMIND');
  });

  test('puts guess n on row n: symbols in columns 5-8, two spaces, the result in 11-14', () => {
    const display = paint(gameOf('1234', ['5656', '1122', '2134', '3456']));
    expect([1, 2, 3, 4].map((row) => read(display, row, 5, 15))).toEqual([
      '&@&@  ....',
      '!!##  *O..',
      '#!$%  **OO',
      '$%&@  OO..',
    ]);
  });

  test('starts the result as four stops, and fills it from the left', () => {
    const results = [0, 110, 220, 330].map((ms) =>
      read(paint(gameOf('1234', ['1243']), after(ms)), 1, 11, 15),
    );
    expect(results).toEqual(['....', '*...', '**..', '**O.']);
  });

  test('starts each row unset, with the active slot in inverse and on a block', () => {
    const display = paint(gameOf('1234', ['1111']), after(LATER), {
      slots: [0, 0, 0, 0],
      cursor: 2,
    });
    expect(read(display, 2, 5, 9)).toBe('....');
    expect(display.rows[2].cells.slice(5, 9).map(({ style }) => style)).toEqual([
      'gold',
      'gold',
      'blue',
      'gold',
    ]);
    expect(display.player).toEqual({ row: 2, column: 7 });
  });

  test('tells a newcomer the goal, the marks and what to press', () => {
    expect(words(paint(gameOf('1234')))).toMatch(
      /Find the code[^]*\* right symbol[^]*O right symbol[^]*Enter/,
    );
  });

  test('shows all ten rows and the secret after a loss', () => {
    const display = paint(gameOf('6532', Array(10).fill('1111')));
    expect(read(display, 10, 5, 15)).toBe('!!!!  ....');
    expect(words(display)).toMatch(/The code: @&\$#[^]*Play again/);
  });

  test('keeps to the 64 glyphs and four colours of the large modes', () => {
    const large = paint(gameOf('1234', ['1243'])).rows.filter(({ mode }) => mode !== 0);
    const cells = large.flatMap((row) => row.cells).filter(({ character }) => character !== ' ');
    expect(cells.map(({ character }) => character).join('')).toMatch(/^[ -_]+$/);
    expect(new Set(cells.map(({ style }) => style))).toEqual(
      new Set(['gold', 'green', 'blue', 'pink']),
    );
  });
});

describe('the sound', () => {
  test.each(['playing', 'won', 'lost'])(
    'is at most four dividers at sixteen volumes when %s',
    (status) => {
      const notes = machine.notesFor({
        kind: 'marks',
        score: { exact: 2, near: 2 },
        pegs: 4,
        status,
      });
      expect(notes.length).toBeGreaterThan(0);
      for (const { at, hz, volume } of notes) {
        const divider = 63_920 / (2 * hz) - 1;
        expect(divider).toBeCloseTo(Math.min(255, Math.round(divider)));
        expect(volume * 15).toBeCloseTo(Math.round(volume * 15));
        expect(
          notes.filter((n) => n.at <= at && at < n.at + n.duration - 1e-6).length,
        ).toBeLessThanOrEqual(4);
      }
    },
  );

  test('clicks a key with 8 cycles near 980 Hz', () => {
    const [{ hz, duration }] = machine.notesFor({ kind: 'key' });
    expect([hz, Math.round((hz * duration) / 1000)]).toEqual([980, 8]);
  });

  test('loads from disk at 940 Hz for 68 ms, nine times a second', () => {
    const [before, last] = machine.notesFor({ kind: 'boot' }).slice(-2);
    expect(last).toMatchObject({ hz: 940, duration: 68 });
    expect(1000 / (last.at - before.at)).toBeCloseTo(9);
  });
});

test('the boot shows READY at the left margin, over a block cursor', () => {
  const display = machine.painters.boot({ kind: 'boot' }, after(600));
  expect(read(display, 1, 0, 7)).toBe('  READY');
  expect(display.rows[2].cells[2]).toEqual({ character: ' ', style: 'inverse' });
});
