// The Duel: its board and its pages. A `name` is a player's initials or a robot's name.
import type { Count } from '../grammar';
import { counted, number } from './grammar';

interface Named {
  readonly name: string;
}

const guesses = (count: number): string => counted(count, { one: 'guess', other: 'guesses' });

export const duel = {
  /** Three characters each, for players who have given no initials. */
  unnamed: { first: 'PL1', second: 'PL2' },
  round: ({ round, rounds }: { round: number; rounds: number }) => `Round ${round} of ${rounds}`,
  pair: ({ first, second }: { first: string; second: string }) => `${first} against ${second}`,
  setup: {
    friend: 'A friend',
    orRobot: 'Or one of three robots.',
    wins: ({ count }: Count) => counted(count, { one: 'win', other: 'wins' }),
    changeInitials: 'Change the initials.',
    /** Where the codes come from. */
    random: 'Random',
    randomNote: 'Nobody has to hide a code.',
    own: 'Your own',
    ownNote: 'Each hides a code for the other.',
    /** A code that is not cracked counts as `cost` guesses. */
    scoring: ({ cost }: { cost: number }) => `Fewest guesses win. Failing counts as ${cost}.`,
    wouldBeDropped:
      'Your duel is under way. Starting another drops it, and it counts for neither side.',
  },
  /** The Run's high scores ask for them too. */
  initials: {
    title: 'Your initials',
    player: ({ seat }: { seat: number }) => `Player ${seat}`,
    letter: ({ place }: { place: number }) => `Letter ${place}`,
    byPointer: 'Click the arrows.',
    byKeyboard: 'Type initials, or use ↑ and ↓.',
    byPad: '↑ and ↓ change the letter.',
    complaints: {
      notALetter: 'Use letters, digits, a dot or a dash.',
      taken: 'The other player has those.',
    },
  },
  /** The two games in which the player only hides a code. */
  hiding: {
    youMark: 'You give marks',
    howToMark: 'Think of a code, and mark its guesses.',
    youHide: 'Hide one code',
    howToHide: 'Hide a code. Then hand over, or send its game code to a friend.',
    friend: 'Your friend',
    friendSays: 'What could it be?',
  },
  check: {
    title: 'Your code',
    lookAway: 'Ask your friend to look away.',
    isItRight: 'Is this the code that you meant?',
    notFull: 'Fill every slot first.',
  },
  handOver: {
    /** The player's name is under it. */
    title: 'Hand over to',
    round: 'Round',
    roundOf: ({ round, rounds }: { round: number; rounds: number }) => `${round} of ${rounds}`,
    /** In these two, `name` is the other player. */
    hide: ({ name }: Named) => `Hide a code. ${name}, look away!`,
    crack: ({ name }: Named) => `Crack ${name}'s code.`,
    crackRandom: 'Crack a random code.',
    wrongPad: ({ name }: Named) => `Not ${name}'s pad. Hold a button to use it.`,
    takeOtherPad: ({ name }: Named) => `${name}: take the other pad. Hold a button to share.`,
    onlyOwnPad: ({ name }: Named) => `Only ${name}'s pad works now.`,
  },
  board: {
    /** Headings, with room for about 14 characters. */
    hides: ({ name }: Named) => `${name} hides`,
    guesses: ({ name }: Named) => `${name} guesses`,
    isHiding: ({ name }: Named) => `${name} is hiding a code.`,
    isCracking: ({ name }: Named) => `${name} is cracking the code.`,
    /** On the row that the other player took. */
    toBeat: 'To beat',
    /** On the last row, if any crack would do. */
    toWin: 'To win',
    guessesToBeat: ({ count }: Count) => `To beat: ${count}`,
  },
  /** A name and its value share a line of about 17 characters. */
  result: {
    guesses: 'Guesses',
    /** The guesses that are counted for a code that was not cracked. */
    countsAs: 'Counts as',
    total: ({ name }: Named) => `${name} in all`,
    over: 'The duel is over.',
    /** Headlines. */
    wins: ({ name }: Named) => `${name} wins!`,
    draw: 'A draw!',
    /** In History's column. */
    won: ({ name }: Named) => `${name} won`,
    drawn: 'Drawn',
  },
  score: {
    title: 'Scoreboard',
    givenUp: 'It was given up, and counts for neither side.',
    level: 'All square.',
    drawn: 'It is a draw.',
    leads: ({ name, margin }: { name: string; margin: number }) =>
      `${name} leads by ${guesses(margin)}.`,
    wins: ({ name, margin }: { name: string; margin: number }) =>
      `${name} wins by ${guesses(margin)}.`,
  },
  ceremony: {
    wins: ({ name, margin }: { name: string; margin: number }) =>
      `${name} wins by ${guesses(margin)}!`,
    draw: ({ total }: { total: number }) => `A draw, ${total} all!`,
    /** All the duels between these two. */
    tally({ sides, drawn }: { sides: readonly (Named & { wins: number })[]; drawn: number }) {
      const won = sides.map(({ name, wins }) => `${wins} by ${name}`).join(', ');
      return drawn > 0 ? `Duels won: ${won}, ${drawn} drawn` : `Duels won: ${won}`;
    },
  },
  review: {
    title: 'Review',
    skillOf: ({ name }: Named) => `${name}'s skill`,
    aboutSkill: 'Out of 100, from choices alone and not luck.',
    turn: ({ name, round }: { name: string; round: number }) => `${name}, round ${round}`,
    /** These share a button of about 18 characters with the skill. */
    cracked: ({ count }: Count) => `Won in ${count}`,
    failed: 'Failed',
    skill: ({ skill }: { skill: string }) => `skill ${skill}`,
  },
  tallies: {
    title: 'Duel tallies',
    none: 'No duel has been finished yet.',
    play: 'Play a duel',
    page: ({ page, pages }: { page: number; pages: number }) => `${page} of ${pages}`,
    heads: {
      players: 'Players',
      won: 'Won',
      drawn: 'Drawn',
    },
    score: ({ first, second }: { first: number; second: number }) =>
      `${number(first)} to ${number(second)}`,
    drawn: ({ count }: Count) => `${number(count)} drawn`,
  },
};
