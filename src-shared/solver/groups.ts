import { SCORE_SLOTS, type Space, type Value, type Values } from '../engine/space';

/** The sizes of the groups into which a guess splits some secrets. */
export class Groups {
  readonly sizes = new Int32Array(SCORE_SLOTS);
  /**
   * Each secret's two halves and its bag (its symbols in any order), side by side, so that memory
   * is read in order.
   */
  private readonly parts: Uint16Array;

  constructor(
    private readonly space: Space,
    secrets: Values,
  ) {
    this.parts = new Uint16Array(secrets.length * 3);
    for (let index = 0; index < secrets.length; index++) {
      const secret = secrets[index]!;
      this.parts[index * 3] = space.head[secret]!;
      this.parts[index * 3 + 1] = space.tail[secret]!;
      this.parts[index * 3 + 2] = space.bag[secret]!;
    }
  }

  /** Fills `sizes` and gives the largest, but stops as soon as one reaches `limit`. */
  largest(guess: Value, limit = this.parts.length): number {
    const { space, parts, sizes } = this;
    const heads = space.heads.row(space.head[guess]!);
    const tails = space.tails.row(space.tail[guess]!);
    const common = space.common(space.bag[guess]!);
    for (let score = space.winningScore; score >= 0; score--) sizes[score] = 0;
    let largest = 0;
    for (let at = 0; at < parts.length; at += 3) {
      const size = ++sizes[heads[parts[at]!]! + tails[parts[at + 1]!]! + common[parts[at + 2]!]!]!;
      if (size > largest && (largest = size) >= limit) break;
    }
    return largest;
  }

  /** Fills the start of `sizes` with how many secrets have 0, 1, 2... symbols in common with this bag. */
  byShared(bag: number): Int32Array {
    const { space, parts, sizes } = this;
    const common = space.common(bag);
    for (let shared = 0; shared <= space.pegs; shared++) sizes[shared] = 0;
    for (let at = 2; at < parts.length; at += 3) sizes[common[parts[at]!]!]!++;
    return sizes;
  }

  count(guess: Value): number {
    this.largest(guess);
    let count = 0;
    for (let score = this.space.winningScore; score >= 0; score--)
      count += Math.sign(this.sizes[score]!);
    return count;
  }
}
