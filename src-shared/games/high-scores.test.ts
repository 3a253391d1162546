import { describe, expect, test } from 'vitest';
import { runSeedOf } from '../heist/seed';
import { range } from '../numbers';
import { finishedRun, runner, signedRun } from '../testing/contestant';
import { placeFor, runStandingOf } from './high-scores';
import { runScore } from './run-standing';

const ownNames = ({ highScores }) =>
  highScores.filter(({ gameId }) => gameId).map(({ name }) => name);

describe('the high scores', () => {
  test('start with the three rivals', () => {
    expect(runStandingOf([]).highScores.map(({ name }) => name)).toEqual([
      'Oracle',
      'Gears',
      'Rusty',
    ]);
  });

  test('are the best ten, and rivals can be pushed out', () => {
    const runs = range(12).map((n) => signedRun(`run-${n}`, `seed ${n}`, 9, `A${n}`).game);
    const standing = runStandingOf(runs);
    expect(standing.highScores.map(({ score }) => score)).toEqual(
      runs
        .map(runScore)
        .sort((a, b) => b - a)
        .slice(0, 10),
    );
    expect([ownNames(standing).length, standing.lastInitials]).toEqual([10, 'A11']);
    expect(placeFor(standing, finishedRun(2).game)).toBeNull();
  });

  test('show the floor that was reached, and the kit', () => {
    const { game } = signedRun('a', 'hello', 4, 'ANN');
    expect(runStandingOf([game]).highScores.find(({ gameId }) => gameId)).toMatchObject({
      floor: 2,
      isCleared: false,
      kit: game.choices.at(-1).kit,
    });
  });

  test('put the earlier of equals first, and have no place for practice or for nothing', () => {
    const { game } = signedRun('a', 'hello', 9, 'ANN');
    const standing = runStandingOf([game]);
    expect([placeFor(runStandingOf([]), game), placeFor(standing, game)]).toEqual([1, 2]);
    expect(placeFor(standing, { ...game, practice: true })).toBeNull();
    expect(placeFor(standing, finishedRun(0).game)).toBeNull();
  });

  test('keep a score whose practice was dated before it', () => {
    const practice = { ...signedRun('a', 'same', 5, 'TWO').game, practice: true };
    expect(ownNames(runStandingOf([practice, signedRun('b', 'same', 1, 'ONE').game]))).toEqual([
      'ONE',
    ]);
  });

  test('take only the first of two runs on one seed', () => {
    const twice = [signedRun('a', 'same', 1, 'ONE').game, signedRun('b', 'same', 5, 'TWO').game];
    expect(ownNames(runStandingOf(twice))).toEqual(['ONE']);
  });
});

test('a win opens the next grade, signed or not, and a loss, practice or a grade out of turn opens none', () => {
  const run = (grade, safes, changes) =>
    finishedRun(safes, runner(runSeedOf('hello', grade), changes)).game;
  const histories = [
    [],
    [run(1, 7)],
    [run(1, 9, { practice: true })],
    [run(1, 9)],
    [run(2, 9)],
    [run(1, 9), run(2, 9)],
    [run(1, 9), run(2, 9), run(3, 9)],
  ];
  expect(histories.map((runs) => runStandingOf(runs).openGrade)).toEqual([1, 1, 1, 2, 1, 3, 3]);

  // The last run's grade is offered again, unless it opened the next.
  const lastRuns = [[], [run(1, 2)], [run(1, 9)], [run(2, 2)], [run(3, 2)]];
  const offered = lastRuns.map((last) => runStandingOf([run(1, 9), ...last]).nextGrade);
  expect(offered).toEqual([2, 1, 1, 2, 2]);
});
