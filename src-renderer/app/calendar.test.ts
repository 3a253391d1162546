// The game follows the calendar, and a clock that was wrong does no lasting harm.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { codeToText } from '../../src-shared/engine/code';
import { Sitting } from '../testing/sitting';

let player;
beforeEach(() => {
  vi.useFakeTimers();
  player = new Sitting();
});
afterEach(() => vi.useRealTimers());

const turnTo = (day) => {
  player.today.value = day;
  return player.pause();
};

async function beginDaily(day, ...rows) {
  player.today.value = day;
  await player.launch({ mode: 'daily' });
  await player.guess(...rows);
}

const secret = () => codeToText(player.board.codemaker.secret);

test('a daily left for three days counts as lost', async () => {
  await beginDaily(60, '1111');
  await player.send('default-mode');
  await beginDaily(63);
  await player.guess(secret());
  await player.menu('Records', 'Statistics');
  expect(player.words).toContain('Played 2\nWon 1 ');
});

test('a daily on the board outlasts one midnight, and lapses at the second', async () => {
  await beginDaily(60, '1111');
  await turnTo(61);
  expect(player.view.status).toBe('playing');
  await turnTo(62);
  await player.guess(secret());
  expect(player.view).toMatchObject({
    status: 'lost',
    rowCount: 10,
    message: 'Daily 60 is lost: it was not finished in time.',
  });
  expect(player.recorded).toMatchObject([{ day: 60, moves: ['1111', 'resign'] }]);
});

test('the player is told of a daily that lapses in another save slot', async () => {
  await beginDaily(60, '1111');
  await player.send('default-mode');
  await turnTo(62);
  expect(player.view).toMatchObject({
    status: 'playing',
    message: expect.stringMatching(/^Daily 60 is lost/),
  });
});

test.each([2, 30, 365])(
  'a daily that lapsed with the clock %i days ahead goes on once that is put right',
  async (daysAhead) => {
    await beginDaily(359, '1111');
    const { elapsedMs } = player.saved;
    await turnTo(359 + daysAhead);
    expect(player.view.status).toBe('lost');
    await turnTo(359);
    expect(player.view).toMatchObject({
      data: { day: 359 },
      status: 'playing',
      rows: { length: 1 },
    });
    expect(player.saved.elapsedMs).toBeGreaterThanOrEqual(elapsedMs);

    await player.launch({ mode: 'daily' });
    await player.guess(secret());
    await turnTo(362);
    await player.menu('Records', 'Statistics');
    expect(player.words).toContain('Played 1\nWon 1 (100%)\nMean / optimum 2.00');
  },
);

test('a daily that lapsed too soon is back at the next launch, and is no loss meanwhile', async () => {
  await beginDaily(359, '1111');
  await beginDaily(389);
  await beginDaily(359);
  expect(player.view).toMatchObject({ data: { day: 359 }, status: 'playing', rows: { length: 1 } });
  await player.menu('Records', 'Statistics');
  expect(player.words).toContain('No game counts here yet.');
});

test('an old daily with no guess in it cannot be won, and is no loss', async () => {
  await beginDaily(60);
  player.today.value = 69;
  await player.launch();
  expect([player.saved.game.mode, player.recorded]).toEqual(['classic', []]);
});

test('open pages and the reminder follow midnight', async () => {
  await beginDaily(60);
  await player.guess(secret());
  await player.launch();
  await player.app.stores.daily.refresh();
  expect(player.view.aside).toBe('');
  await player.menu('Daily');
  expect(player.words).toContain('Today Won in 1');
  await turnTo(61);
  expect([player.view.title, player.words]).toEqual([
    'Daily 61',
    expect.stringContaining('Today Unplayed'),
  ]);
  await player.send('menu', 'menu');
  expect(player.view.aside).toMatch(/unplayed/);
});

test('the streak on an open page of statistics ends with a day missed', async () => {
  await beginDaily(60);
  await player.guess(secret());
  await player.menu('Records', 'Statistics');
  expect(player.words).toContain('Streak 1');
  await turnTo(62);
  expect(player.words).toContain('Streak 0');
});

test.each([
  ['put back two days', 357],
  ['set to 2100', 27_031],
])('a daily is kept while the clock is %s', async (_, wrongDay) => {
  await beginDaily(359, '1111');
  await beginDaily(wrongDay, '2222');
  expect([player.view.data.day, player.view.rows.length]).toEqual([wrongDay, 1]);
  await beginDaily(359);
  expect(player.view).toMatchObject({
    data: { day: 359 },
    status: 'playing',
    rows: [{ guess: [1, 1, 1, 1] }],
  });
  // The daily of two days ago has been begun and left, whatever the clock said then.
  expect(player.recorded.map(({ day }) => day)).toEqual(wrongDay < 359 ? [wrongDay] : []);
});

test('with the clock at 2020 there is a word about the clock, and no daily', async () => {
  await beginDaily(-2190);
  expect([player.view.title, player.words]).toEqual([
    'Daily',
    expect.stringContaining('clock is wrong'),
  ]);
  await player.choose('Back');
  expect([player.saved.game.mode, player.view.aside]).toEqual(['classic', '']);
  await player.menu('Daily');
  expect(player.view.items).toMatchObject([{ label: 'Back' }]);
});
