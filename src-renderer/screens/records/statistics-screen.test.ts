import { expect, test, vi } from 'vitest';
import { range } from '../../../src-shared/numbers';
import { matches, outcomeOf, statisticsOf } from '../../../src-shared/profile/statistics';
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

const finished = (mode, more) => {
  const record = recordOf(mode, 3);
  return { ...record, game: { ...record.game, mode, ...more } };
};

async function opened(records, game, screenOf = statisticsScreen) {
  const replies = {
    statistics: ({ filter, today }) => statisticsOf(records.map(outcomeOf), filter, today),
    history: ({ filter }) => ({
      total: records.filter((record) => matches(outcomeOf(record), filter)).length,
      records: [],
    }),
  };
  const page = visit(testContext({ game, replies }), screenOf);
  await vi.waitUntil(() => page.name() !== 'thinking');
  return page;
}

const HELPED = finished('classic', { assisted: true });
const CONTESTS = [finished('run'), finished('duel')];

test.each([
  ['duel', [HELPED, finished('devious'), ...CONTESTS], 'Main modes', 'Played 2'],
  ['classic', [HELPED, finished('devious')], 'Classic mode', 'Played 1'],
  ['puzzle', [HELPED], 'Main modes', 'Played 1'],
  ['classic', [finished('puzzle'), ...CONTESTS], 'Puzzle mode', 'Played 1'],
  ['run', CONTESTS, 'Main modes', 'trophies of their own'],
])(
  'from a %s game, the statistics open on what was played (%#)',
  async (mode, records, filter, words) => {
    const statistics = await opened(records, dealt({ mode }));
    expect(statistics.valueOf('Filter')).toBe(filter);
    expect(statistics.words()).toContain(words);
  },
);

test('only History speaks of all games, and the statistics say how many of those they leave out', async () => {
  const records = [
    HELPED,
    finished('classic', { practice: true }),
    finished('puzzle'),
    ...CONTESTS,
  ];
  const statistics = await opened(records, dealt({ mode: 'run' }));
  expect(statistics.view().note).toBe('4 games in History do not count here.');
  expect((await opened(records, undefined, historyScreen)).valueOf('Filter')).toBe('All games');
});

test.each([
  ['Mode', 1, 'Classic mode'],
  ['Board', 2, 'Classic board'],
])('the filter says which Classic it means: %s', async (label, steps, summary) => {
  const history = await opened([], undefined, historyScreen);
  history.choose('Filter', ...Array(steps).fill(label), 'Back');
  expect(history.valueOf('Filter')).toBe(summary);
});

test('the statistics open on games like the active one, and follow the filter', async () => {
  const statistics = visit(testContext({ replies }), statisticsScreen);
  await vi.waitFor(() => expect(statistics.words()).toContain('Mean / optimum 4.00 / 4.34'));
  expect(statistics.valueOf('Filter')).toBe('Classic mode, Unaided');
  statistics.choose('Filter', 'Machine', 'Back');
  await vi.waitFor(() => expect(statistics.words()).toContain('Played 1'));
});

test('Devious is not held to the optimum', async () => {
  const statistics = await opened([finished('devious')], dealt({ mode: 'devious' }));
  expect(statistics.words()).toContain('Mean guesses 3.00');
});

test('a past game is retried as practice', async () => {
  const context = testContext({ replies });
  const history = visit(context, historyScreen);
  await vi.waitFor(() => history.choose('Classic', 'Retry'));
  expect(gameInPlay(context)).toMatchObject({ practice: true, board: { moves: [] } });
});

test.each([
  ['Mode', 8, 'Main modes'],
  ['Board', 6, 'All'],
  ['Machine', 3, 'All'],
  ['Help', 3, 'All'],
])(
  'fire alone reaches every option of the filter %s, the widest among them',
  async (label, count, widest) => {
    const statistics = visit(testContext({ replies }), statisticsScreen);
    statistics.choose('Filter');
    const seen = range(count).map(() => {
      statistics.choose(label);
      return statistics.valueOf(label);
    });
    expect(new Set(seen).size).toBe(count);
    expect(seen).toContain(widest);
  },
);

test('one loss in a thousand is not 100% won', async () => {
  const figures = { ...statisticsOf([], {}, 0), played: 1000, won: 999 };
  const statistics = visit(
    testContext({ replies: { ...replies, statistics: () => figures } }),
    statisticsScreen,
  );
  await vi.waitFor(() => expect(statistics.words()).toContain('Won 999 (99%)'));
});

test('a history that cannot be read does not pass for an empty one', async () => {
  const context = testContext({ replies: { history: () => ({ total: 0, records: [] }) } });
  context.desktop.storage = { notices: [], problem: 'unreadable' };
  const history = visit(context, historyScreen);
  await vi.waitFor(() => expect(history.words()).toContain('could not be read'));
});
