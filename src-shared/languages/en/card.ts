// The printed card beside the tube.
import type { Count } from '../grammar';
import { counted } from './grammar';

interface Pegs {
  readonly pegs: number;
}

export const card = {
  devices: { keyboard: 'Keyboard', pad: 'Gamepad', pointer: 'Mouse' },
  /** While a page is on the tube. */
  about: {
    game: {
      heading: 'The game',
      words:
        'A code of symbols is hidden. Make a guess, read the marks that it earns, and guess again.',
    },
    daily: {
      heading: 'The daily',
      words: 'Everyone gets the same code each day. You have one game, and no help.',
    },
    course: {
      heading: 'Learning',
      words: 'The course teaches one idea at a time. The coach gives a reason for every hint.',
    },
    run: {
      heading: 'The Run',
      words:
        'Nine safes share one store of guesses. Each that you crack pays a tool, or more guesses.',
    },
    duel: {
      heading: 'Duels',
      words: 'One side hides a code, and the other cracks it. The fewer guesses, the better.',
    },
    records: {
      heading: 'Records',
      words: 'Every game that you finish is kept. Any of them can be reviewed, or played again.',
    },
    workshop: {
      heading: 'The cabinet',
      words: 'Your settings and games are saved as you go, on this computer alone.',
    },
    warning: {
      heading: 'Please note',
      words: 'Read the screen before you go on. Nothing changes until you choose.',
    },
  },
  /** While the board is on the tube. The key to the marks follows. */
  rules: {
    guess: ({ pegs, count }: Pegs & Count) =>
      `Find the hidden code of ${pegs} symbols in ${counted(count, { one: 'guess', other: 'guesses' })}. Each earns marks:`,
    puzzle: ({ pegs }: Pegs) =>
      `Only one code of ${pegs} symbols fits the rows' marks. Find it in one guess.`,
    strikes: 'Strike from the notes all that the rows rule out. Their marks mean:',
    watching: ({ pegs }: Pegs) =>
      `The robot seeks the code of ${pegs} symbols. Each guess earns marks:`,
    hideForRobot: ({ pegs }: Pegs) =>
      `Hide a code of ${pegs} symbols for the robot. Each guess will earn marks:`,
    hideForFriend: ({ pegs }: Pegs) =>
      `Hide a code of ${pegs} symbols for a friend. Each guess will earn marks:`,
    marks: ({ pegs }: Pegs) =>
      `Think of a code of ${pegs} symbols. Give the robot's guesses their marks:`,
  },
  /** What to press or click, in about 11 characters. */
  presses: {
    directions: 'Directions',
    rightStick: 'Right stick',
    lastDigit: 'Last digit',
    notes: 'Notes',
    slots: 'Slots',
    drawnKeys: 'Keys',
    drawnMarkKeys: '1, 2 keys',
  },
  /** What it does, in about 16. */
  effects: {
    switchOn: 'Switch on',
    skipLoading: 'Skip loading',
    selectCell: 'Select a cell',
    strikeSymbol: 'Strike a symbol',
    clickToStrike: 'Click to strike',
    stepNote: 'Change a note',
    backToRow: 'Back to the row',
    playsRow: 'Plays the row',
    clickToChange: 'Click to change',
    typeSymbol: 'Type a symbol',
    clickToType: 'Click to type',
    addMark: 'Add a mark',
  },
  /** What the directions do, while the row is made of symbols and while it is made of marks. */
  steering: {
    symbols: { across: 'Slot', upright: 'Symbol', both: 'Slot, symbol', dial: 'Dial a symbol' },
    marks: { across: 'Place', upright: 'Mark', both: 'Place, mark', dial: 'Dial a mark' },
  },
};
