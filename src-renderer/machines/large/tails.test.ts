import { describe, expect, test } from 'vitest';
import { faintWords } from '../../testing/legibility';
import { pixelsOf } from '../../testing/picture-faults';
import { SKIN as ATARI } from '../atari/skin';
import { SKIN as SPECTRUM } from '../spectrum/skin';
import { Sheet } from './sheet';

const WORDS = 'Quigjy, pq;';

const lettersOn = ({ figures }) => figures[0].letters.map(({ sprite }) => sprite);
const faultsOf = (sheet) => faintWords(sheet, pixelsOf(sheet));

describe.each([
  ['Spectrum', SPECTRUM],
  ['Atari', ATARI],
])('on the %s', (_, skin) => {
  function written() {
    const sheet = new Sheet(skin);
    sheet.write(WORDS, sheet.cells(1, 1, 20, 1), 'bright');
    return sheet;
  }

  test('tails keep clear of a block that is painted under them, and only they change', () => {
    const sheet = written();
    sheet.fill(sheet.cells(0, 2, 32, 1), 'bright');
    expect(faultsOf(sheet)).toHaveLength(1);
    expect(faultsOf(sheet.finished())).toEqual([]);
    const usual = lettersOn(written());
    const changed = Array.from(WORDS.replace(' ', '')).filter(
      (_, at) => lettersOn(sheet)[at] !== usual[at],
    );
    expect(changed).toEqual(expect.arrayContaining(Array.from('gjy,pq')));
    expect(changed).not.toContain('u');
  });

  test('tails keep inside the band that they are written on', () => {
    const sheet = new Sheet(skin);
    sheet.fill(sheet.cells(0, 1, 32, 1), 'bright');
    sheet.write(WORDS, sheet.cells(1, 1, 20, 1), 'ground');
    expect(faultsOf(sheet)).toHaveLength(1);
    expect(faultsOf(sheet.finished())).toEqual([]);
  });

  test('tails stay whole over other words, and over a block that is a pixel away', () => {
    const [overWords, overBlock] = [written(), written()];
    overWords.write('HHHHHHHHHHHH', overWords.cells(1, 2, 20, 1), 'bright');
    overBlock.fill({ ...overBlock.cells(0, 2, 32, 1), y: 17 }, 'bright');
    for (const sheet of [overWords, overBlock])
      expect(lettersOn(sheet.finished())).toEqual(lettersOn(written()));
  });
});
