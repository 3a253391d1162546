// The first two guesses of the 4x6 board take the longest to search, so their answers are stored.
// `npm run openings` writes openings.json with `computeOpenings`.
import { codeFromText, codeToText, symbolsOf, type Code, type CodeSpace } from '../engine/code';
import { CLASSIC_RULES, VARIANT_RULES, type Variant } from '../engine/rules';
import { marksToText, scoreGuess, type Row } from '../engine/score';
import { Space } from '../engine/space';
import { range, sum } from '../numbers';
import { Optimum } from './optimum';
import { opening, outcomes } from './position';
import stored from './openings.json' with { type: 'json' };

/** For each kind of opening and each score: a best second guess and its total, as "1344 898". */
type Book = Record<string, Record<string, string>>;

interface Openings {
  readonly free: Book;
  readonly strict: Book;
  readonly easyTotal: number;
}
const OPENINGS: Openings = stored;

export interface BookMove {
  readonly guess: Code;
  readonly total: number;
}

function computeBook(strict: boolean): Book {
  const space = new Space(CLASSIC_RULES);
  const start = opening(space, strict);
  const optimum = new Optimum(start);
  const replies = (guess: number): Record<string, string> =>
    Object.fromEntries(
      outcomes(start, guess).map((position) => {
        const best = optimum.best(position);
        const score = scoreGuess(space.codeOf(position.secrets[0]!), space.codeOf(guess));
        return [marksToText(score), `${codeToText(space.codeOf(best.guess))} ${best.total}`];
      }),
    );
  const kinds = Array.from(start.symmetry.guesses(space.symbolsIn(space.all)));
  return Object.fromEntries(
    kinds.map((guess) => [codeToText(space.codeOf(guess)), replies(guess)]),
  );
}

export function computeOpenings(): Openings {
  const easy = opening(new Space(VARIANT_RULES.easy));
  return {
    free: computeBook(false),
    strict: computeBook(true),
    easyTotal: new Optimum(easy).best(easy).total,
  };
}

export const hasBook = ({ pegs, symbols, repeats }: CodeSpace): boolean =>
  pegs === CLASSIC_RULES.pegs && symbols === CLASSIC_RULES.symbols && repeats;

const bookFor = (strict: boolean): Book => (strict ? OPENINGS.strict : OPENINGS.free);

function parseEntry(text = ''): BookMove {
  const [guess = '', total] = text.split(' ');
  return { guess: codeFromText(guess), total: Number(total) };
}

/** The orders of slots and symbols in which a guess reads as the lowest of its kind. */
function frameOf(guess: Code): { kind: string; slots: number[]; symbols: number[] } {
  const count = (symbol: number): number => guess.filter((other) => other === symbol).length;
  const symbols = symbolsOf(CLASSIC_RULES).toSorted((a, b) => count(b) - count(a));
  const rank = (slot: number): number => symbols.indexOf(guess[slot]!) + 1;
  const slots = range(guess.length).sort((a, b) => rank(a) - rank(b));
  return { kind: codeToText(slots.map(rank)), slots, symbols };
}

export function openingTotal(guess: Code, strict: boolean): number {
  const replies = Object.values(bookFor(strict)[frameOf(guess).kind] ?? {});
  return (
    CLASSIC_RULES.symbols ** CLASSIC_RULES.pegs + sum(replies.map((text) => parseEntry(text).total))
  );
}

export function bestOpening(strict: boolean): BookMove {
  const entries = Object.keys(bookFor(strict))
    .map(codeFromText)
    .map((guess) => ({ guess, total: openingTotal(guess, strict) }));
  return entries.reduce((best, entry) => (entry.total < best.total ? entry : best));
}

export function bestReply(first: Row, strict: boolean): BookMove {
  const { kind, slots, symbols } = frameOf(first.guess);
  const { guess, total } = parseEntry(bookFor(strict)[kind]?.[marksToText(first)]);
  return { guess: guess.map((_, slot) => symbols[guess[slots.indexOf(slot)]! - 1]!), total };
}

/** The published optimum of Bulls and Cows, which is beyond this solver in any bearable time. */
const BULLS_AND_COWS_MEAN = 26274 / 5040;

/** The mean guesses of perfect play, where that is known. */
export function optimumMean(variant: Variant): number | undefined {
  const { pegs, symbols } = VARIANT_RULES.easy;
  if (variant === 'easy') return OPENINGS.easyTotal / symbols ** pegs;
  if (variant === 'classic')
    return bestOpening(false).total / CLASSIC_RULES.symbols ** CLASSIC_RULES.pegs;
  return variant === 'bulls' ? BULLS_AND_COWS_MEAN : undefined;
}
