// The game follows the calendar, and a clock that was wrong does no lasting harm.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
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
  const code = secret();
  await turnTo(62);
  await player.guess(code);
  expect(player.view).toMatchObject({
    status: 'lost',
    secret: null,
    rowCount: 10,
    message: 'Daily 60 is lost: it was not finished in time.',
  });
  expect(player.recorded).toMatchObject([
    { day: 60, moves: [expect.stringMatching(/^1111 \d,0$/), 'resign'] },
  ]);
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
  expect(player.words).toContain('Daily streak 1');
  await turnTo(62);
  expect(player.words).toContain('Daily streak 0');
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
  // The earlier of the two has lapsed at some point, which loses nothing.
  expect(player.recorded.map(({ day }) => day)).toEqual([Math.min(wrongDay, 359)]);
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

describe('a leap of the clock', () => {
  async function leapAndLook(look) {
    await beginDaily(359, '1111');
    player.app.stores.play.act({ kind: 'toggle-note', symbol: 3, slot: 2 });
    await player.type('12');
    const [before, code] = [player.saved, secret()];
    await turnTo(361);
    await look(code);
    await beginDaily(359);
    return before;
  }

  test('loses nothing, and shows neither the code nor a skill', async () => {
    const before = await leapAndLook(async () => {
      expect(player.view).toMatchObject({ secret: null, result: { rating: [] } });
      expect(player.view.choices).not.toContain('Review');
      await player.menu('Records', 'History');
      expect(player.view.items[0].cells.slice(2, 4)).toEqual(['Too late', '-']);
      await player.choose('Daily 359');
      expect(player.view.items.map(({ label }) => label)).toEqual(['Back']);
      expect(player.words).not.toContain('Code');
      expect(player.recorded[0].secret).toBeUndefined();
      await beginDaily(361, '2222');
    });
    expect(player.saved).toEqual({ ...before, elapsedMs: expect.any(Number) });
    await player.send('erase', 'erase');
    await player.guess(secret());
    expect(player.view.result.facts).toContainEqual(['Daily streak', '1']);
  });

  test('is told of once', async () => {
    await leapAndLook(async () => {
      await player.launch();
      expect([player.saved.game.mode, player.view.message]).toEqual(['classic', '']);
    });
  });

  test('makes practice of the daily, if it was practised meanwhile', async () => {
    await leapAndLook(async () => {
      await player.menu('Records', 'Daily streak', '25 December');
      await player.guess('3333');
    });
    expect([player.view.heading, player.view.rows.length]).toEqual(['Practice', 1]);
  });

  test('gives no fresh start, even once other dailies have taken every save slot', async () => {
    await leapAndLook(async () => {
      await beginDaily(361, '2222');
      await beginDaily(363, '2222');
    });
    expect([player.view.heading, player.view.rows.length]).toEqual(['Practice', 0]);
  });
});
