// What the kinds of pad report. A direction and fire go by the names of their keys.

/** What differs from the pad at rest. */
export interface PadState {
  readonly axes?: Readonly<Record<number, number>>;
  readonly buttons?: readonly number[];
}

const RESTING_HAT = 1.2857;
const direction = (up: PadState, down: PadState, left: PadState, right: PadState) => ({
  ArrowUp: up,
  ArrowDown: down,
  ArrowLeft: left,
  ArrowRight: right,
});
const onAxes = (x: number, y: number) =>
  direction(
    { axes: { [y]: -1 } },
    { axes: { [y]: 1 } },
    { axes: { [x]: -1 } },
    { axes: { [x]: 1 } },
  );
export const button = (index: number) => ({ buttons: [index] });
const hat = (value: number) => ({ axes: { 9: value } });

/** Each shape's resting state, and what it holds for the four directions and fire. */
export const SHAPES = {
  'standard d-pad': {
    mapping: 'standard',
    rest: [0, 0, 0, 0],
    ...direction(button(12), button(13), button(14), button(15)),
    Enter: button(0),
  },
  'standard stick': {
    mapping: 'standard',
    rest: [0.1, -0.1, 0, 0],
    ...onAxes(0, 1),
    Enter: button(0),
  },
  'one-button stick on axes 0 and 1': {
    mapping: '',
    rest: [0, 0],
    ...onAxes(0, 1),
    Enter: button(0),
  },
  'pad on axes 6 and 7, with triggers': {
    mapping: '',
    rest: [0, 0, -1, 0, 0, -1, 0, 0],
    ...onAxes(6, 7),
    Enter: button(1),
  },
  'pad on axes 5 and 6': {
    mapping: '',
    rest: [0, 0, 0, 0, 0, 0, 0],
    ...onAxes(5, 6),
    Enter: button(2),
  },
  'arcade stick on a hat': {
    mapping: '',
    rest: [0, 0, 0, -1, -1, 0, 0, 0, 0, RESTING_HAT],
    ...direction(hat(-1), hat(1 / 7), hat(5 / 7), hat(-3 / 7)),
    Enter: button(2),
  },
};

export type PadKey = 'ArrowUp' | 'ArrowDown' | 'ArrowLeft' | 'ArrowRight' | 'Enter';

/** Sets an empty row of six symbols with the stick, by the shorter way round, and fires. */
export const keysForGuess = (digits: string): PadKey[] => [
  ...Array.from(digits, Number).flatMap((digit, slot) => [
    ...Array<PadKey>(Math.sign(slot)).fill('ArrowRight'),
    ...(digit <= 3
      ? Array<PadKey>(digit).fill('ArrowUp')
      : Array<PadKey>(7 - digit).fill('ArrowDown')),
  ]),
  'Enter',
];

/** The right stick, pushed towards a symbol. */
export function dialling(symbol: number, symbols: number): PadState {
  const angle = (2 * Math.PI * (symbol - 1)) / symbols;
  return { axes: { 2: Math.sin(angle), 3: -Math.cos(angle) } };
}
