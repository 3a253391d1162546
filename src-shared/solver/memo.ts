import { seededRandom } from '../engine/random';
import type { Space, Values } from '../engine/space';

/** What the search has learnt about one set of secrets. */
export interface MemoEntry {
  /** A lower bound on the set's least total. */
  floor: number;
  /** Whether `floor` has been raised by counting the groups of every guess. */
  surveyed: boolean;
  /** Whether `floor` is the least total itself. */
  exact: boolean;
  readonly check: number;
  readonly next: MemoEntry | undefined;
}

/** Many orders of guesses lead to the same set, so sets are looked up by a 62-bit hash of their members. */
export class Memo {
  private readonly keys: Int32Array;
  private readonly checks: Int32Array;
  private readonly known = new Map<number, MemoEntry>();

  constructor(space: Space, secrets: Values) {
    const random = seededRandom('memo');
    this.keys = new Int32Array(space.bag.length);
    this.checks = new Int32Array(space.bag.length);
    for (const secret of secrets) {
      // Thirty bits stay a small integer, which a Map hashes fastest.
      this.keys[secret] = random() >>> 2;
      this.checks[secret] = random();
    }
  }

  /** A set met for the first time starts from `floor`. */
  about(secrets: Values, floor: number): MemoEntry {
    let key = 0;
    let check = 0;
    for (let index = 0; index < secrets.length; index++) {
      key ^= this.keys[secrets[index]!]!;
      check ^= this.checks[secrets[index]!]!;
    }
    const next = this.known.get(key);
    for (let entry = next; entry; entry = entry.next) if (entry.check === check) return entry;
    const entry = { floor, surveyed: false, exact: false, check, next };
    this.known.set(key, entry);
    return entry;
  }
}
