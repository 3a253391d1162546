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
  byId: {
    classic: { name: 'Classic' },
    boards: { name: 'Free play' },
    daily: { name: 'Daily' },
    puzzle: { name: 'Puzzle' },
    'machine-breaks': { name: 'Stump a robot' },
    devious: { name: 'Devious' },
    'set-code': { name: 'Stump a friend' },
    course: { name: 'Course' },
    duel: { name: 'Duel' },
    run: { name: 'Run' },
  },
  /** Each has room for about 30 characters. */
  teasers: {
    classic: 'Find 4 symbols in 10 guesses.',
    boards: 'Locks, boards and puzzles.',
    puzzle: 'A few rows, and one guess.',
    'machine-breaks': 'You hide a code. It guesses.',
    'set-code': 'Hide a code for a friend.',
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
    simple: 'Easy. Plays any code that fits.',
    clever: 'Hard. Plans for the worst marks.',
    perfect: 'Hardest. Plays as the coach does.',
  },
};
