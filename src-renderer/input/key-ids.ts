// Which key was pressed, on any layout and with any remapping.
import { say } from '../model/say';

export type PressedKey = Pick<KeyboardEvent, 'code' | 'key' | 'shiftKey'>;

/** Values of `KeyboardEvent.key` that do not identify a key. */
const VAGUE_NAMES = ['Dead', 'Process', 'Unidentified'];
/** Greek and Hebrew have punctuation where Latin layouts have Q and W. */
const PUNCTUATION_AMONG_OTHER_ALPHABETS = ['KeyQ ;', 'KeyQ :', 'KeyQ /', "KeyW '"];

const hasName = (key: string): boolean => /^[A-Z]\w+$/.test(key) && !VAGUE_NAMES.includes(key);

/** A Greek or Cyrillic layout has no Latin letters, so its keys count as the US keys in the same places. */
function isOfOtherAlphabet({ code, key }: PressedKey): boolean {
  const isLatinOrPunctuation = /^[\p{Script=Latin}\p{Script=Common}]$/u.test(key);
  const isUnknown = key === 'Process' || key === 'Unidentified';
  if (isUnknown || PUNCTUATION_AMONG_OTHER_ALPHABETS.includes(`${code} ${key}`)) return true;
  return !isLatinOrPunctuation && key !== 'Dead';
}

/**
 * An id such as ArrowLeft, Q or Digit4, from what the key types. Any other key is identified by its
 * position, so the top row gives digits even on AZERTY.
 */
export function keyId(pressed: PressedKey): string {
  const { code, key } = pressed;
  // The drawn keyboards tell the two shift keys apart.
  if (code === `${key}Left` || code === `${key}Right`) return code;
  if (hasName(key)) return key;
  if (key === ' ') return 'Space';
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  if (/^\d$/.test(key)) return `Digit${key}`;
  return isOfOtherAlphabet(pressed) ? code.replace(/^Key/, '') : code;
}

export const digitOfKey = (key: PressedKey): string | undefined =>
  /^Digit(\d)$/.exec(keyId(key))?.[1];

const LONGEST_NAME = 7;

/** What the layout in use prints on each key, by the key's place. */
export type KeyLegends = Pick<ReadonlyMap<string, string>, 'get'>;

/** A key identified by position is named by what is printed on it, if the machines' fonts have that. */
export function keyName(id: string, legends?: KeyLegends): string {
  const legend = id.startsWith('Digit') ? undefined : legends?.get(id);
  if (legend && /^[!-~]$/.test(legend)) return legend;
  if (legend && /^[!-~]\p{Mark}$/u.test(legend.normalize('NFD'))) return legend.toUpperCase();
  if (id.startsWith('Key')) return say.keys.inPlaceOf({ letter: id.slice('Key'.length) });
  const name = id.replace(/^Digit/, '').replace(/^Numpad/, 'Num ');
  return new Map(Object.entries(say.keys.byId)).get(id) ?? name.slice(0, LONGEST_NAME);
}
