// Words that many screens use.
import type { Count } from '../grammar';
import { counted } from './grammar';

interface Size {
  readonly pegs: number;
  readonly symbols: number;
}

const size = ({ pegs, symbols }: Size): string => `${pegs} slots, ${symbols} symbols`;
const guesses = ({ count }: Count): string => counted(count, { one: 'guess', other: 'guesses' });

export const common = {
  /** Every capital, in order. A stick steps through them for initials, and the cabinet loads their type. */
  alphabet: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  on: 'On',
  off: 'Off',
  /** The language that follows the system. */
  systemLanguage: 'Automatic',
  copied: 'Copied.',
  thinking: 'Thinking...',
  underWay: 'Under way',
  coachIsStuck: 'The coach could not work this one out.',
  guesses,
  size,
  rules: ({ repeats, tries, ...board }: Size & { repeats: boolean; tries: number }) =>
    repeats
      ? `${size(board)}, ${guesses({ count: tries })}`
      : `${size(board)}, no repeats, ${guesses({ count: tries })}`,
};
