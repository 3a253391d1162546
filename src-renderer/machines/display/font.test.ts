import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LANGUAGE_IDS, LANGUAGES, loadCatalogue } from '../../../src-shared/languages';
import { range } from '../../../src-shared/numbers';
import { wrapText } from '../../model/text';
import { pixelsOf } from '../../testing/picture-faults';
import { font as atariFont, textDisplay, textScreenOf } from '../atari/display';
import { SKIN as ATARI } from '../atari/skin';
import { layOutLine, linesOf, widthOf } from '../large/lettering';
import { Printer, font as spectrumFont } from '../spectrum/print';
import { SKIN as SPECTRUM } from '../spectrum/skin';
import { loweredGlyph } from './font';
import { printLine } from './text-screen';

const bothCases = (letters) => Array.from(letters + letters.toUpperCase());
const ACCENTED = bothCases('áéíóúüñąćęłńśźż');
const PLAIN = bothCases('aeiouunacelnszz');
const SIGNS = Array.from('¿¡«»„”ºª');
const ASCII = range(95).map((code) => String.fromCharCode(32 + code));
const SENTENCE = 'Zażółć gęślą jaźń. ¿Qué año?';

/** All that is written in a language's folder, and what `Intl` adds. */
async function charactersOf(language) {
  const folder = `src-shared/languages/${language}/`;
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.ts'));
  const { format } = await loadCatalogue(language);
  const dates = range(12).map((month) =>
    format.date(Date.UTC(2026, month, 10 + month), { dateStyle: 'full' }),
  );
  const text = [
    LANGUAGES[language].name,
    ...files.map((file) => readFileSync(folder + file, 'utf8')),
    ...dates,
    format.number(-12345.6, 1),
    format.percent(0.5),
  ].join('');
  return new Set(text + text.toUpperCase());
}

function spectrumText() {
  const screen = new Printer(false);
  return { screen, display: screen.display };
}

function atariText() {
  const display = textDisplay(false);
  return { screen: textScreenOf(display), display };
}

describe.each([
  ['Spectrum', spectrumFont, SPECTRUM, spectrumText],
  ['Atari', atariFont, ATARI, atariText],
])('on the %s', (_, font, skin, textScreen) => {
  test('each Spanish and Polish letter and sign is like no other glyph, lowered or not', () => {
    const usual = [...ASCII, ...ACCENTED, ...SIGNS].map(font);
    const glyphs = [...new Set([...usual, ...usual.map(loweredGlyph)])];
    expect(new Set(usual).size).toBe(usual.length);
    expect(new Set(glyphs.map(String)).size).toBe(glyphs.length);
  });

  test.each(LANGUAGE_IDS.filter((id) => id !== 'en'))(
    'there is a glyph for all that %s needs',
    async (language) => {
      // English has the arrows, marks and stars, which are drawings.
      const [english, needed] = await Promise.all(['en', language].map(charactersOf));
      expect([...needed].filter((each) => !english.has(each) && !font.has(each))).toEqual([]);
    },
  );

  test('the font says which characters it has a glyph for', () => {
    expect([...ASCII, ...ACCENTED, ...SIGNS, '\u00a0', '–'].every(font.has)).toBe(true);
    expect(Array.from('èŠø語…').filter(font.has)).toEqual([]);
  });

  test('an accented letter is as wide as its plain one', () => {
    const widths = (letters) => letters.map((letter) => widthOf(skin, letter));
    expect(widths(ACCENTED)).toEqual(widths(PLAIN));
  });

  test('every glyph can leave its top line blank, at the same width', () => {
    for (const character of [...ASCII, ...ACCENTED, ...SIGNS]) {
      const { width, lowered = { width } } = skin.letters('small')(character);
      expect([loweredGlyph(font(character))[0], lowered.width], character).toEqual([0, width]);
    }
  });

  test('no-break spaces are spaces, and the minus sign and the en dash are hyphens', () => {
    const [fine, plain] = ['1\u00a0296\u202f% \u22123 1\u20136', '1 296 % -3 1-6'];
    expect(Array.from(fine, font)).toEqual(Array.from(plain, font));
    expect(widthOf(skin, fine)).toBe(widthOf(skin, plain));
  });

  test.each(['\u00a0', '\u202f'])('a line does not break at a no-break space', (space) => {
    const [words, lines] = [`z tych 1${space}296`, ['z tych', `1${space}296`]];
    expect(linesOf(skin, words, widthOf(skin, 'z tych 1 2'))).toEqual(lines);
    expect(wrapText(words, 9)).toEqual(lines);
  });

  /** The lines of pixels in a row of cells. */
  function printed(lines, row) {
    const { screen, display } = textScreen();
    lines.forEach((line, at) => printLine(screen, 1 + at, line));
    const colours = pixelsOf(display);
    return range(8).map((y) => range(256).map((x) => colours.at(x, 8 * (1 + row) + y)));
  }
  const span = (text, tone = 'plain') => ({ text, tone });

  test('decomposed letters are laid out, wrapped and printed as composed ones', () => {
    const apart = SENTENCE.normalize('NFD');
    expect(layOutLine(skin, apart, 'small')).toEqual(layOutLine(skin, SENTENCE, 'small'));
    expect(linesOf(skin, apart, 20)).toEqual(linesOf(skin, SENTENCE, 20));
    expect(wrapText(apart, 12)).toEqual(wrapText(SENTENCE, 12));
    const lineOf = (text) => [[span(text), span('!')]];
    expect(printed(lineOf(apart), 0)).toEqual(printed(lineOf(SENTENCE), 0));
  });

  test('in character cells an accent is lowered under a tail and in inverse video, and only there', () => {
    const hasAccentOnTop = (above, tone) => {
      const [top] = printed([[span(above)], [span('ó', tone)]], 1);
      const [blank] = printed([[span(above)], [span('o', tone)]], 1);
      return String(top) !== String(blank);
    };
    expect(hasAccentOnTop('a')).toBe(true);
    expect(hasAccentOnTop('g')).toBe(false);
    expect(hasAccentOnTop('a', 'selected')).toBe(false);
  });
});
