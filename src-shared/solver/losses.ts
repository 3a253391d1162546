// How many of the codes that fit cannot be found before the tries run out, however well one plays.
import { SCORE_SLOTS, type Space, type Value, type Values } from '../engine/space';
import { sum } from '../numbers';
import { Budget } from './budget';
import type { GroupCounter } from './group-counter';
import { Groups } from './groups';
import { Memo } from './memo';
import { outcomes, type Position } from './position';

/** The work counted for each secret and each score when a group is split. */
const SPLIT_WORK = 32;

export interface SafestGuess {
  readonly guess: Value;
  readonly lost: number;
}

/** The most codes that so many guesses could find, if each won once and gave every other score. */
const reachOf = (guesses: number, scores: number): number =>
  guesses < 1 ? 0 : 1 + (scores - 1) * reachOf(guesses - 1, scores);

/** No play loses fewer. */
const leastLost = ({ space, secrets, triesLeft }: Position): number =>
  Math.max(0, secrets.length - reachOf(triesLeft, space.scoreCount));

const guessesAt = ({ space, secrets, symmetry, strict }: Position): Values =>
  strict ? secrets : symmetry.guesses(space.symbolsIn(secrets));

/** Whether always playing the lowest code that fits finds them all. With tries to spare, no more need be asked. */
function anyPlayWins(space: Space, secrets: Values, tries: number): boolean {
  if (secrets.length <= tries) return true;
  if (secrets.length > reachOf(tries, space.scoreCount)) return false;
  return space.split(secrets[0]!, secrets).every((group) => anyPlayWins(space, group, tries - 1));
}

/**
 * Searches the positions that can follow from one, by branch and bound. Each method is exact below its
 * `limit`, and otherwise gives some number no lower than that. So a limit of 1 asks only whether the win is sure.
 */
export class LossSearch {
  private counter: GroupCounter | undefined;
  private tally: Int32Array | undefined;
  /** By the tries left. */
  private readonly memos: Memo[] = [];

  /** A codemaker that dodges always leaves the largest group, so only that has to be won. */
  constructor(
    private readonly start: Position,
    private readonly budget = new Budget(),
    private readonly isDodging = false,
  ) {}

  lostAfter(position: Position, guess: Value, limit = Infinity): number {
    const largestFirst = outcomes(position, guess)
      .sort((a, b) => b.secrets.length - a.secrets.length)
      .slice(0, this.isDodging ? 1 : undefined);
    let lost = sum(largestFirst.map(leastLost));
    for (const next of largestFirst) {
      if (lost >= limit) break;
      lost -= leastLost(next);
      lost += this.lostFrom(next, limit - lost);
    }
    return lost;
  }

  safest(position: Position, limit = Infinity): SafestGuess {
    const { secrets, triesLeft } = position;
    if (triesLeft === 1 || secrets.length === 1)
      return { guess: secrets[0]!, lost: secrets.length - 1 };
    if (triesLeft === 2) return this.withMostGroups(position);
    this.budget.admit(position);
    let safest = { guess: secrets[0]!, lost: limit };
    for (const { guess, floor } of this.promisingGuesses(position, guessesAt(position), limit)) {
      if (floor >= safest.lost || safest.lost === leastLost(position)) break;
      const lost = this.lostAfter(position, guess, safest.lost);
      if (lost < safest.lost) safest = { guess, lost };
    }
    return safest;
  }

  private lostFrom(position: Position, limit: number): number {
    const { space, secrets, triesLeft } = position;
    if (triesLeft <= 1) return secrets.length - triesLeft;
    this.budget.admit(position);
    this.budget.spend(SPLIT_WORK * (secrets.length + SCORE_SLOTS));
    // Once there is a counter, it settles the last two tries sooner than this does.
    const mayBeEasy = triesLeft > 2 || !this.counter || secrets.length <= 2;
    if (mayBeEasy && anyPlayWins(space, secrets, triesLeft)) return 0;
    const memo = (this.memos[triesLeft] ??= new Memo(space, this.start.secrets));
    const known = memo.about(secrets, leastLost(position));
    if (known.exact || known.floor >= limit) return known.floor;
    known.floor =
      known.floor === 0 && this.evenSuspectWins(position) ? 0 : this.safest(position, limit).lost;
    known.exact = known.floor < limit;
    return known.floor;
  }

  /** Whether the code that splits the others most evenly is sure to win. It often is, and then no other guess need be ranked. */
  private evenSuspectWins(position: Position): boolean {
    if (position.triesLeft === 2) return false;
    const [even] = this.promisingGuesses(position, position.secrets, 1);
    return even !== undefined && this.lostAfter(position, even.guess, 1) === 0;
  }

  /** With two tries left, one code of each group is found. */
  private withMostGroups({ secrets, strict }: Position): SafestGuess {
    const counter = (this.counter ??= this.budget.counterFor(this.start));
    const tally = (this.tally ??= counter.newTally());
    this.budget.spendOnCount(counter, secrets);
    const merit = counter.count(secrets, strict, tally);
    // Merit counts a win twice, so at equal merit a guess that cannot win has one group more.
    const guesses = counter.withMerit(tally, merit);
    const misfit = guesses.find((guess) => !secrets.includes(guess));
    return misfit === undefined
      ? { guess: guesses[0]!, lost: secrets.length - (merit - 1) }
      : { guess: misfit, lost: secrets.length - merit };
  }

  /** Each has the fewest codes that it could lose, going by its groups' sizes. The most even come first. */
  private promisingGuesses(
    position: Position,
    guesses: Values,
    limit: number,
  ): { guess: Value; floor: number }[] {
    const { space, secrets, triesLeft } = position;
    this.budget.spend(guesses.length * (4 * secrets.length + SCORE_SLOTS));
    const groups = new Groups(space, secrets);
    const reach = reachOf(triesLeft - 1, space.scoreCount);
    const ranked: { guess: Value; floor: number; spread: number }[] = [];
    for (const guess of guesses) {
      if (groups.largest(guess) === secrets.length) continue;
      let floor = 0;
      let spread = 0;
      for (let score = 0; score < space.winningScore; score++) {
        floor += Math.max(0, groups.sizes[score]! - reach);
        spread += groups.sizes[score]! * groups.sizes[score]!;
      }
      if (floor < limit) ranked.push({ guess, floor, spread });
    }
    return ranked.sort((a, b) => a.floor - b.floor || a.spread - b.spread);
  }
}

/** A guess after which the Devious codemaker can be beaten in the tries that are left. Null if there is none. */
export function guessThatCorners(position: Position, budget?: Budget): Value | null {
  const { guess, lost } = new LossSearch(position, budget, true).safest(position, 1);
  return lost === 0 ? guess : null;
}
