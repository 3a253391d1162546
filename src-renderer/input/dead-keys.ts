// A dead key, such as Spanish ´, types nothing, and puts its accent on the next letter. The system does
// that only in a text field. Here Chromium reports the key as "Dead", without its accent, and then the plain letter.
import type { KeyLegends, PressedKey } from './key-ids';

const [GRAVE, ACUTE, CIRCUMFLEX] = ['\u0300', '\u0301', '\u0302'];
const [TILDE, DIAERESIS] = ['\u0303', '\u0308'];

/** A dead key's accent, alone and with shift. */
type Accents = readonly [plain: string, shifted: string];

/** By the key's legend, which gives only the first of the two. The second is that of most layouts. */
const BY_LEGEND: Record<string, Accents> = {
  "'": [ACUTE, DIAERESIS],
  '´': [ACUTE, DIAERESIS],
  '`': [GRAVE, CIRCUMFLEX],
  '^': [CIRCUMFLEX, DIAERESIS],
  '¨': [DIAERESIS, CIRCUMFLEX],
  '~': [TILDE, CIRCUMFLEX],
};

/** By place and legend: US International's tilde, and the acute of German and the Nordic layouts. */
const EXCEPTIONS: Record<string, Accents> = {
  'Backquote `': [GRAVE, TILDE],
  "Equal '": [ACUTE, GRAVE],
  'Equal ´': [ACUTE, GRAVE],
};

/** Where Spain and Latin America have their acute. Legends are out of date just after a change of layout. */
const ACUTE_PLACES = ['Quote', 'BracketLeft'];

/** A combining mark, or nothing if the key's accent is not known. */
export function accentOfDeadKey({ code, shiftKey }: PressedKey, legends: KeyLegends): string {
  const legend = legends.get(code) ?? '';
  const guess = ACUTE_PLACES.includes(code) ? BY_LEGEND['´'] : undefined;
  const accents = EXCEPTIONS[`${code} ${legend}`] ?? BY_LEGEND[legend] ?? guess;
  return accents?.[shiftKey ? 1 : 0] ?? '';
}

/** A key that cannot take the accent, or that the system has already put one on, stays as it is. */
export function withAccent(key: string, accent: string): string {
  const accented = (key + accent).normalize('NFC');
  return /^[a-z]$/i.test(key) && accented.length === 1 ? accented : key;
}
