import { expect, test } from 'vitest';
import { DIRECTIONS } from '../../../src-shared/profile/settings';
import { dealt, gameOf } from '../../../src-shared/testing/games';
import { testContext } from '../../testing/context';
import { visit } from '../../testing/visit';
import { homeScreen } from './home-screen';

test.each(['classic', 'daily'])(
  'from a game of %s, every item is within two moves of the first',
  (mode) => {
    const game = dealt({ mode, day: 359 });
    const reachedBy = (...directions) => {
      const home = visit(testContext({ game }), homeScreen);
      home.send(...directions.map((direction) => ({ kind: 'move', direction })));
      return home.labels()[home.view().selected];
    };
    const ways = [
      [],
      ...DIRECTIONS.flatMap((first) => [[first], ...DIRECTIONS.map((second) => [first, second])]),
    ];
    expect(reachedBy()).toBe('Daily');
    expect(new Set(ways.map((way) => reachedBy(...way)))).toEqual(
      new Set(visit(testContext({ game }), homeScreen).labels()),
    );
  },
);

test('Home says what is under way, and how the daily stands', () => {
  const context = testContext({ game: gameOf('1234', ['1111']) });
  const home = visit(context, homeScreen);
  context.daily.standing = { day: 359, game: null };
  expect(['Daily', 'Classic', 'Versus'].map(home.valueOf)).toEqual(['Unplayed', 'Under way', '']);
  context.daily.standing = { day: 359, game: gameOf('1234', ['1111', '1234']), streak: 3 };
  expect(home.valueOf('Daily')).toBe('Won in 2');
});
