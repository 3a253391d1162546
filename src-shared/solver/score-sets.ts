import type { Space, Value, Values } from '../engine/space';
import { range } from '../numbers';

/** A bit for each guess of a list, 32 to a word. */
type GuessSet = Int32Array;

/** Sorts a list of guesses by the score that they get against a secret, 32 guesses to an operation. */
export class ScoreSets {
  readonly words: number;
  private readonly everyGuess: GuessSet;
  /** At `slot * symbols + symbol`: the guesses with that symbol in that slot. */
  private readonly placing: GuessSet[];
  /** At `earlier * symbols + symbol`: the guesses that hold that symbol more than `earlier` times. */
  private readonly holding: GuessSet[];
  /** At `n`: the guesses with exactly `n` exact marks, and those with `n` marks of either kind. */
  private readonly byExact: GuessSet[];
  private readonly byMarks: GuessSet[];
  private readonly seen: Uint8Array;

  constructor(
    private readonly space: Space,
    guesses: Values,
  ) {
    const { pegs, symbols } = space;
    this.words = Math.ceil(guesses.length / 32);
    const emptySets = (count: number): GuessSet[] =>
      range(count).map(() => new Int32Array(this.words));
    this.everyGuess = new Int32Array(this.words);
    this.placing = emptySets(pegs * symbols);
    this.holding = emptySets(pegs * symbols);
    this.byExact = emptySets(pegs + 1);
    this.byMarks = emptySets(pegs + 1);
    this.seen = new Uint8Array(symbols);
    for (let index = 0; index < guesses.length; index++) this.enter(guesses[index]!, index);
  }

  /** Writes a set for each of the board's scores, one after another from `start`. The win comes first. */
  write(secret: Value, into: Int32Array, start: number): void {
    const { pegs, symbols } = this.space;
    const { byExact, byMarks, words, seen } = this;
    byExact[0]!.set(this.everyGuess);
    byMarks[0]!.set(this.everyGuess);
    seen.fill(0);
    for (let slot = 0, rest = secret; slot < pegs; slot++, rest = (rest / symbols) | 0) {
      const symbol = rest % symbols;
      countIn(byExact, slot, this.placing[slot * symbols + symbol]!);
      countIn(byMarks, slot, this.holding[seen[symbol]!++ * symbols + symbol]!);
    }
    let at = start;
    for (let exact = pegs; exact >= 0; exact--) {
      // With all but one symbol in place, the last cannot be near.
      const mostMarks = exact === pegs - 1 ? exact : pegs;
      for (let marks = exact; marks <= mostMarks; marks++, at += words)
        intersect(byExact[exact]!, byMarks[marks]!, into, at);
    }
  }

  /** Slots are counted from the right, here and above. */
  private enter(guess: Value, index: number): void {
    const { pegs, symbols } = this.space;
    const word = index >> 5;
    const bit = 1 << index;
    this.everyGuess[word]! |= bit;
    this.seen.fill(0);
    for (let slot = 0, rest = guess; slot < pegs; slot++, rest = (rest / symbols) | 0) {
      const symbol = rest % symbols;
      this.placing[slot * symbols + symbol]![word]! |= bit;
      this.holding[this.seen[symbol]!++ * symbols + symbol]![word]! |= bit;
    }
  }
}

/** Adds one to the count of each guess in `gaining`. `highest` is the highest count so far. */
function countIn(byCount: readonly GuessSet[], highest: number, gaining: GuessSet): void {
  for (let word = 0; word < gaining.length; word++) {
    const gains = gaining[word]!;
    let rising = 0;
    for (let count = 0; count <= highest; count++) {
      const set = byCount[count]!;
      const held = set[word]!;
      set[word] = (held & ~gains) | rising;
      rising = held & gains;
    }
    byCount[highest + 1]![word] = rising;
  }
}

function intersect(a: GuessSet, b: GuessSet, into: Int32Array, at: number): void {
  for (let word = 0; word < a.length; word++) into[at + word] = a[word]! & b[word]!;
}
