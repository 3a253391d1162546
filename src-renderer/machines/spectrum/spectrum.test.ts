import { describe, expect, test } from 'vitest';
import { range } from '../../../src-shared/numbers';
import { gameOf } from '../../../src-shared/testing/games';
import { Framebuffer } from '../../model/framebuffer';
import { after, LATER, viewOf } from '../../testing/views';
import { invert } from '../display/font';
import { drawScan } from '../display/picture';
import { SPECTRUM as machine } from '.';
import { font } from './print';

const paint = (game, moment = after(LATER), draft) =>
  machine.painters.board(viewOf(game, draft), moment);
const boot = (ms, options) => machine.painters.boot({ kind: 'boot' }, after(ms, options));

const SOLID = [255, 255, 255, 255, 255, 255, 255, 255];
const HOLLOW = [255, 129, 129, 129, 129, 129, 129, 255];
const ASCII = range(95).map((code) => String.fromCharCode(32 + code));
const read = (display, row, from, length) =>
  display.cells[row]
    .slice(from, from + length)
    .map(({ glyph }) => ASCII.find((character) => `${font(character)}` === `${glyph}`))
    .join('');
const inks = (display, row) => display.cells[row].slice(3, 7).map(({ ink }) => ink);

function pixel(display, x, y) {
  const pixels = new Framebuffer(display.raster);
  drawScan(pixels, display.scan());
  return Buffer.from(pixels.bytes.buffer, (y * 320 + x) * 4, 3).toString('hex');
}

describe('the board', () => {
  test('is 32 by 24 cells inside a border', () => {
    const { cells, raster } = paint(gameOf('1234'));
    expect([cells[0].length, cells.length]).toEqual([32, 24]);
    expect(raster).toEqual({
      width: 320,
      height: 240,
      paper: { x: 32, y: 24, width: 256, height: 192 },
    });
  });

  test('puts guess s on row 2s from column 3, each tile in its own INK with its numeral', () => {
    const display = paint(gameOf('6666', ['1234', '5612']));
    expect(inks(display, 2)).toEqual([1, 2, 3, 4]);
    expect(inks(display, 4)).toEqual([5, 6, 1, 2]);
    expect(display.cells[2][4].glyph).toEqual(invert(font('2')));
    expect([3, 4, 5, 6].map((column) => display.cells[2][column].paper)).toEqual([7, 7, 0, 0]);
    const corners = [
      [3, 2],
      [4, 2],
      [5, 2],
      [6, 2],
      [3, 4],
      [4, 4],
    ];
    expect(corners.map(([column, row]) => pixel(display, 32 + column * 8, 24 + row * 8))).toEqual([
      '0000d7',
      'd70000',
      'd700d7',
      '00d700',
      '00d7d7',
      'd7d700',
    ]);
  });

  test('draws a typed digit at once', () => {
    const display = paint(gameOf('1234'), after(0), { slots: [5, 0, 0, 0], cursor: 1 });
    expect(display.cells[2][3]).toMatchObject({ ink: 5, glyph: invert(font('5')) });
  });

  test('shows solid exact marks, then hollow near ones, far enough apart to count', () => {
    const glyphs = paint(gameOf('1234', ['2134']))
      .cells[2].slice(9, 16)
      .map(({ glyph }) => glyph);
    const gap = font(' ');
    expect(glyphs).toEqual([SOLID, gap, SOLID, gap, HOLLOW, gap, HOLLOW]);
  });

  test('gives equal scores equal marks, wherever the matches lie', () => {
    const marks = (guess) => paint(gameOf('1234', [guess])).cells[2].slice(8);
    expect(marks('1355')).toEqual(marks('5154'));
  });

  test('flashes a message at column 9 of the winning row, swapping every 0.32 s', () => {
    const won = gameOf('1234', ['1111', '1234']);
    expect(read(paint(won), 4, 9, 7)).toBe('CRACKED');
    expect(paint(won).cells[4][9].flash).toBe(true);
    const corner = (ms) => pixel(paint(won, after(ms)), 32 + 9 * 8, 24 + 4 * 8);
    expect([640, 959, 960, 1279, 1280].map(corner)).toEqual([
      'ffff00',
      'ffff00',
      '000000',
      '000000',
      'ffff00',
    ]);
  });

  test('stops flashing within five seconds, and never flashes with reduced motion', () => {
    const won = gameOf('1234', ['1234']);
    const late = after(4000);
    paint(won, late);
    expect(late.sinceMove.nextChangeIn).toBe(Infinity);
    for (const game of [won, gameOf('1234')]) {
      expect(
        paint(game, after(400, { calm: true }))
          .cells.flat()
          .some(({ flash }) => flash),
      ).toBe(false);
    }
  });

  test('shows the secret from column 3 after the tenth miss, and offers P and X', () => {
    const display = paint(gameOf('6532', Array(10).fill('1111')));
    expect(inks(display, 22)).toEqual([6, 5, 3, 2]);
    const words = range(24)
      .map((row) => read(display, row, 0, 32))
      .join('\n');
    expect(words).toMatch(/P plays again[^]*X exits/);
  });
});

describe('the beeper', () => {
  const notes = (exact, near, status = 'playing') =>
    machine.notesFor({ kind: 'marks', score: { exact, near }, pegs: 4, status });

  test('plays BEEP .01,50 for each exact mark, then BEEP .01,30 for each near one', () => {
    expect(notes(2, 2).map(({ hz, duration }) => [Math.round(hz), duration])).toEqual([
      [4699, 10],
      [4699, 10],
      [1480, 10],
      [1480, 10],
    ]);
  });

  test.each([
    [0, 4],
    [1, 3],
    [2, 2],
    [3, 1],
    [4, 0],
  ])('follows %i marks with a rising run of %i', (marks, length) => {
    const run = notes(0, marks)
      .slice(Math.max(1, marks))
      .map(({ hz }) => hz);
    expect(run).toHaveLength(length);
    expect(run).toEqual([...new Set(run)].sort((a, b) => a - b));
  });

  test('plays a low failure tone only when there are no marks', () => {
    const isLow = ({ hz }) => hz < 200;
    expect(notes(0, 0).map(isLow)).toEqual([true, false, false, false, false]);
    expect(notes(1, 0).some(isLow)).toBe(false);
  });

  test('has one voice, and reads keys in silence', () => {
    for (const tune of [
      notes(4, 0, 'won'),
      notes(0, 0, 'lost'),
      machine.notesFor({ kind: 'boot' }),
    ]) {
      const overlaps = tune
        .slice(1)
        .filter((note, n) => note.at < tune[n].at + tune[n].duration - 1e-6);
      expect(overlaps).toEqual([]);
    }
    expect(machine.notesFor({ kind: 'key' })).toEqual([]);
  });

  test('loads from tape with the real pulse lengths', () => {
    const cycles = machine
      .notesFor({ kind: 'boot' })
      .map(({ hz }) => Math.round(3_500_000 / hz / 2));
    expect(cycles.slice(0, 3)).toEqual([2168, 667, 735]);
    expect(new Set(cycles)).toEqual(new Set([2168, 667, 735, 855, 1710]));
  });
});

describe('the boot', () => {
  const borders = (display) => new Set(range(240).map(display.border));

  test('tests memory, greets, then loads under red and cyan, then blue and yellow', () => {
    expect(boot(100).cells[5][5]).toMatchObject({ ink: 2, paper: 0 });
    expect(read(boot(700), 23, 0, 11)).toBe('Cabinet 48K');
    expect(borders(boot(1400))).toEqual(new Set([2, 5]));
    expect(read(boot(2000), 1, 0, 8)).toBe('Program:');
    expect(borders(boot(2800))).toEqual(new Set([1, 6]));
  });

  test('has no stripes with reduced motion', () => {
    for (const ms of [1400, 2800]) expect(borders(boot(ms, { calm: true })).size).toBe(1);
  });

  test('flashes no line of the border more than three times in any second', () => {
    const frames = range(machine.bootMs / 20).map((frame) => boot(frame * 20).border);
    for (const line of range(240)) {
      // Colour numbers ascend in brightness. A flash is a rise and a fall.
      const changes = frames.slice(1).map((border, n) => Math.sign(border(line) - frames[n](line)));
      const counts = changes.map(
        (_, start) => changes.slice(start, start + 50).filter(Boolean).length,
      );
      expect(Math.max(...counts)).toBeLessThanOrEqual(6);
    }
  });
});
