import { expect, test, vi } from 'vitest';
import { range } from '../../../src-shared/numbers';
import { outcomeOf, statisticsOf } from '../../../src-shared/profile/statistics';
import { dealt, recordOf } from '../../../src-shared/testing/games';
import { testContext } from '../../testing/context';
import { visit } from '../../testing/visit';
import { gameInPlay } from '../context';
import { historyScreen } from './history-screen';
import { statisticsScreen } from './statistics-screen';

const RECORDS = [recordOf('a', 3), recordOf('b', 5, 'atari')];
const replies = {
  statistics: ({ filter, today }) => statisticsOf(RECORDS.map(outcomeOf), filter, today),
  history: () => ({ total: RECORDS.length, records: RECORDS }),
};

test('the statistics open on games like the active one, and follow the filter', async () => {
  const statistics = visit(testContext({ replies }), statisticsScreen);
  await vi.waitFor(() => expect(statistics.words()).toContain('Mean / optimum 4.00 / 4.34'));
  expect(statistics.valueOf('Filter')).toBe('Classic, Unaided');
  statistics.choose('Filter', 'Machine', 'Back');
  await vi.waitFor(() => expect(statistics.words()).toContain('Played 1'));
});

test('Devious is not held to the optimum', async () => {
  const statistics = visit(
    testContext({ game: dealt({ mode: 'devious' }), replies }),
    statisticsScreen,
  );
  await vi.waitFor(() => expect(statistics.words()).toContain('Mean guesses -'));
});

test('a past game is retried as practice', async () => {
  const context = testContext({ replies });
  const history = visit(context, historyScreen);
  await vi.waitFor(() => history.choose('Classic', 'Retry'));
  expect(gameInPlay(context)).toMatchObject({ practice: true, board: { moves: [] } });
});

test.each([
  ['Mode', 8],
  ['Board', 6],
  ['Machine', 3],
  ['Help', 3],
])('fire alone reaches every option of the filter %s, All among them', async (label, count) => {
  const statistics = visit(testContext({ replies }), statisticsScreen);
  statistics.choose('Filter');
  const seen = range(count).map(() => {
    statistics.choose(label);
    return statistics.valueOf(label);
  });
  expect(new Set(seen).size).toBe(count);
  expect(seen).toContain('All');
});

test('one loss in a thousand is not 100% won', async () => {
  const figures = { ...statisticsOf([], {}, 0), played: 1000, won: 999 };
  const statistics = visit(
    testContext({ replies: { statistics: () => figures } }),
    statisticsScreen,
  );
  await vi.waitFor(() => expect(statistics.words()).toContain('Won 999 (99%)'));
});
