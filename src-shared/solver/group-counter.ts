import { SCORE_SLOTS, type Space, type Value, type Values } from '../engine/space';

/** Enough binary digits for the 27 scores of six pegs, and one for a win. */
const DIGITS = 5;

/**
 * Counts, for all guesses at once, the groups that each would split some secrets into.
 *
 * Each secret has one bit set of guesses for each score. OR-ing those of a set of secrets tells which
 * scores each guess can get, and a bit-sliced adder counts them, 32 guesses to an operation.
 */
export class GroupCounter {
  /** What one secret costs a count, in words. */
  readonly stride: number;
  private readonly words: number;
  private readonly table: Int32Array;
  private readonly offsets: Int32Array;
  private readonly merged: Int32Array;

  constructor(
    space: Space,
    private readonly guesses: Values,
    secrets: Values,
  ) {
    const words = (this.words = Math.ceil(guesses.length / 32));
    const stride = (this.stride = words * space.scoreCount);
    const table = (this.table = new Int32Array(stride * secrets.length));
    this.merged = new Int32Array(stride);
    this.offsets = new Int32Array(space.bag.length);

    // The win is plane 0. The other scores get a plane each as they turn up.
    const planes = new Int32Array(SCORE_SLOTS).fill(-1);
    planes[space.winningScore] = 0;
    let planeCount = 1;
    const scores = new Uint8Array(guesses.length);
    secrets.forEach((secret, index) => {
      const offset = (this.offsets[secret] = index * stride);
      space.scoreAll(secret, guesses, scores);
      for (let guess = 0; guess < scores.length; guess++) {
        let plane = planes[scores[guess]!]!;
        if (plane < 0) plane = planes[scores[guess]!] = planeCount++ * words;
        table[offset + plane + (guess >> 5)]! |= 1 << guess;
      }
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

  /** Four secrets a pass. Taking the last one again changes nothing. */
  private merge(secrets: Values): void {
    const { merged, table, offsets, stride } = this;
    const last = secrets.length - 1;
    merged.fill(0);
    for (let index = 0; index <= last; index += 4) {
      const a = offsets[secrets[index]!]!;
      const b = offsets[secrets[Math.min(index + 1, last)]!]!;
      const c = offsets[secrets[Math.min(index + 2, last)]!]!;
      const d = offsets[secrets[Math.min(index + 3, last)]!]!;
      for (let at = 0; at < stride; at++) {
        merged[at]! |= table[a + at]! | table[b + at]! | table[c + at]! | table[d + at]!;
      }
    }
  }
}
