export const modes = {
  /** Home's choices, and the tapes on the rack. Each `line` has room for about 21 characters. */
  onHome: {
    play: { name: 'Play', line: 'Crack a hidden code' },
    daily: { name: 'Daily', line: 'One new code a day' },
    course: { name: 'Course', line: 'Learn, level by level' },
    run: { name: 'Run', line: 'Pull off a 9-safe heist' },
    duel: { name: 'Duel', line: 'Beat a friend or robot' },
    records: { name: 'Records', line: 'See what you have won' },
  },
  /** A teaser has room for about 30 characters. */
  byId: {
    classic: { name: 'Classic', teaser: 'Find 4 symbols in 10 guesses.' },
    boards: { name: 'Free play', teaser: 'Locks, boards and puzzles.' },
    daily: { name: 'Daily', teaser: 'One code a day, for everyone.' },
    puzzle: { name: 'Puzzle', teaser: 'A few rows, and one guess.' },
    'machine-breaks': { name: 'Stump a robot', teaser: 'You hide a code. It guesses.' },
    devious: { name: 'Devious', teaser: 'It dodges as long as it can.' },
    'set-code': { name: 'Stump a friend', teaser: 'Hide a code for a friend.' },
    course: { name: 'Course', teaser: 'From first guess to mastery.' },
    duel: { name: 'Duel', teaser: 'Beat a friend, or a robot.' },
    run: { name: 'Run', teaser: 'Rob a house of nine safes.' },
  },
  /** The boards that have names. */
  variants: {
    easy: 'Easy',
    classic: 'Classic',
    super: 'Super',
    bulls: 'Bulls and Cows',
    custom: 'Custom',
  },
  /** How each robot plays. */
  robots: {
    simple: 'Easy. Plays the first code that fits.',
    clever: 'Hard. Plans for the worst marks.',
    perfect: 'Hardest. Plays as the coach does.',
  },
};
