import { range } from '../numbers';
import type { Refusal } from '../refusals';
import type { Rules } from './rules';

/** One symbol a slot, each from 1 to the rules' number of symbols. */
export type Code = readonly number[];

/** The part of the rules that decides which codes exist. */
export type CodeSpace = Pick<Rules, 'pegs' | 'symbols' | 'repeats'>;

const ZERO = '0'.charCodeAt(0);

/** The tenth symbol is written 0, like the key that types it. */
export const digitOf = (symbol: number): string => String(symbol % 10);
export const symbolOf = (digit: number): number => (digit === 0 ? 10 : digit);

export const codeToText = (code: Code): string => code.map(digitOf).join('');

/** Anything but a digit becomes a symbol that no rules allow. */
export function codeFromText(digits: string): Code {
  const code = Array<number>(digits.length);
  for (let slot = 0; slot < digits.length; slot++) {
    const digit = digits.charCodeAt(slot) - ZERO;
    code[slot] = digit > 9 ? -1 : symbolOf(digit);
  }
  return code;
}

export const sameCode = (a: Code, b: Code): boolean =>
  a.length === b.length && a.every((symbol, slot) => symbol === b[slot]);

export const changedSlots = (before: Code, after: Code): number[] =>
  range(after.length).filter((slot) => after[slot] !== before[slot]);

/** 1, 2, 3... */
export const symbolsOf = ({ symbols }: CodeSpace): number[] =>
  range(symbols).map((index) => index + 1);

export function codeCount({ pegs, symbols, repeats }: CodeSpace): number {
  return range(pegs).reduce((count, slot) => count * (repeats ? symbols : symbols - slot), 1);
}

/** The legal code at `index` in ascending order. With repeats this is `index` in base `symbols`. */
export function codeAt(space: CodeSpace, index: number): Code {
  const available = symbolsOf(space);
  let block = codeCount(space);
  return range(space.pegs).map(() => {
    block /= available.length;
    const choice = Math.floor(index / block) % available.length;
    return space.repeats ? choice + 1 : (available.splice(choice, 1)[0] ?? 0);
  });
}

/** Why this is no legal code, or null if it is one. */
export function codeProblem(space: CodeSpace, code: Code): Refusal | null {
  if (code.length !== space.pegs) return { kind: 'row-not-full', pegs: space.pegs };
  if (code.some((symbol) => !Number.isInteger(symbol) || symbol < 1 || symbol > space.symbols)) {
    return { kind: 'no-such-symbol', symbols: space.symbols };
  }
  if (!space.repeats && new Set(code).size < code.length) return { kind: 'repeated-symbol' };
  return null;
}

/** The inverse of `codeAt`. */
export function indexOfCode({ symbols, repeats }: CodeSpace, code: Code): number {
  return code.reduce((index, symbol, slot) => {
    const taken = repeats ? [] : code.slice(0, slot);
    return (
      index * (symbols - taken.length) + symbol - 1 - taken.filter((other) => other < symbol).length
    );
  }, 0);
}
