import { describe, expect, test } from 'vitest';
import { range } from '../../../src-shared/numbers';
import { faintWords } from '../../testing/legibility';
import { pixelsOf } from '../../testing/picture-faults';
import { SKIN as ATARI } from '../atari/skin';
import { SKIN as SPECTRUM } from '../spectrum/skin';
import { TYPE_HEIGHTS } from './lettering';
import { Sheet } from './sheet';
import { hasInk } from './sprite';

const ABOVE = Array.from('áéíóúüñćńśźżÁÉÍÓÚÜÑĆŃŚŹŻ');
const SIZES = Object.keys(TYPE_HEIGHTS);

const lettersOn = ({ figures }) => figures[0].letters.map(({ sprite }) => sprite);
const inkedLines = (sprite) =>
  range(sprite.height).filter((y) => range(sprite.width).some((x) => hasInk(sprite, x, y)));
const faultsOf = (sheet) => faintWords(sheet, pixelsOf(sheet));

describe.each([
  ['Spectrum', SPECTRUM],
  ['Atari', ATARI],
])('on the %s', (_, skin) => {
  const lineOf = (size) => ({ x: 8, y: 16, width: 240, height: TYPE_HEIGHTS[size] });

  function onBand(words, size) {
    const sheet = new Sheet(skin);
    sheet.fill({ ...lineOf(size), x: 0 }, 'bright');
    sheet.write(words, lineOf(size), 'ground', size);
    return sheet;
  }

  test.each(SIZES)('%s accents keep inside the band that they are written on', (size) => {
    for (const letter of ABOVE) {
      expect(faultsOf(onBand(letter, size)), letter).toHaveLength(1);
      expect(faultsOf(onBand(letter, size).finished()), letter).toEqual([]);
    }
  });

  test('an enlarged accent gives up only the pixel that it must', () => {
    const usual = skin.letters('large')('ó');
    const [letter] = lettersOn(onBand('ó', 'large').finished());
    const body = ({ bits, width }) => bits.slice(4 * width);
    expect(body(letter)).toEqual(body(usual));
  });

  test('an enlarged capital is within a pixel of its plain height, under a clear line', () => {
    for (const size of ['tall', 'large'])
      for (const letter of 'ÁÉÍÓÚÜÑĆŃŚŹŻ')
        expect(inkedLines(skin.letters(size)(letter)), letter).toEqual([
          ...[0, 1],
          ...range(11).map((line) => 3 + line),
        ]);
  });

  test("accents keep off a plate's lit top line", () => {
    const sheet = new Sheet(skin);
    const ink = sheet.plate(sheet.cells(0, 2, 32, 2));
    sheet.write(ABOVE.join(''), { ...lineOf('small'), y: 17 }, ink);
    expect(faultsOf(sheet.finished())).toEqual([]);
  });

  test('an accent stays out of a cell above that has another ink', () => {
    const usual = skin.letters('small')('ó');
    const letterUnder = (ink) => {
      const sheet = new Sheet(skin);
      sheet.write('ó', { ...lineOf('small'), y: 15 }, 'good');
      sheet.write('o', { ...lineOf('small'), y: 4 }, ink);
      return lettersOn(sheet.finished())[0];
    };
    expect(['good', 'accent'].map(letterUnder)).toEqual([usual, usual.lowered]);
  });

  test.each(['tall', 'large'])('a %s title a pixel low keeps its ogoneks on the band', (size) => {
    const sheet = new Sheet(skin);
    sheet.fill({ ...lineOf(size), x: 0 }, 'bright');
    sheet.write('PIĘĆ PIĄTEK', { ...lineOf(size), y: 17 }, 'ground', size);
    expect(faultsOf(sheet.finished())).toEqual([]);
    const [plain, , withOgonek] = lettersOn(sheet).map((sprite) => inkedLines(sprite).at(-1));
    expect(withOgonek - plain).toBe(2);
  });

  test("a title's ogonek is not lost under a background that is painted later", () => {
    const sheet = new Sheet(skin);
    sheet.write('PIĘĆ', { ...lineOf('tall'), y: 17 }, 'bright', 'tall');
    sheet.fill(sheet.cells(0, 4, 32, 1), 'ground');
    expect(faultsOf(sheet.finished())).toEqual([]);
  });

  function under(above, words) {
    const sheet = new Sheet(skin);
    sheet.write(words, sheet.cells(1, 2, 30, 1), 'bright');
    sheet.write(above, sheet.cells(1, 1, 30, 1), 'bright');
    return sheet;
  }

  test('accents keep clear of the tails of the line above', () => {
    const tails = 'gjpqyąę,'.repeat(4);
    expect(faultsOf(under(tails, ABOVE.join('')))).not.toEqual([]);
    expect(faultsOf(under(tails, ABOVE.join('')).finished())).toEqual([]);
  });

  test('only the accent that a tail hangs over is lowered', () => {
    const usual = skin.letters('small')('ó');
    expect(lettersOn(under('ogo', 'óóó').finished())).toEqual([usual, usual.lowered, usual]);
  });

  test.each(SIZES)('a %s ogonek still hangs under its letter when tails are shortened', (size) => {
    const lowestLine = (sprite) =>
      range(sprite.height)
        .map((y) => range(sprite.width).filter((x) => hasInk(sprite, x, y)))
        .findLast((line) => line.length > 0);
    for (const letter of 'ąęĄĘ') {
      const sheet = onBand(letter, size).finished();
      expect(faultsOf(sheet), letter).toEqual([]);
      expect(lowestLine(lettersOn(sheet)[0])).toEqual(lowestLine(skin.letters(size)(letter)));
    }
  });
});
