import { expect, test } from 'vitest';
import { recordOf } from '../testing/games';
import { outcomeOf, statisticsOf } from './statistics';

const HISTORY = [[3], [4], [3, 'atari'], [0], [5, 'atari'], [1]].map(([guesses, machine], id) =>
  outcomeOf(recordOf(`game-${id}`, guesses, machine)),
);

test('counts games, streaks and the guesses that wins took', () => {
  expect(statisticsOf(HISTORY, {})).toMatchObject({
    played: 6,
    won: 5,
    streak: 2,
    bestStreak: 3,
    distribution: [1, 0, 2, 1, 1],
  });
});

test('counts each machine apart', () => {
  expect(statisticsOf(HISTORY, { machine: 'spectrum' })).toMatchObject({
    played: 4,
    won: 3,
    streak: 1,
    bestStreak: 2,
  });
  expect(statisticsOf(HISTORY, { machine: 'atari' })).toMatchObject({
    played: 2,
    won: 2,
    streak: 2,
  });
});
