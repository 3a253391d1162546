// How a game on one board stands, and how it ended.

interface Named {
  /** That of a mode, a board or a lock, or a game code. */
  readonly name: string;
}

export const results = {
  practice: 'Practice',
  /** The board Bulls and Cows, in a narrow column. */
  bulls: 'Bulls',
  /** Before another game is started in its place. */
  underWay: {
    own: ({ name }: Named) => `Your ${name} game is under way.`,
    friends: ({ name }: Named) => `The game ${name} is under way.`,
    wouldBeLost: 'Starting another counts it as lost.',
    wouldBeDropped: 'Starting another drops it, and nothing is recorded.',
  },
  gameCodeComesLater: 'In practice it is shown at the end.',
  assisted: 'This game counts as assisted.',
  helpAssists: 'Help marks a game as assisted.',
  /** In large letters, with room for about 13. `praise` goes from a small win to the greatest. */
  headlines: {
    praise: { 1: 'Cracked!', 2: 'Well done!', 3: 'Brilliant!', 4: 'Champion!' },
    givenUp: 'Given up.',
    outOfGuesses: 'Out of guesses.',
    puzzleLost: 'Not that one.',
    /** The robot says these two. */
    robotWon: 'I got it!',
    robotLost: 'You beat me!',
  },
  /** In History's column, which has room for about 9 characters. */
  outcomes: {
    won: ({ guesses }: { guesses: number }) => `Won in ${guesses}`,
    lost: 'Lost',
    givenUp: 'Gave up',
    robotWon: ({ guesses }: { guesses: number }) => `Took ${guesses}`,
    robotLost: 'Unbroken',
  },
  spoken: {
    won: 'You cracked it!',
    robotWon: 'The robot cracked it.',
    code: ({ code }: { code: string }) => `The code was ${code}.`,
  },
  /** A name and its value share a line of about 17 characters. */
  facts: {
    guesses: 'Guesses',
    time: 'Time',
    streak: 'Win streak',
    skill: 'Skill',
    luck: 'Luck',
    practice: { name: 'Played as', value: 'practice' },
    assisted: { name: 'Played with', value: 'help' },
  },
  estimate: ({ skill }: { skill: number }) => `about ${skill}`,
  luck: { veryBad: 'very bad', bad: 'bad', even: 'even', good: 'good', veryGood: 'very good' },
  records: {
    guesses: 'Fewest guesses yet!',
    time: 'Best time yet!',
    streak: 'Longest streak yet!',
  },
  /** Under the Fibber, once the game is over. */
  fib: {
    none: 'No row lied.',
    caught: ({ row }: { row: number }) => `You caught row ${row}!`,
    missed: ({ row }: { row: number }) => `Row ${row} lied.`,
  },
  /** Over a chart. */
  dailies: 'Dailies by guesses',
};
