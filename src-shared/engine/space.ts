import { range } from '../numbers';
import { codeCount, type Code, type CodeSpace } from './code';
import type { Score } from './score';

/** A code as one number: its symbols, less one, are the digits. Ascending values are ascending codes. */
export type Value = number;
export type Values = Int32Array;

/** A score as one small number, below this. */
export const SCORE_SLOTS = 64;
const EXACT_UNIT = 8;
export const packScore = ({ exact, near }: Score): number => exact * EXACT_UNIT + exact + near;

/** The score that each packed one stands for. */
export const UNPACKED_SCORES: readonly Score[] = range(SCORE_SLOTS).map((packed) => {
  const exact = Math.floor(packed / EXACT_UNIT);
  return { exact, near: (packed % EXACT_UNIT) - exact };
});

/** The digits of every number below `base ** length`, one after another. */
function digitTable(base: number, length: number): Uint8Array {
  const digits = new Uint8Array(base ** length * length);
  for (let value = 0; value < base ** length; value++) {
    for (let place = length - 1, rest = value; place >= 0; place--, rest = (rest / base) | 0) {
      digits[value * length + place] = rest % base;
    }
  }
  return digits;
}

/** Exact matches between half-codes. A row is worked out when first asked for. */
class HalfMatches {
  readonly count: number;
  private readonly digits: Uint8Array;
  private readonly rows: (Uint8Array | undefined)[];

  constructor(
    base: number,
    private readonly length: number,
  ) {
    this.count = base ** length;
    this.digits = digitTable(base, length);
    this.rows = Array<undefined>(this.count).fill(undefined);
  }

  row(half: number): Uint8Array {
    return (this.rows[half] ??= this.compute(half));
  }

  private compute(half: number): Uint8Array {
    const { digits, length } = this;
    const row = new Uint8Array(this.count);
    for (let other = 0; other < row.length; other++) {
      for (let place = 0; place < length; place++) {
        if (digits[half * length + place] === digits[other * length + place])
          row[other]! += EXACT_UNIT;
      }
    }
    return row;
  }
}

/**
 * Every code of a board, and their scores. A table of all pairs would outgrow the cache, so a score
 * is the sum of three small look-ups: exact matches in each half, and symbols in common.
 */
export class Space {
  readonly pegs: number;
  readonly symbols: number;
  readonly repeats: boolean;
  /** The legal codes, ascending. */
  readonly all: Values;
  readonly winningScore: number;
  /** How many different scores there can be, the win included. */
  readonly scoreCount: number;

  /** For each value: its two halves, and its bag, which is its symbols without their order. */
  readonly head: Uint16Array;
  readonly tail: Uint16Array;
  readonly bag: Uint16Array;
  /** For each bag, how many it holds of each symbol, and a bit for each symbol that it holds. */
  readonly bagCounts: number[][] = [];
  readonly bagSymbols: number[] = [];

  readonly heads: HalfMatches;
  readonly tails: HalfMatches;
  private readonly commonRows: (Uint8Array | undefined)[];
  private readonly cappedRows: (Int32Array | undefined)[] = [];
  /** Working room for `split`: each secret's score, and where each score's group goes on. */
  private readonly splitScores: Uint8Array;
  private readonly splitPlaces = new Int32Array(SCORE_SLOTS);

  constructor(board: CodeSpace) {
    const { pegs, symbols, repeats } = board;
    this.pegs = pegs;
    this.symbols = symbols;
    this.repeats = repeats;
    this.winningScore = packScore({ exact: pegs, near: 0 });
    this.scoreCount = (pegs * (pegs + 3)) / 2;
    this.heads = new HalfMatches(symbols, pegs >> 1);
    this.tails = pegs % 2 === 0 ? this.heads : new HalfMatches(symbols, pegs - (pegs >> 1));

    const size = symbols ** pegs;
    this.head = new Uint16Array(size);
    this.tail = new Uint16Array(size);
    this.bag = this.findBags();
    this.commonRows = this.bagCounts.map(() => undefined);
    this.all = new Int32Array(codeCount(board));
    this.splitScores = new Uint8Array(this.all.length);
    const isLegal = this.bagCounts.map((counts) => repeats || Math.max(...counts) === 1);
    const everyTail = Uint16Array.from(range(this.tails.count));
    for (let head = 0; head < this.heads.count; head++) {
      const start = head * everyTail.length;
      this.head.fill(head, start, start + everyTail.length);
      this.tail.set(everyTail, start);
    }
    for (let value = 0, legal = 0; value < size; value++)
      if (isLegal[this.bag[value]!]) this.all[legal++] = value;
  }

  valueOf(code: Code): Value {
    return code.reduce((value, symbol) => value * this.symbols + symbol - 1, 0);
  }

  codeOf(value: Value): Code {
    const { pegs, symbols } = this;
    return range(pegs).map(
      (slot) => (Math.floor(value / symbols ** (pegs - 1 - slot)) % symbols) + 1,
    );
  }

  /** In how many slots two codes differ. */
  changesBetween(one: Value, other: Value): number {
    const { head, tail } = this;
    const alike =
      this.heads.row(head[one]!)[head[other]!]! + this.tails.row(tail[one]!)[tail[other]!]!;
    return this.pegs - alike / EXACT_UNIT;
  }

  /** How many symbols this bag has in common with each bag. */
  common(bag: number): Uint8Array {
    return (this.commonRows[bag] ??= this.computeCommon(bag));
  }

  /** Writes the packed score of `guess` against each secret into `scores`. */
  scoreAll(guess: Value, secrets: Values, scores: Uint8Array): void {
    const { head, tail, bag } = this;
    const heads = this.heads.row(head[guess]!);
    const tails = this.tails.row(tail[guess]!);
    const common = this.common(bag[guess]!);
    for (let index = 0; index < secrets.length; index++) {
      const secret = secrets[index]!;
      scores[index] = heads[head[secret]!]! + tails[tail[secret]!]! + common[bag[secret]!]!;
    }
  }

  /** The secrets that give the guess one of the wanted scores. `wanted` has a 1 for each, by packed score. */
  withScores(guess: Value, secrets: Values, wanted: Uint8Array): Values {
    const scores = new Uint8Array(secrets.length);
    this.scoreAll(guess, secrets, scores);
    const kept = new Int32Array(secrets.length);
    let count = 0;
    for (let index = 0; index < secrets.length; index++) {
      if (wanted[scores[index]!]) kept[count++] = secrets[index]!;
    }
    return kept.slice(0, count);
  }

  /** The secrets grouped by the score that `guess` gives them, without the group that it wins. */
  split(guess: Value, secrets: Values): Values[] {
    const { splitScores: scores, splitPlaces: places } = this;
    this.scoreAll(guess, secrets, scores);
    places.fill(0);
    for (let index = 0; index < secrets.length; index++) places[scores[index]!]!++;
    // A search splits thousands of times, and one array for all the groups is far cheaper than one each.
    const sorted = new Int32Array(secrets.length);
    const groups: Values[] = [];
    for (let score = 0, start = 0; score <= this.winningScore; score++) {
      const size = places[score]!;
      if (size > 0 && score < this.winningScore) groups.push(sorted.subarray(start, start + size));
      places[score] = start;
      start += size;
    }
    for (let index = 0; index < secrets.length; index++)
      sorted[places[scores[index]!]!++] = secrets[index]!;
    return groups;
  }

  /** A bit for each symbol that some secret holds. */
  symbolsIn(secrets: Values): number {
    let present = 0;
    for (let index = 0; index < secrets.length; index++)
      present |= this.bagSymbols[this.bag[secrets[index]!]!]!;
    return present;
  }

  /** Grows the bags of all codes a slot at a time. */
  private findBags(): Uint16Array {
    const { symbols } = this;
    let bags = new Uint16Array(1);
    let counts = [Array<number>(symbols).fill(0)];
    for (let slot = 0; slot < this.pegs; slot++) {
      const grown: number[][] = [];
      const ids = new Map<number, number>();
      const withSymbol = counts.flatMap((held) =>
        range(symbols).map((symbol) => {
          const next = held.with(symbol, held[symbol]! + 1);
          const key = next.reduce((digits, count) => digits * 7 + count);
          if (!ids.has(key)) ids.set(key, grown.push(next) - 1);
          return ids.get(key)!;
        }),
      );
      const longer = new Uint16Array(bags.length * symbols);
      for (let value = 0; value < longer.length; value++) {
        longer[value] = withSymbol[bags[(value / symbols) | 0]! * symbols + (value % symbols)]!;
      }
      [bags, counts] = [longer, grown];
    }
    this.bagCounts.push(...counts);
    this.bagSymbols.push(
      ...counts.map((held) =>
        held.reduce((bits, count, symbol) => bits | (Math.min(count, 1) << symbol), 0),
      ),
    );
    return bags;
  }

  /** A byte for each bag: how many of a symbol it holds, up to `most`. Four bytes make a word. */
  private cappedCounts(symbol: number, most: number): Int32Array {
    const { bagCounts } = this;
    const bytes = new Uint8Array(4 * Math.ceil(bagCounts.length / 4));
    for (let bag = 0; bag < bagCounts.length; bag++)
      bytes[bag] = Math.min(most, bagCounts[bag]![symbol]!);
    return new Int32Array(bytes.buffer);
  }

  /** No sum outgrows its byte, so the counts are added a word at a time. */
  private computeCommon(bag: number): Uint8Array {
    const words = Math.ceil(this.bagCounts.length / 4);
    const row = new Int32Array(words);
    for (let symbol = 0; symbol < this.symbols; symbol++) {
      const count = this.bagCounts[bag]![symbol]!;
      if (count === 0) continue;
      const capped = (this.cappedRows[count * this.symbols + symbol] ??= this.cappedCounts(
        symbol,
        count,
      ));
      for (let word = 0; word < words; word++) row[word]! += capped[word]!;
    }
    return new Uint8Array(row.buffer);
  }
}

let latest: Space | undefined;

/** The largest board's tables take some megabytes, so only the last one asked for is kept. */
export function spaceOf(board: CodeSpace): Space {
  const { pegs, symbols, repeats } = board;
  if (latest?.pegs !== pegs || latest.symbols !== symbols || latest.repeats !== repeats) {
    latest = new Space(board);
  }
  return latest;
}
