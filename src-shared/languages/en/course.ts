// The course's pages and boards. What each tape teaches is in `tapes/`, which says how symbols and marks are written.
import type { Task } from '../../course/tape';
import type { Count } from '../grammar';
import { counted } from './grammar';

interface Numbered {
  readonly number: number;
}

/** `level` is such as "3-5". */
interface OfLevel {
  readonly level: string;
}

/** `stars` is three signs, such as ★★☆. */
interface Stars {
  readonly stars: string;
}

export const course = {
  /** A part of the course is a tape on the Spectrum, and a disk on the Atari. */
  media: {
    tape: {
      title: ({ number, name }: Numbered & { name: string }) => `Tape ${number}: ${name}`,
      /** On a locked tape. `number` is that of the one before it. */
      needs: ({ count, number }: Count & Numbered) =>
        `Pass ${count} levels of tape ${number} first.`,
      needsMore: ({ count, number }: Count & Numbered) =>
        `Pass ${count} more to open tape ${number}.`,
      opened: ({ number }: Numbered) => `Tape ${number} is open!`,
      finished: ({ number }: Numbered) => `Tape ${number} is finished!`,
    },
    disk: {
      title: ({ number, name }: Numbered & { name: string }) => `Disk ${number}: ${name}`,
      needs: ({ count, number }: Count & Numbered) =>
        `Pass ${count} levels of disk ${number} first.`,
      needsMore: ({ count, number }: Count & Numbered) =>
        `Pass ${count} more to open disk ${number}.`,
      opened: ({ number }: Numbered) => `Disk ${number} is open!`,
      finished: ({ number }: Numbered) => `Disk ${number} is finished!`,
    },
  },
  /** On Home's tile, which has room for about 10 characters. */
  levelCount: ({ count }: Count) => counted(count, { one: 'level', other: 'levels' }),
  /** In place of a tape's or a disk's stars. */
  locked: 'Locked',
  begin: ({ level }: OfLevel) => `Begin ${level}`,
  continue: ({ level }: OfLevel) => `Continue ${level}`,
  /** The note on a level in its tape's list. */
  tasks: {
    learn: 'Learn the game in a minute.',
    strike: 'Strike what the rows rule out.',
    find: 'Find the one code that fits.',
    ask: 'Find the guess that tells all.',
    par: 'Win without any luck.',
  } satisfies Record<Task, string>,
  prize: {
    locked: 'Pass all eight levels to earn it.',
    /** A button a third of the page wide. */
    nextLevel: 'Next level',
    /** `tally` is such as "★ 20/24". */
    caption: ({ tally }: { tally: string }) => `Finished! ${tally}`,
  },
  example: {
    title: 'Example',
    skip: ({ level }: OfLevel) => `Skip to ${level}`,
    play: ({ level }: OfLevel) => `Play level ${level}`,
  },
  /** In the first level, after a guess other than the one that it asked for. */
  readOut: {
    noMarks: 'No marks: none of those symbols is in the code.',
    exact: '■ means a right symbol in the right slot.',
    near: '□ means a right symbol in the wrong slot.',
    notWhich: 'Marks do not say which.',
    tryThis: ({ guess }: { guess: string }) => `Try ${guess}.`,
    guessAgain: 'Guess again.',
  },
  /** What a level's board asks for. Those that are `listed` stand beside a list of codes. */
  goals: {
    strike: ({ count }: Count) =>
      `Strike what the rows rule out: ${counted(count, { one: 'cell', other: 'cells' })} to go.`,
    find: 'Only one code fits these rows. Enter it.',
    ask: 'Find a guess whose marks must give the code away.',
    asked: 'Good. Now one code fits. Enter it.',
    askListed: 'These codes fit. Find a guess that tells them all apart.',
    askedListed: 'Good. Only one of these still fits. Enter it.',
    /** `count` is at least 2. */
    par: ({ count }: Count) => `Win in ${count} guesses. You will always get the worst marks.`,
    lastOfPar: 'Now one code fits. Enter it.',
  },
  level: {
    title: ({ level }: OfLevel) => `Level ${level}`,
    isPassed: ({ level }: OfLevel) => `Level ${level} is passed.`,
    stake: ({ level }: OfLevel) =>
      `Level ${level} is under way. Starting another drops it. Your stars are safe.`,
    /** On the card, where it leads into the key to the marks. */
    rules: ({ pegs }: { pegs: number }) =>
      `Find the hidden code of ${pegs} symbols. Each guess earns marks:`,
    helpCost: 'Hints cost one star, however many you take.',
    passed: 'Passed!',
    passedWith: ({ stars }: Stars) => `Passed, with ${stars}.`,
    wrongAnswers: 'Wrong answers',
    hints: 'Hints',
    hintsTaken: 'taken',
    noHints: 'none',
    goesOn: 'The course goes on.',
  },
};
