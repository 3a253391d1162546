import type { Catalogue } from '../../src-shared/languages/catalogue';
import { EXACT, NEAR, STAR, symbolIn } from '../../src-shared/signs';
import { say } from '../model/say';
import { MASKED, NO_MARK, RULED_OUT } from '../model/text';

/** `spoken`, for the machine in use. */
export type Aloud = (text: string) => string;

const SIGNS = new Map<string, keyof Catalogue['speech']['signs']>([
  [EXACT, 'exact'],
  [NEAR, 'near'],
  [NO_MARK, 'none'],
  [MASKED, 'hidden'],
  [RULED_OUT, 'ruledOut'],
]);

const LONE_MARK = new RegExp(`(\\p{L}+) ([${EXACT}${NEAR}])(?![\ue001-\ue014])`, 'gu');

/** Words from the tube, with their symbols, marks and stars named for a screen reader. */
export function spoken(text: string, symbolNames: () => readonly string[]): string {
  if (!/[\ue001-\ue014★☆]/.test(text)) return text;
  const names = symbolNames();
  function nameOf(character: string): string {
    const sign = SIGNS.get(character);
    return sign ? say.speech.signs[sign] : (names[symbolIn(character) - 1] ?? '');
  }
  return text
    .replace(/([\ue001-\ue014])(\p{Ll}+)/gu, (_, sign: string, ending: string) =>
      say.speech.symbolWithEnding({ name: nameOf(sign), ending }),
    )
    .replace(LONE_MARK, (_, after: string, sign: string) => {
      return `${after} ${say.speech.loneMark({ mark: sign === EXACT ? 'exact' : 'near', after })}`;
    })
    .replace(/[\ue001-\ue014]+/g, (run) => Array.from(run, nameOf).join(', '))
    .replace(/[★☆]{2,}/g, (run) =>
      say.speech.stars({ count: run.split(STAR).length - 1, most: run.length }),
    )
    .replace(/★ (\d+)\/(\d+)/g, (_, count: string, most: string) =>
      say.speech.stars({ count: Number(count), most: Number(most) }),
    )
    .replace(/ ?★/g, ` ${say.speech.signs.star}`);
}

/** Lines of the tube as prose: one that ends with no punctuation gets a full stop. */
export const asProse = (lines: readonly string[]): string =>
  lines.map((line) => (/[.,:!?]$/.test(line) ? line : `${line}.`)).join(' ');
