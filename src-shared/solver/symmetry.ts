import { range } from '../numbers';
import type { Space, Value, Values } from '../engine/space';

/** Moves slots and renames the symbols guessed so far, in a way that leaves every guess as it was. */
interface Permutation {
  readonly slots: readonly number[];
  readonly symbols: readonly number[];
}

const UNMAPPED = -1;

function orderings(items: number[]): number[][] {
  if (items.length <= 1) return [items];
  return items.flatMap((first) =>
    orderings(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

const nextOf = (bits: number): number => bits & -bits;
const lowestBit = (bits: number): number => 31 - Math.clz32(nextOf(bits));

/**
 * Which guesses are alike, given the guesses made. Symbols not yet guessed are interchangeable, so
 * are symbols that no secret holds, and some swaps of slots change nothing. Only the lowest guess of
 * each class needs trying.
 */
export class Symmetry {
  private readonly digits: Uint8Array;
  private readonly renamed: Int8Array;

  private constructor(
    private readonly space: Space,
    private readonly permutations: readonly Permutation[],
    /** A bit for each symbol that no guess has used. */
    private readonly fresh: number,
  ) {
    this.digits = new Uint8Array(space.pegs);
    this.renamed = new Int8Array(space.symbols);
  }

  static of(space: Space): Symmetry {
    const symbols = Array<number>(space.symbols).fill(UNMAPPED);
    const permutations = orderings(range(space.pegs)).map((slots) => ({ slots, symbols }));
    return new Symmetry(space, permutations, (1 << space.symbols) - 1);
  }

  /** Only symbols that no secret holds are alike here, which stays true whatever is guessed later. */
  static lasting(space: Space): Symmetry {
    return new Symmetry(space, [{ slots: range(space.pegs), symbols: range(space.symbols) }], 0);
  }

  after(guess: Value): Symmetry {
    if (this.fresh === 0 && this.permutations.length === 1) return this;
    const digits = this.read(guess);
    const kept: Permutation[] = [];
    for (const { slots, symbols } of this.permutations) {
      const map = [...symbols];
      const fits = slots.every((from, to) => {
        if (map[digits[from]!] === UNMAPPED && !map.includes(digits[to]!))
          map[digits[from]!] = digits[to]!;
        return map[digits[from]!] === digits[to];
      });
      if (fits) kept.push({ slots, symbols: map });
    }
    return new Symmetry(
      this.space,
      kept,
      this.fresh & ~this.space.bagSymbols[this.space.bag[guess]!]!,
    );
  }

  /** `present` has a bit for each symbol that some secret holds. */
  isLowest(guess: Value, present: number): boolean {
    const absent = ~present & ((1 << this.space.symbols) - 1);
    if (this.tellsAllApart(absent)) return true;
    this.read(guess);
    return !this.anyLowers(this.permutations, absent);
  }

  /** The lowest guess of each class, ascending. */
  guesses(present: number): Values {
    const { pegs, symbols, repeats } = this.space;
    const absent = ~present & ((1 << symbols) - 1);
    const fresh = this.fresh & present;
    if (this.tellsAllApart(absent)) return this.space.all;
    // The first permutation moves nothing, and `extend` makes no guess that it would lower.
    const moves = this.permutations.slice(1);
    const found = new Int32Array(this.space.all.length);
    let count = 0;
    const extend = (value: Value, length: number, used: number): void => {
      // Of the interchangeable symbols, only the next in line can start a lowest guess.
      const open =
        (present & ~fresh) |
        (fresh & used) |
        nextOf(fresh & ~used) |
        nextOf(repeats ? absent : absent & ~used);
      for (let bits = repeats ? open : open & ~used; bits !== 0; bits &= bits - 1) {
        const symbol = lowestBit(bits);
        this.digits[length] = symbol;
        if (length < pegs - 1) extend(value * symbols + symbol, length + 1, used | nextOf(bits));
        else if (moves.length === 0 || !this.anyLowers(moves, absent))
          found[count++] = value * symbols + symbol;
      }
    };
    extend(0, 0, 0);
    return found.subarray(0, count);
  }

  /** Whether no two guesses are alike. One fresh symbol, or one absent, has none to change places with. */
  private tellsAllApart(absent: number): boolean {
    const fresh = this.fresh & ~absent;
    const spare = (fresh & (fresh - 1)) | (absent & (absent - 1));
    return spare === 0 && this.permutations.length === 1;
  }

  private read(guess: Value): Uint8Array {
    const { digits, space } = this;
    for (
      let slot = space.pegs - 1, rest = guess;
      slot >= 0;
      slot--, rest = (rest / space.symbols) | 0
    ) {
      digits[slot] = rest % space.symbols;
    }
    return digits;
  }

  private anyLowers(permutations: readonly Permutation[], absent: number): boolean {
    for (const permutation of permutations) if (this.lowers(permutation, absent)) return true;
    return false;
  }

  /** Whether the guess in `digits` becomes a lower one, once its interchangeable symbols are put in order. */
  private lowers({ slots, symbols }: Permutation, absent: number): boolean {
    const { digits, renamed } = this;
    let spareFresh = this.fresh & ~absent;
    let spareAbsent = absent;
    let seen = 0;
    for (let slot = 0; slot < slots.length; slot++) {
      const symbol = digits[slots[slot]!]!;
      if (!(seen & (1 << symbol))) {
        seen |= 1 << symbol;
        if (absent & (1 << symbol)) {
          renamed[symbol] = lowestBit(spareAbsent);
          if (!this.space.repeats) spareAbsent &= spareAbsent - 1;
        } else if (symbols[symbol] === UNMAPPED) {
          renamed[symbol] = lowestBit(spareFresh);
          spareFresh &= spareFresh - 1;
        } else {
          renamed[symbol] = symbols[symbol]!;
        }
      }
      if (renamed[symbol] !== digits[slot]) return renamed[symbol]! < digits[slot]!;
    }
    return false;
  }
}
