import type { Space, Value, Values } from '../engine/space';
import { ScoreSets } from './score-sets';

/** Enough binary digits for the 27 scores of six pegs, and one for a win. */
const DIGITS = 5;

/**
 * Counts, for all guesses at once, the groups that each would split some secrets into.
 *
 * Each secret has one bit set of guesses for each score. OR-ing those of a set of secrets tells which
 * scores each guess can get, and a bit-sliced adder counts them, 32 guesses to an operation.
 */
export class GroupCounter {
  /** The size of one secret's bit sets, in 32-bit words. */
  readonly stride: number;
  private readonly words: number;
  private readonly offsets: Int32Array;
  private readonly merged: Int32Array;
  /** Every secret's sets, and `merged`, read two words at a time. */
  private readonly wideTable: BigInt64Array;
  private readonly wideMerged: BigInt64Array;

  constructor(
    space: Space,
    private readonly guesses: Values,
    secrets: Values,
  ) {
    const scoreSets = new ScoreSets(space, guesses);
    this.words = scoreSets.words;
    this.stride = this.words * space.scoreCount;
    const wideStride = Math.ceil(this.stride / 2);
    this.wideMerged = new BigInt64Array(wideStride);
    this.wideTable = new BigInt64Array(wideStride * secrets.length);
    this.merged = new Int32Array(this.wideMerged.buffer);
    this.offsets = new Int32Array(space.bag.length);
    const table = new Int32Array(this.wideTable.buffer);
    secrets.forEach((secret, index) => {
      this.offsets[secret] = index * wideStride;
      scoreSets.write(secret, table, 2 * index * wideStride);
    });
  }

  newTally(): Int32Array {
    return new Int32Array(this.words * DIGITS);
  }

  /**
   * Fills `tally` with each guess's merit: its number of groups, and one more if it can win.
   * Gives the highest merit. With `onlyFitting`, a guess that cannot win has none.
   */
  count(secrets: Values, onlyFitting: boolean, tally: Int32Array): number {
    this.merge(secrets);
    const { merged, words, stride } = this;
    let highest = 0;
    for (let word = 0; word < words; word++) {
      const wins = merged[word]!;
      let ones = 0;
      let twos = wins;
      let fours = 0;
      let eights = 0;
      let sixteens = 0;
      const allowed = onlyFitting ? wins : -1;
      for (let at = word + words; at < stride; at += words) {
        const bits = merged[at]! & allowed;
        const toTwos = ones & bits;
        const toFours = twos & toTwos;
        const toEights = fours & toFours;
        sixteens |= eights & toEights;
        eights ^= toEights;
        fours ^= toFours;
        twos ^= toTwos;
        ones ^= bits;
      }
      const base = word * DIGITS;
      tally[base] = ones;
      tally[base + 1] = twos;
      tally[base + 2] = fours;
      tally[base + 3] = eights;
      tally[base + 4] = sixteens;

      let merit = 0;
      for (let digit = DIGITS - 1, leaders = -1; digit >= 0; digit--) {
        if ((leaders & tally[base + digit]!) === 0) continue;
        leaders &= tally[base + digit]!;
        merit |= 1 << digit;
      }
      if (merit > highest) highest = merit;
    }
    return highest;
  }

  /** The guesses whose merit in `tally` is exactly this. */
  withMerit(tally: Int32Array, merit: number): Value[] {
    const found: Value[] = [];
    for (let word = 0; word < this.words; word++) {
      let bits = -1;
      for (let digit = 0; digit < DIGITS; digit++) {
        bits &= tally[word * DIGITS + digit]! ^ (((merit >> digit) & 1) - 1);
      }
      for (; bits !== 0; bits &= bits - 1)
        found.push(this.guesses[word * 32 + 31 - Math.clz32(bits & -bits)]!);
    }
    return found;
  }

  /** ORs the secrets' bit sets together, four at a time. The last is repeated to make up a four, which is harmless. */
  private merge(secrets: Values): void {
    const { wideMerged: merged, wideTable: table, offsets } = this;
    const last = secrets.length - 1;
    this.merged.fill(0);
    for (let index = 0; index <= last; index += 4) {
      const a = offsets[secrets[index]!]!;
      const b = offsets[secrets[Math.min(index + 1, last)]!]!;
      const c = offsets[secrets[Math.min(index + 2, last)]!]!;
      const d = offsets[secrets[Math.min(index + 3, last)]!]!;
      for (let at = 0; at < merged.length; at++) {
        merged[at]! |= table[a + at]! | table[b + at]! | table[c + at]! | table[d + at]!;
      }
    }
  }
}
