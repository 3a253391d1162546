// The typewriter keys and their legends. Positions are millimetres on the case.
import type { DrawnKey } from '../../../model/presses';
import { SYMBOLS } from '../display';

export interface TypewriterKey extends DrawnKey {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly name: string;
  /** What shift gives, printed over the name. */
  readonly upper?: string;
  /** The angle of a cursor arrow on the key, clockwise from up. */
  readonly arrow?: number;
}

const PITCH = 20.6;
const GAP = 1.6;
const [LEFT, BACK, ROW_PITCH] = [14, 66, 23.5];

/** The real key, the legend, the shifted legend, and the width in keys. */
type KeyCap = readonly [id: string, name: string, upper?: string, width?: number];

const letters = (names: string): KeyCap[] => Array.from(names, (name) => [name, name]);
const digits = Array.from('1234567890', (digit, index): KeyCap => [
  `Digit${digit}`,
  digit,
  '!"#$%&\'@()'[index],
]);

// prettier-ignore
const ROWS: readonly (readonly KeyCap[])[] = [
  [['Escape', 'ESC'], ...digits, ['Home', '<', 'CLEAR'], ['Insert', '>', 'INSERT'], ['Backspace', 'BACK S', 'DELETE'], ['Pause', 'BREAK']],
  [['Tab', 'TAB', 'CLR SET', 1.5], ...letters('QWERTYUIOP'), ['ArrowUp', '-', '_'], ['ArrowDown', '=', '|'], ['Enter', 'RETURN', '', 1.5]],
  [['ControlLeft', 'CONTROL', '', 1.75], ...letters('ASDFGHJKL'), ['Semicolon', ';', ':'], ['ArrowLeft', '+', '\\'], ['ArrowRight', '*', '^'], ['CapsLock', 'CAPS', '', 1.25]],
  [['ShiftLeft', 'SHIFT', '', 2.25], ...letters('ZXCVBNM'), ['Comma', ',', '['], ['Period', '.', ']'], ['Slash', '/', '?'], ['ShiftRight', 'SHIFT', '', 1.75], ['AltRight', 'INV']],
  [['Space', '', '', 9]],
];
const SPACE_INDENT = 3;
const ARROWS: Record<string, number> = {
  ArrowUp: 0,
  ArrowRight: 90,
  ArrowDown: 180,
  ArrowLeft: 270,
};

export const KEYS: readonly TypewriterKey[] = ROWS.flatMap((entries, row) => {
  let across = entries.length === 1 ? SPACE_INDENT : 0;
  return entries.map(([id, name, upper, width = 1]) => {
    const x = LEFT + across * PITCH;
    across += width;
    const symbol = upper?.length === 1 ? SYMBOLS.indexOf(upper) + 1 : 0;
    return {
      id,
      name,
      upper,
      x,
      y: BACK + row * ROW_PITCH,
      width: width * PITCH - GAP,
      arrow: ARROWS[id],
      shifted: symbol ? { kind: 'symbol', symbol } : undefined,
    };
  });
});
