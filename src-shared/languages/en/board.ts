// What is written on the board. Rows and slots are numbered from 1.
import type { Count } from '../grammar';
import { counted, listed } from './grammar';

interface Code {
  readonly code: string;
}

interface Shape {
  readonly pegs: number;
  readonly repeats: boolean;
}

const symbols = ({ pegs, repeats }: Shape): string =>
  repeats ? `${pegs} symbols that can repeat` : `${pegs} symbols, all different`;

export const board = {
  /** Three lines of about 15 characters. */
  goals: {
    find: (shape: Shape) => `Find the code: ${symbols(shape)}.`,
    hide: (shape: Shape) => `Hide a code: ${symbols(shape)}.`,
    set: (shape: Shape) => `Set a code: ${symbols(shape)}.`,
    /** The robot says this. `code` is all the symbols that there are. */
    mark: ({ pegs, repeats, code }: Shape & Code) =>
      `Think of ${pegs} from ${code}, ${repeats ? 'repeats OK' : 'all different'}. Mark my guess.`,
    puzzle: 'One code fits these rows. Find it in one guess.',
    /** These two follow a lock's rule. */
    oneCodeFits: 'Only one code fits.',
    noRepeats: 'No repeats.',
  },
  /** Beside each mark: lines of at most 12 characters, which may also be joined with a comma. */
  legend: {
    exact: ['right symbol', 'right slot'],
    near: ['right symbol', 'wrong slot'],
    none: ['wrong slot', 'or not there'],
    higher: ['a higher number'],
    lower: ['a lower number'],
  },
  /** At most 14 characters. */
  progress: {
    guess: ({ current, most }: { current: number; most: number }) => `Guess ${current} of ${most}`,
    hiding: 'No peeking!',
    setting: 'Your code',
    won: ({ count }: Count) => `Won in ${count}!`,
    robotWon: ({ count }: Count) => `Got it in ${count}!`,
  },
  /** Where a row's marks go, with room for about 7 characters. */
  beside: {
    /** Over "3/10". */
    counter: 'Guess',
    lastGuess: ['LAST', 'GUESS'],
    code: '◂ Code',
    /** The code as it would be, if what the coach supposes were true. */
    supposed: '◂ If so',
    suggested: '◂ This',
    holding: '◂ Hold',
    /** The symbol typed into this slot plays the row. */
    plays: '◂ plays',
    /** After an hourglass, in about 4 characters. */
    waiting: 'wait',
    /** In place of marks, in 4 characters. */
    noMarks: 'none',
    cracked: 'CRACKED',
  },
  /** Over the notes' columns, in about 3 characters. A bare digit would be taken for a symbol. */
  slotNames: ['1st', '2nd', '3rd', '4th', '5th', '6th'],
  againstNotes: 'Against your notes',
  changesLeft: ({ count, most }: Count & { most: number }) => `${count} of ${most} changes left`,
  changesTooMany: ({ count }: Count) =>
    `${counted(count, { one: 'change', other: 'changes' })} too many`,
  /** At the end of a game in the Original layout. The first begins with the code, which stands under the guesses. */
  wasTheCode: ({ code }: Code) => `${code} was the code`,
  theCode: ({ code }: Code) => `The code: ${code}`,
  /** While the Spectrum starts, in at most 32 characters. */
  boot: { greeting: 'Cabinet 48K home computer', motto: 'Ten guesses. One code.' },
  /** The pages for marks that contradict each other. */
  clash: {
    title: 'The marks clash',
    question: ({ rows }: { rows: readonly number[] }) =>
      rows.length > 1
        ? `No code fits rows ${listed(rows.map(String))} together. Which is wrong?`
        : `No code fits row ${listed(rows.map(String))}.`,
    row: ({ row }: { row: number }) => `Row ${row}`,
    correct: ({ row }: { row: number }) => `Correct row ${row}`,
    laterRowsGo: 'Later rows that clash are taken back.',
    allAgree: 'All the rows agree now.',
  },
};
