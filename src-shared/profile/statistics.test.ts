import { expect, test } from 'vitest';
import { range } from '../numbers';
import { recordOf } from '../testing/games';
import { inPlayOrder } from './play-order';
import { outcomeOf, statisticsOf } from './statistics';

const HISTORY = [[3], [4], [3, 'atari'], [0], [5, 'atari'], [1]].map(([guesses, machine], id) =>
  outcomeOf(recordOf(`game-${id}`, guesses, machine)),
);

test('counts games, streaks and the guesses that wins took', () => {
  expect(statisticsOf(HISTORY, {}, 0)).toMatchObject({
    played: 6,
    won: 5,
    streak: 2,
    bestStreak: 3,
    distribution: [1, 0, 2, 1, 1],
  });
});

test('counts each machine apart', () => {
  expect(statisticsOf(HISTORY, { machine: 'spectrum' }, 0)).toMatchObject({
    played: 4,
    won: 3,
    streak: 1,
    bestStreak: 2,
  });
  expect(statisticsOf(HISTORY, { machine: 'atari' }, 0)).toMatchObject({
    played: 2,
    won: 2,
    streak: 2,
  });
});

const win = (changes) => ({ ...HISTORY[0], ...changes });

test('gives the mean and the best time of the games won', () => {
  const games = [
    win({ guesses: 4, elapsedMs: 9000 }),
    win({ guesses: 5, elapsedMs: 7000 }),
    win({ result: 'lost', elapsedMs: 1 }),
  ];
  expect(statisticsOf(games, {}, 0)).toMatchObject({ meanGuesses: 4.5, bestMs: 7000 });
  expect(statisticsOf([], {}, 0)).toMatchObject({ meanGuesses: null, bestMs: null });
});

test("keeps assisted games apart, and leaves out practice, puzzles and the machine's own games", () => {
  const games = [
    win({}),
    win({ assisted: true }),
    win({ practice: true }),
    win({ mode: 'machine-breaks' }),
    win({ mode: 'puzzle' }),
    win({ mode: 'boards', board: 'super' }),
  ];
  const filters = [
    {},
    { assisted: false },
    { assisted: true },
    { mode: 'machine-breaks' },
    { board: 'super' },
  ];
  expect(filters.map((filter) => statisticsOf(games, filter, 0).played)).toEqual([3, 2, 1, 1, 1]);
});

test("a daily streak is of days in a row, even when yesterday's is finished last", () => {
  const days = [1, 2, 3, 5, 7, 6].map((day) => win({ mode: 'daily', attempt: day }));
  expect([7, 8, 9].map((today) => statisticsOf(days, { mode: 'daily' }, today).streak)).toEqual([
    3, 3, 0,
  ]);
});

const daily = (day, changes) => win({ mode: 'daily', attempt: day, ...changes });

test('of two attempts at one daily only the first counts, under every filter', () => {
  const attempts = [daily(5, { result: 'lost' }), daily(5, { machine: 'atari' })];
  const counts = [{}, { mode: 'daily' }, { machine: 'atari' }].map((filter) => {
    const { played, won } = statisticsOf(attempts, filter, 5);
    return [played, won];
  });
  expect(counts).toEqual([
    [1, 0],
    [1, 0],
    [0, 0],
  ]);
});

test('a daily played with the clock at 2100 does not end the streak', () => {
  const days = [354, 355, 27_030, 356, 357].map((day) => daily(day));
  expect(statisticsOf(days, { mode: 'daily' }, 357)).toMatchObject({ streak: 4, bestStreak: 4 });
});

test.each(['2100-01-01', '2020-01-01'])('a loss dated %s counts where it was played', (date) => {
  const start = Date.parse('2026-12-01');
  const wins = (count, from) => range(count).map((n) => win({ finishedAtMs: start + from + n }));
  const recorded = [
    ...wins(3, 0),
    win({ result: 'lost', finishedAtMs: Date.parse(date) }),
    ...wins(50, 3),
  ];
  const ordered = inPlayOrder(recorded, Date.parse('2026-12-25'));
  expect(statisticsOf(ordered, {}, 0)).toMatchObject({ streak: 50, bestStreak: 50 });
});
