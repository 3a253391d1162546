import type { Space, Value, Values } from '../engine/space';
import { Groups } from './groups';

/**
 * The numbers of secrets for which `gatherCrowd` helps. With fewer it is too slow, and with more it
 * takes too much memory.
 */
const CROWDS_PAY = { from: 100, to: 4000 };

/**
 * Looks for the guess whose largest group is smallest. Most guesses are dropped without being scored
 * against every secret, by what is known of their bag: their symbols, without the order.
 */
export class Minimax {
  /** The best so far. Ties go to the earlier. */
  guess: Value = 0;
  private largest: number;
  private readonly ideal: number;
  private readonly groups: Groups;
  /** For each bag, a lower bound on the largest group of any guess with it. 0 until it is needed. */
  private readonly floors: Int32Array;
  private readonly crowds = new Map<number, Groups>();

  constructor(
    private readonly space: Space,
    private readonly secrets: Values,
  ) {
    this.largest = secrets.length + 1;
    this.ideal = Math.ceil(secrets.length / space.scoreCount);
    this.groups = new Groups(space, secrets);
    this.floors = new Int32Array(space.bagCounts.length);
  }

  get isUnbeatable(): boolean {
    return this.largest <= this.ideal;
  }

  consider(guesses: Values): void {
    const { floors, space } = this;
    for (let index = 0; index < guesses.length; index++) {
      const guess = guesses[index]!;
      const bag = space.bag[guess]!;
      if ((floors[bag] ||= this.floorOf(bag)) >= this.largest) continue;
      if (this.failsOnCrowd(guess, bag)) continue;
      const largest = this.groups.largest(guess, this.largest);
      if (largest >= this.largest) continue;
      this.guess = guess;
      this.largest = largest;
      if (this.isUnbeatable) return;
    }
  }

  /** The secrets with c symbols in common with a guess fall into at most c + 1 groups. */
  private floorOf(bag: number): number {
    const sizes = this.groups.byShared(bag);
    let floor = 0;
    for (let shared = 0; shared <= this.space.pegs; shared++) {
      floor = Math.max(floor, Math.ceil(sizes[shared]! / (shared + 1)));
    }
    return floor;
  }

  private failsOnCrowd(guess: Value, bag: number): boolean {
    const { length } = this.secrets;
    if (length < CROWDS_PAY.from || length > CROWDS_PAY.to) return false;
    const crowd = this.crowds.get(bag) ?? this.gatherCrowd(bag);
    return crowd.largest(guess, this.largest) >= this.largest;
  }

  /**
   * Splits the secrets by how many symbols they share with this bag, and keeps the biggest part:
   * its crowd. A guess's largest group is usually in there, so most bad guesses fail on the crowd
   * alone.
   */
  private gatherCrowd(bag: number): Groups {
    const { space, secrets } = this;
    const sizes = this.groups.byShared(bag).subarray(0, space.pegs + 1);
    const shared = sizes.indexOf(Math.max(...sizes));
    const common = space.common(bag);
    const members = new Int32Array(sizes[shared]!);
    for (let index = 0, count = 0; index < secrets.length; index++) {
      if (common[space.bag[secrets[index]!]!] === shared) members[count++] = secrets[index]!;
    }
    const crowd = new Groups(space, members);
    this.crowds.set(bag, crowd);
    return crowd;
  }
}
