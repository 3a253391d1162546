// The daily's pages, in each language.
import { beforeEach, describe, expect, test } from 'vitest';
import { LANGUAGE_IDS, loadCatalogue } from '../../../src-shared/languages';
import { range } from '../../../src-shared/numbers';
import { dealt } from '../../../src-shared/testing/games';
import { crack } from '../../../src-shared/testing/contestant';
import { Player } from '../../../src-shared/testing/player';
import { speakFrom } from '../../model/say';
import { testContext } from '../../testing/context';
import { pageFaults } from '../../testing/page-faults';
import { visit } from '../../testing/visit';
import { calendarItem } from './calendar-screen';
import { dailyScreen } from './daily-screen';

/** The last day of 2029, by when the numbers have four figures. */
const TODAY = 1461;
const DAYS = [
  { day: TODAY - 4, won: true, guesses: 10 },
  { day: TODAY - 2, won: false, guesses: 10 },
];

function pageOn(today, game = null) {
  const context = testContext();
  context.time.today = today;
  context.daily.standing = { day: today, game, streak: 1000, days: DAYS };
  return { context, ...visit(context, dailyScreen) };
}

function calendarOn(today) {
  const page = pageOn(today);
  calendarItem(page.context).choose();
  return page;
}

describe.each(LANGUAGE_IDS)('in %s', (language) => {
  beforeEach(async () => speakFrom(await loadCatalogue(language)));

  test('every month of the calendar can be read', () => {
    const months = range(12).map((month) => calendarOn(TODAY - 15 - 30 * month).view());
    expect(new Set(months.map(({ title }) => title)).size).toBe(12);
    expect(pageFaults(...months)).toEqual([]);
  });

  test('so can the note on each kind of day', () => {
    const calendar = calendarOn(TODAY - 1);
    const faults = range(6).flatMap((back) => {
      calendar.send({ kind: 'select', index: 30 - back });
      return pageFaults(calendar.view());
    });
    expect(faults).toEqual([]);
  });

  test("so can the daily's page, however it stands", () => {
    const played = (misses) => crack(new Player(dealt({ mode: 'daily', day: TODAY })), misses).game;
    const games = [null, played(9), played(10), { ...played(1), practice: true }];
    const pages = [...games.map((game) => pageOn(TODAY, game)), pageOn(-1)];
    expect(pages.flatMap((page) => pageFaults(page.view()))).toEqual([]);
  });
});

test.each([
  ['en', 'December 2029', '31 December', 'Mon'],
  ['es', 'diciembre de 2029', '31 de diciembre', 'lun'],
  ['pl', 'grudzień 2029', '31 grudnia', 'pon.'],
])('in %s, a month has the form that suits its place', async (language, ...words) => {
  speakFrom(await loadCatalogue(language));
  const { title, items, selected, heads } = calendarOn(TODAY).view();
  expect([title, items[selected].label, heads[0]]).toEqual(words);
});
