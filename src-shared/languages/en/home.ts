// Home, How to play, and the pages that start a game.
import type { Grade } from '../../engine/puzzle';
import type { MachineId } from '../../machine-ids';
import type { Count } from '../grammar';

/** `game` is a game's title, such as "Classic", or its game code. */
interface OfGame {
  readonly game: string;
}

export const home = {
  title: 'Home',
  /** On the course's tile, which has room for about 10 characters. */
  startHere: 'Start here',
  /** How long the first level takes. */
  oneMinute: 'One minute',
  backToResult: 'Back to the result',
  newGame: 'New game',
  inPlaceOf: ({ game }: OfGame) => `In place of ${game}.`,
  stories: {
    spectrum:
      'Someone wrote it in BASIC for the Spectrum, and their name is lost. Each digit was a tile in its own colour, and typing the fourth played the row. Every mark had a beep, high for exact and lower for near.',
    atari:
      'Ryan Collins wrote GozMind in 2014, for the Atari 800XL, in just ten lines of BASIC. The joystick set each slot to one of six signs, and fire played the row. A star was an exact mark, and an O a near one.',
  } satisfies Record<MachineId, string>,
  help: {
    title: 'How to play',
    /** The code is {2514}. Symbols and marks are written as in `tapes/`. */
    lessons: {
      noMarks:
        'Guess the code. It is on show here, but not in a game.\n\nNo marks: none of these is in it.',
      exact: '■ is an exact mark: a right symbol in the right slot.\n\nThe {2} earned it.',
      near: '□ is a near mark: a right symbol in the wrong slot.\n\nThe {5} belongs in slot 2.',
      order: 'Marks do not point at slots: ■ always comes first.\n\nHere the {4} earned it.',
      win: ({ count }: Count) =>
        `Four ■ crack the code.\n\nYou have ${count} guesses, and notes in which to strike what you rule out.`,
    },
  },
  credits: {
    title: 'Credits',
    originals: 'After Codebreaker, author unknown, and GozMind, by Ryan Collins.',
    fonts: 'Fonts: Barlow by Jeremy Tribby, Michroma by Vernon Adams (SIL OFL).',
    translation: 'Spanish and Polish: model-translated.',
    licence: 'Free software, MIT licence. Not tied to the makers of either machine.',
  },
  freePlay: {
    /** `size` is such as "4 slots, 6 symbols". */
    noRepeats: ({ size }: { size: string }) => `${size}, no repeats`,
    wholeGame: 'Whole game',
    puzzle: 'Puzzle',
    whatPuzzleIs: 'A puzzle: a few rows, one guess.',
    grades: {
      easy: { name: 'Easy puzzle', note: 'One row at a time is enough.' },
      medium: { name: 'Medium puzzle', note: 'You must compare two rows.' },
      hard: { name: 'Hard puzzle', note: 'You must suppose, and test.' },
    } satisfies Record<Grade, object>,
    lockHasNoPuzzles: 'This lock has no puzzles.',
    boardHasNoPuzzles: 'This board has no puzzles.',
    lockHasOwnBoards: 'Not with this lock.',
    /** Beside a guess that a lock refuses in its example, with room for 5 letters. */
    refused: 'No!',
  },
  ownBoard: { title: 'Your own board', lead: 'Change any rule to make your own board.' },
  giveUp: {
    title: 'Give up?',
    practice: 'Your practice game is under way. Starting another drops it, at no cost.',
  },
  underWay: {
    title: 'Games under way',
    continue: ({ game }: OfGame) => `Continue: ${game}`,
    continueCode: ({ game }: OfGame) => `Continue ${game}`,
    waits: 'It waits where you left it.',
    /** The note on a friend's game, or on a practice. */
    beside: ({ game }: OfGame) => `${game}, beside your own.`,
  },
};
