import type { Verdict } from '../../solver/lessons';
import type { Count } from '../grammar';
import { counted, formFor, listed, number, percent } from './grammar';

/** Rows and slots count from 1. */
interface AtRow {
  readonly row: number;
}

/** The suspects before a row was marked, of which there are several, and after. */
interface Narrowing extends AtRow {
  readonly before: number;
  readonly after: number;
}

/** `best` is the coach's guess, in symbols. */
interface Better {
  readonly best: string;
}

interface Slip extends AtRow {
  readonly symbol: string;
}

interface Finding {
  readonly found: number;
  readonly suspects: number;
}

/** `skill` is written already, as "87" or "about 87". */
interface Rating {
  readonly skill: string;
}

const steps = (count: number): string => counted(count, { one: 'step', other: 'steps' });

export const review = {
  verdicts: {
    won: 'Cracked it',
    sound: 'Good guess',
    'weak-question': 'Weak guess',
    'missed-deduction': 'Missed clue',
    'lost-chance': 'Risky guess',
    repeated: 'Repeated guess',
  } satisfies Record<Verdict['kind'], string>,
  /** What a row did to the suspects, in a narrow panel. */
  outcomes: {
    outOfReach: ({ row }: AtRow) => `Row ${row} could not reach the only suspect.`,
    missedTheOnly: ({ row }: AtRow) => `Row ${row} missed the only suspect.`,
    waited: ({ row }: AtRow) => `Row ${row}'s marks had to wait.`,
    leftLate: ({ row, before, after }: Narrowing) =>
      `Row ${row}'s marks came, and left ${number(after)} of ${number(before)} suspects.`,
    left: ({ row, before, after }: Narrowing) =>
      `Row ${row} left ${number(after)} of ${number(before)} suspects.`,
    wasTheOnly: ({ row }: AtRow) => `Row ${row} was the only suspect.`,
    wasOneOf: ({ row, before }: Omit<Narrowing, 'after'>) =>
      `Row ${row} was one of ${number(before)} suspects.`,
  },
  tryAgainFromHere: 'Try again from here',
  /** Beside a wide board, a choice has room for about 14 characters. */
  narrow: {
    'try-again': 'Try again',
    'show-piles': 'Show the piles',
    'skill-and-luck': 'Skill and luck',
  },
  piles: {
    title: ({ row }: AtRow) => `Piles of row ${row}`,
    /** Whose guess it is, in a short word. */
    yours: 'You',
    robots: 'Robot',
    best: 'Best',
    note: 'Codes in one pile give the same marks.',
  },
  /** Why a guess got its verdict, in two lines under the piles. */
  grounds: {
    same: 'The coach would have played it too.',
    won: 'It won, so the piles did not matter.',
    asGood: 'In the end, both need about as many guesses.',
    repeated: ({ row }: AtRow) => `Row ${row} was the same guess, so this told nothing new.`,
    smallerPiles: ({ best }: Better) => `${best} makes smaller piles, so it tells you more.`,
    morePiles: ({ best }: Better) => `${best} makes more piles, so it tells you more.`,
    easierPiles: ({ best }: Better) => `${best} makes piles that are easier to sort next time.`,
    couldWin: ({ best }: Better) => `${best} was a suspect, so it had a chance to win.`,
    onlySuspect: ({ best }: Better) => `By then ${best} was the only suspect.`,
    closer: ({ best }: Better) => `${best} was a step closer to the only suspect.`,
    chances: ({
      best,
      bestShare,
      playedShare,
    }: Better & { bestShare: number; playedShare: number }) =>
      `${best} wins ${percent(bestShare)} of such games, and this guess ${percent(playedShare)}.`,
    /** `playedFinds` follows either of these two. */
    sureToWin: ({ best }: Better) => `${best} was sure to win.`,
    bestFinds: ({ best, found, suspects }: Better & Finding) =>
      `${best} finds ${number(found)} of the ${number(suspects)} suspects in time.`,
    playedFinds: ({ found, suspects }: Finding) =>
      `This guess finds ${number(found)} of ${number(suspects)} in time.`,
  },
  /** What a guess got wrong. One of the last two follows it. */
  slips: {
    misplaced: ({ row, symbol, slot }: Slip & { slot: number }) =>
      `Row ${row} put ${symbol} in slot ${slot}.`,
    used: ({ row, symbol }: Slip) => `Row ${row} used ${symbol}.`,
    tooMany: ({ row, symbol }: Slip) => `Row ${row} had too many ${symbol}s.`,
    leftOut: ({ row, symbol }: Slip) => `Row ${row} left out ${symbol}.`,
    tooFew: ({ row, symbol }: Slip) => `Row ${row} had too few ${symbol}s.`,
    shownByRows: 'The earlier rows show that was wrong.',
    shownByTool: 'Your tool had shown that was wrong.',
  },
  solution: {
    title: 'Solution',
    misfit: ({ guess, rows }: { guess: string; rows: readonly number[] }) =>
      formFor(rows.length, {
        one: `${guess} would not give row ${listed(rows.map(String))} its marks.`,
        other: `${guess} would not give rows ${listed(rows.map(String))} their marks.`,
      }),
    toTheCode: ({ count }: Count) => `The code follows in ${steps(count)}.`,
    toTheNotes: ({ count }: Count) => `All that can be struck follows in ${steps(count)}.`,
  },
  /** Where a proof has got to, on a small button. */
  start: 'Start',
  step: ({ step, count }: Count & { step: number }) => `${step} of ${count}`,
  /** The lines of a sum. Each is followed by a bar and a number of guesses. */
  sum: {
    caption: 'Guesses, on average',
    perfectPlay: 'Perfect play needs',
    goodPlay: 'Good play needs',
    tool: { saved: 'The tool saved', cost: 'The tool cost' },
    luck: { saved: 'Luck saved', cost: 'Luck cost' },
    dodging: { saved: 'Dodging saved', cost: 'Dodging cost' },
    inAll: 'In all',
    unsolved: ({ played, needed }: { played: number; needed: number }) =>
      `That is ${played} played, and ${number(needed, 2)} still needed.`,
    noSkill: 'It was not finished, so it has no skill.',
    /** `rating` is one of `results.luck`. */
    luckRating: ({ rating }: { rating: string }) => `Luck with the marks: ${rating}.`,
    estimates: 'These figures are estimates.',
  },
  /** The parts of that page that depend on who guessed. */
  guesser: {
    player: {
      choices: 'Your choices cost',
      took: 'Guesses you took',
      skill: ({ skill }: Rating) => `Your skill was ${skill} of 100, from your choices alone.`,
    },
    robot: {
      choices: 'Its choices cost',
      took: 'Guesses it took',
      skill: ({ skill }: Rating) =>
        `The robot's skill was ${skill} of 100, from its choices alone.`,
    },
  },
  /** The boards of a run or a duel. */
  boards: {
    /** `name` is such as "Safe 3, Night safe". */
    open: ({ name }: { name: string }) => `Review ${name}`,
    noGuess: 'No guess was made here.',
    notKept: 'Its rows were not kept.',
    onlyLastKept: 'An older version kept only the last board.',
    firstLost: ({ count }: Count) =>
      formFor(count, {
        one: 'An older version did not keep the first board.',
        other: `An older version did not keep the first ${count} boards.`,
      }),
  },
};
