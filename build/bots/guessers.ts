// Ways to guess, under any locks.
import {
  codesLeft,
  evidenceOf,
  rowsOf,
  type Board,
  type Strength,
} from '../../src-shared/engine/board';
import type { Code } from '../../src-shared/engine/code';
import { fittingCodes, type Evidence } from '../../src-shared/engine/fitting';
import { lockOf, needsFit } from '../../src-shared/engine/locks';
import { markerOf } from '../../src-shared/engine/marker';
import { drawBelow, type Random } from '../../src-shared/engine/random';
import { isMarked } from '../../src-shared/engine/score';
import { spaceOf, type Value, type Values } from '../../src-shared/engine/space';
import { AT_ONCE } from '../../src-shared/solver/hint';
import { bestGuess } from '../../src-shared/solver/suggestion';

export interface Guesser {
  /** The codes that it takes to be possible. */
  readonly believes: (board: Board) => Values;
  readonly guess: (board: Board, believed: Values, random: Random) => Code;
}

function allowedAmong({ rules, rows }: Evidence, guesses: Values, fitting: Values): Values {
  const [space, last] = [spaceOf(rules), rows.at(-1)?.guess];
  const before = last && space.valueOf(last);
  return lockOf(rules).allowedAmong(guesses, { space, fitting, before });
}

/** One of the believed codes. Where the lock allows none of them, it steps as close to one as it can. */
export function towards(seen: Evidence, believed: Values, pick: (values: Values) => Value): Code {
  const space = spaceOf(seen.rules);
  const playable = allowedAmong(seen, believed, believed);
  if (playable.length > 0) return space.codeOf(pick(playable));
  const [aim, allowed] = [pick(believed), allowedAmong(seen, space.all, believed)];
  const closest = Math.min(...allowed.map((guess) => space.changesBetween(aim, guess)));
  return space.codeOf(
    pick(allowed.filter((guess) => space.changesBetween(aim, guess) === closest)),
  );
}

/** Any code that fits. */
export const FITTING: Guesser = {
  believes: codesLeft,
  guess: (board, believed, random) =>
    towards(evidenceOf(board), believed, (values) => values[drawBelow(random, values.length)] ?? 0),
};

/**
 * It takes its last two marked rows to be true, or fewer if they clash. It sees what its tools have put in the notes, and
 * never repeats a row. A strict safe refuses its mistakes at no cost, so there it ends by heeding every row.
 */
export const FORGETFUL: Guesser = {
  ...FITTING,
  believes(board) {
    if (needsFit(board.rules)) return codesLeft(board);
    const { rules, rows, readings } = evidenceOf(board);
    const played = rows.map(({ guess }) => spaceOf(rules).valueOf(guess));
    const marked = rows.filter(isMarked);
    const heeding = (count: number): Values =>
      fittingCodes({
        rules: { ...rules, locks: [] },
        rows: marked.slice(Math.max(0, marked.length - count)),
        readings,
      }).filter((code) => !played.includes(code));
    return [2, 1].map(heeding).find(({ length }) => length > 0) ?? heeding(0);
  },
};

const coachsGuesses = new Map<string, Code>();
/** With more tries left than this, the coach's opening is the same, and is worked out only once. */
const AMPLE_TRIES = 10;

export const COACH: Guesser = {
  believes: codesLeft,
  guess(board) {
    const whole = evidenceOf(board);
    const tries = Math.min(whole.rules.tries, whole.rows.length + AMPLE_TRIES);
    const evidence = { ...whole, rules: { ...whole.rules, tries } };
    const key = JSON.stringify(evidence);
    const guess = coachsGuesses.get(key) ?? bestGuess(evidence, () => undefined, AT_ONCE).guess;
    coachsGuesses.set(key, guess);
    return guess;
  },
};

const FIRST_THAT_FITS: Guesser = {
  believes: codesLeft,
  guess: (board, believed) => towards(evidenceOf(board), believed, ([first = 0]) => first),
};

/** Knuth's rule: the guess whose largest pile is smallest, and of those one that fits. */
const SMALLEST_PILES: Guesser = {
  believes: codesLeft,
  guess(board, believed, random) {
    const marker = markerOf(board.rules);
    const played = rowsOf(board).map(({ guess }) => marker.space.valueOf(guess));
    const largestPile = (guess: Value): number =>
      Math.max(0, ...marker.split(guess, believed).map(({ length }) => length));
    const [best] = [believed, marker.space.all]
      .flatMap((guesses) => [...allowedAmong(evidenceOf(board), guesses, believed)])
      .filter((guess) => !played.includes(guess))
      .map((guess) => ({ guess, largest: largestPile(guess) }))
      .sort((a, b) => a.largest - b.largest);
    return best && best.largest < believed.length
      ? marker.space.codeOf(best.guess)
      : FIRST_THAT_FITS.guess(board, believed, random);
  },
};

export const RIVAL_GUESSERS: Record<Strength, Guesser> = {
  simple: FIRST_THAT_FITS,
  clever: SMALLEST_PILES,
  perfect: COACH,
};
