// The daily's result and calendar, and the page of skill, in the whole wired game.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { codeToText } from '../../src-shared/engine/code';
import { MACHINE_IDS } from '../../src-shared/machine-ids';
import { inPlainWords } from '../../src-shared/testing/english';
import { dealt, gameOf } from '../../src-shared/testing/games';
import { machineById } from '../machines';
import { paint } from '../machines/machine';
import { monthOf } from '../screens/daily/calendar-screen';
import { pictureFaults } from '../testing/picture-faults';
import { Sitting } from '../testing/sitting';
import { after, LATER } from '../testing/views';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const secretOf = (day) => codeToText(dealt({ mode: 'daily', day }).board.codemaker.secret);
const recordOf = (game) => ({ game, machine: 'atari', finishedAt: '2026-09-30T10:00:00.000Z' });

function dailyRecord(day, misses) {
  const guesses = [...Array(misses).fill('1111'), secretOf(day)].slice(0, 10);
  return recordOf({
    ...gameOf(secretOf(day), guesses, { id: `d${day}` }),
    kind: 'daily',
    mode: 'daily',
    day,
  });
}

async function playerWith(...records) {
  const player = new Sitting();
  player.disk.records.push(...records);
  return player.launch();
}

function expectWhole({ view }) {
  for (const id of MACHINE_IDS)
    expect(pictureFaults(id, paint(machineById(id), view, after(LATER)))).toEqual([]);
}

test.each([1, 6, 9])(
  "a daily's result after %i misses has the streak, skill, spread and next time",
  async (misses) => {
    const player = await playerWith(dailyRecord(356, 10), dailyRecord(357, 1), dailyRecord(358, 3));
    await player.send('daily');
    await player.guess(
      ...['1112', '1113', '1114', '1115', '1116', '1121', '1131', '1141', '1151'].slice(0, misses),
      secretOf(359),
    );
    const { facts, daily } = player.view.result;
    expect(Object.fromEntries(facts)).toMatchObject({
      'Daily streak': '3',
      Skill: expect.stringMatching(/^\d+$/),
    });
    expect(daily.next).toBe('Next daily in 10 h');
    expect(daily.spread.find(({ isThisOne }) => isThisOne).label).toBe(
      { 1: '2', 6: '7', 9: '8+' }[misses],
    );
    expect(daily.spread.map(({ count }) => count).reduce((a, b) => a + b)).toBe(4);
    expect(daily.spread.at(-1)).toMatchObject({ name: 'Lost', count: 1 });
    expectWhole(player);
    await player.menu('Daily');
    expectWhole(player);
  },
);

test('the calendar shows each day, and plays a past one as practice that changes nothing', async () => {
  const player = await playerWith(dailyRecord(356, 10), dailyRecord(357, 1));
  await player.menu('Records', 'Daily streak');
  const values = () => player.view.items.slice(21, 26).map(({ value }) => value);
  expect(values()).toEqual(['Lost', 'Won in 2', 'Missed', 'Today', 'To come']);
  expectWhole(player);
  await player.choose('24 December');
  expect(player.view).toMatchObject({ heading: 'Practice', message: 'Daily 358, as practice.' });
  await player.guess(secretOf(358));
  const { practice, day } = player.recorded.at(-1);
  expect([practice, day]).toEqual([true, undefined]);
  await player.menu('Records', 'Daily streak');
  expect(values()).toEqual(['Lost', 'Won in 2', 'Missed', 'Today', 'To come']);
});

test("the calendar resumes yesterday's unfinished daily, rather than give its code away", async () => {
  const player = await playerWith();
  await player.send('daily');
  await player.guess('1122');
  player.today.value = 360;
  await player.menu('Records', 'Daily streak', '25 December');
  expect(player.view).toMatchObject({ data: { day: 359 }, status: 'playing' });
});

test('months have their lengths and weekdays, in leap years too', () => {
  expect(monthOf(1).days[0]).toEqual({ day: 1, dayOfMonth: 1, week: 0, weekday: 3 });
  expect(monthOf(365 * 2 + 40)).toMatchObject({
    name: 'February 2028',
    days: { length: 29 },
  });
  expect(monthOf(60).days.at(-1)).toMatchObject({ dayOfMonth: 31, week: 5, weekday: 1 });
});

test('the page of skill has the trend and the most missed technique, and deals the mistakes in turn', async () => {
  const careless = (id) => recordOf(gameOf('6126', ['3344', '3355', '3356', '6126'], { id }));
  const sound = (id) => recordOf(gameOf('6126', ['1123', '6126'], { id }));
  const player = await playerWith(...['a', 'b', 'c'].map(careless), ...['d', 'e', 'f'].map(sound));
  await player.menu('Records', 'Skill');
  expect(player.words).toMatch(/^Rising, from \d+ to \d+.\nMost missed: "No marks", 6 times/);
  expectWhole(player);
  await player.choose('Tape 1');
  expect(player.view.title).toBe('Tape 1: Marks');
  await player.choose('Back', 'Practise my mistakes');

  await player.guess('3355');
  await player.send('fire');
  expect(inPlainWords(player.view.message)).toBe('Missed again. We know 3 is not in slot 1.');
  expectWhole(player);
  await player.menu('Play', 'Next mistake');
  await player.guess('1122');
  expect(inPlainWords(player.view.message)).toBe('Well seen. We know 3 is not in slot 1.');

  for (const next of ['Next mistake', 'Play again']) {
    expect(player.view).toMatchObject({
      heading: 'Practice',
      rows: { 0: { guess: [3, 3, 4, 4] } },
    });
    await player.guess('6126');
    expect(player.view.choices[0]).toBe(next);
    await player.send('again');
  }
});

test('the history gives date, result, skill and help, and is filtered', async () => {
  const assisted = recordOf({ ...gameOf('6126', ['1123', '6126'], { id: 'a' }), assisted: true });
  const player = await playerWith(dailyRecord(356, 10), dailyRecord(357, 9), assisted);
  await player.menu('Records', 'History');
  const [{ cells, value }, unaided] = player.view.items;
  expect(cells).toEqual(['30 Sept', 'Classic', 'Won in 2', 'help']);
  expect(value).toMatch(/^Won in 2, skill 9\d, assisted, 30 Sept/);
  expect(unaided.cells[3]).toMatch(/^\d+$/);
  expectWhole(player);
  await player.choose('Filter', 'Result', 'Result', 'Back');
  expect(player.view.items.map(({ label }) => label)).toEqual(['Daily 356', 'Filter', 'Back']);
});
