import type { Count } from '../grammar';
import { counted, formFor, listed, number } from './grammar';

interface Named {
  readonly name: string;
}

interface Names {
  readonly names: readonly string[];
}

interface Trend {
  readonly before: number;
  readonly now: number;
}

/** `skill` is written already, as "87" or "about 87". */
interface Rating {
  readonly skill: string;
}

export const records = {
  counting: 'Counting...',
  unreadable:
    'A saved file could not be read, so your games may be missing here. Look again in a moment.',
  /** A plaque has room for about 12 characters a line. `howToWin` stands on one that is still empty. */
  trophies: {
    stars: { label: 'Stars', howToWin: 'Pass a level' },
    streak: { label: 'Daily streak', howToWin: 'Win a daily' },
    run: { label: 'Best run', howToWin: 'Finish a run' },
    rivals: { label: 'Robots beaten', howToWin: 'Beat a robot' },
    skill: { label: 'Skill', howToWin: 'Play unaided' },
  },
  /** Under the trophy that is selected. */
  notes: {
    stars: ({ count }: Count) =>
      `The course has ${counted(count, { one: 'star', other: 'stars' })} to win.`,
    streak: 'Dailies won in a row. See the calendar.',
    runs: ({ count }: Count) =>
      `${counted(count, { one: 'run', other: 'runs' })}. See the high scores.`,
    oldRun: 'From the old Run. See the high scores.',
    beaten: ({ names }: Names) => `You have beaten ${listed(names)}.`,
    duels: ({ count }: Count) =>
      `${counted(count, { one: 'duel', other: 'duels' })}. See the tallies.`,
    skill: 'Out of 100, in games without help.',
  },
  filter: {
    /** What each picker says while it leaves nothing out. */
    any: { mode: 'All', board: 'All', lock: 'All', machine: 'All', help: 'All', result: 'All' },
    allGames: 'All games',
    mainModes: 'Main modes',
    noLock: 'No lock',
    assisted: 'Assisted',
    unaided: 'Unaided',
    won: 'Won',
    /** A duel may be drawn. */
    notWon: 'Not won',
    /** A mode and a board can share a name. */
    mode: ({ name }: Named) => `${name} mode`,
    board: ({ name }: Named) => `${name} board`,
    /** The first of several things that were chosen. */
    andMore: ({ name, count }: Named & Count) => `${name}, and ${count} more`,
    matching: 'Games that match',
    counted: 'In statistics',
    scope: ({ names }: Names) => `Main modes: ${listed(names)}. Practice never counts.`,
  },
  statistics: {
    /** Each stands over a figure, in about 11 characters, and a mean in 15. */
    played: 'Played',
    won: 'Won',
    robotWon: 'Robot won',
    mean: 'Mean guesses',
    meanAndOptimum: 'Mean / optimum',
    bestStreak: 'Best streak',
    bestTime: 'Best time',
    chart: 'Wins by guesses',
    empty: 'No game counts here yet. Runs, duels and levels have trophies of their own.',
    assistedLeftOut: ({ count }: Count) =>
      `${counted(count, { one: 'assisted game is', other: 'assisted games are' })} left out.`,
    leftOut: ({ count }: Count) =>
      `${counted(count, { one: 'game in History does', other: 'games in History do' })} not count here.`,
  },
  history: {
    /** All four share one line with the longest of their cells. */
    heads: { date: 'Date', game: 'Game', result: 'Result', skill: 'Skill' },
    /** In place of an assisted game's skill. */
    help: 'help',
    /** The two Stump modes, as the column Game has them. */
    robot: 'Robot',
    friend: 'Friend',
    /** These three follow a result, after a comma. */
    skill: ({ skill }: Rating) => `skill ${skill}`,
    practice: 'practice',
    assisted: 'assisted',
    page: ({ page, count }: Count & { page: number }) => `${number(page)} of ${number(count)}`,
    empty: 'No finished games yet.',
    noMatch: 'No game matches the filter.',
    row: ({ row }: { row: number }) => `Row ${row}`,
    code: 'Code',
    copyGameCode: 'Copy game code',
  },
  skill: {
    title: ({ skill }: Rating) => `Skill ${skill}`,
    empty:
      'Finish a game without help, and its skill is charted here, with what you most often miss.',
    chart: ({ count }: Count) =>
      `Skill out of 100, last ${counted(count, { one: 'unaided game', other: 'unaided games' })}`,
    grading: ({ graded, count }: Count & { graded: number }) => `Graded ${graded} of ${count}...`,
    trendNeeds: ({ count }: Count) =>
      `A trend needs ${counted(count, { one: 'more game', other: 'more games' })}.`,
    steady: 'Steady.',
    rising: ({ before, now }: Trend) => `Rising, from ${before} to ${now}.`,
    falling: ({ before, now }: Trend) => `Falling, from ${before} to ${now}.`,
    /** `name` is that of a technique. */
    mostMissed: ({ name, count }: Named & Count) =>
      `Most missed: "${name}", ${formFor(count, { one: 'once', other: `${count} times` })}.`,
    weakGuesses: ({ count }: Count) =>
      `No missed clues. ${counted(count, { one: 'weak guess', other: 'weak guesses' })}.`,
    flawless: 'No missed clues.',
    mistakes: ({ count }: Count) =>
      `${counted(count, { one: 'position', other: 'positions' })} from your own games.`,
    noMistakes: 'You have none to practise.',
    tape: 'It teaches what you missed most.',
  },
};
