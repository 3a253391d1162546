// A game counts only if no other has shown the player its code.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { codeToText } from '../../src-shared/engine/code';
import { CLASSIC_RULES, VARIANT_RULES } from '../../src-shared/engine/rules';
import { gameCodeOf } from '../../src-shared/games/kinds';
import { defaultSetup, retryFrom } from '../../src-shared/games/modes';
import { fingerprintOf, hasShown, haveOneCode } from '../../src-shared/games/practice';
import { range } from '../../src-shared/numbers';
import { runnerAt } from '../../src-shared/testing/contestant';
import { dealt } from '../../src-shared/testing/games';
import { Sitting } from '../testing/sitting';

let player;
beforeEach(() => {
  vi.useFakeTimers();
  player = new Sitting();
  player.today.value = 363;
});
afterEach(() => vi.useRealTimers());

const win = () => player.guess(codeToText(player.board.codemaker.secret));
const playedDailies = async () =>
  (await player.disk.replies.statistics({ filter: { mode: 'daily' }, today: player.today.value }))
    .played;
const codeOfDaily = (day) => gameCodeOf(dealt({ mode: 'daily', day }));

test.each([[{ seed: 'daily 363' }], [{ code: codeOfDaily(363) }]])(
  "%j is today's daily itself, with its one attempt",
  async (request) => {
    await player.launch(request);
    await player.guess('1111', '2222');
    expect(player.view.data.day).toBe(363);
    await player.launch({ mode: 'daily' });
    expect(player.view.rows).toHaveLength(2);
    await win();
    await player.launch(request);
    expect([player.view.heading, await playedDailies()]).toEqual(['Practice', 1]);
  },
);

const setUp = (rules) => ({
  boards: { ...defaultSetup('boards'), rules: { ...CLASSIC_RULES, ...rules } },
});

test.each([
  ['its seed', { seed: 'daily 364' }],
  ['its game code', { code: codeOfDaily(364) }],
  ['its seed as a puzzle', { mode: 'puzzle', seed: 'daily 364' }],
  ['its seed with more tries', { mode: 'boards', seed: 'daily 364' }, { tries: 20 }],
  ['its seed with a slot more', { mode: 'boards', seed: 'daily 364' }, { pegs: 5 }],
  ['its seed with a slot fewer', { mode: 'boards', seed: 'daily 364' }, { pegs: 3 }],
])("tomorrow's daily does not count once %s has shown it", async (_, request, rules) => {
  player.disk.preferences.setups = setUp(rules);
  await player.launch(request);
  await win();
  player.today.value = 364;
  await player.launch({ mode: 'daily' });
  expect([player.view.heading, player.view.data.day]).toEqual(['Practice', 364]);
  await win();
  expect(await playedDailies()).toBe(0);
});

test('nor does it if that game is still under way, or was dropped', async () => {
  await player.launch({ mode: 'puzzle', seed: 'daily 364' });
  await player.launch({ seed: 'daily 365' });
  await player.guess('1122');
  player.today.value = 365;
  await player.launch({ mode: 'daily' });
  await player.choose('Give up');
  expect([player.view.heading, player.view.data.day]).toEqual(['Practice', 365]);
  player.today.value = 364;
  await player.launch({ mode: 'daily' });
  expect([player.view.heading, player.view.data.day]).toEqual(['Practice', 364]);
});

test('a daily that was practised under a wrong clock does not count on its day', async () => {
  player.today.value = 365;
  await player.launch();
  await player.menu('Records', 'Daily streak', '29 December');
  await win();
  player.today.value = 363;
  await player.launch({ mode: 'daily' });
  expect(player.view.heading).toBe('Practice');
});

test('a daily that is practice says so, on the board, on Home, in the calendar and when it is shared', async () => {
  const copied = [];
  player.disk.replies.copy = (text) => void copied.push(text);
  await player.launch({ mode: 'puzzle', seed: 'daily 363' });
  await win();
  await player.launch({ mode: 'daily' });
  expect(player.view.message).toBe('You have seen this code, so this daily is practice.');
  await win();
  await player.menu();
  expect(player.view.items[player.indexOf('Daily')].value).toBe('Practised');
  await player.choose('Daily', 'Copy the result');
  expect(copied[0]).toMatch(/^Codebreaker Cabinet daily 363 1\/10 \(practice\)\n/);
  await player.choose('Calendar');
  expect(player.view.note).toBe('Daily 363: Practised. See it.');
});

test('a game under way stops counting when another is opened on its code', async () => {
  await player.launch({ mode: 'daily' });
  await player.guess('1122');
  await player.launch({ mode: 'puzzle', seed: 'daily 363' });
  await player.launch({ mode: 'daily' });
  expect([player.view.heading, player.view.rows.length]).toEqual(['Practice', 1]);
});

test('so does one whose twin is taken up again', async () => {
  await player.launch({ seed: 'daily 364' });
  await player.type('1');
  player.today.value = 364;
  await player.launch({ mode: 'daily' });
  await player.guess('1122');
  expect(player.view.heading).not.toBe('Practice');
  await player.launch({ seed: 'daily 364' });
  await player.launch({ mode: 'daily' });
  expect([player.view.heading, player.view.rows.length]).toEqual(['Practice', 1]);
});

test('a daily that lapsed stays a loss after it has been practised', async () => {
  player.today.value = 355;
  await player.launch({ mode: 'daily' });
  await player.guess('1111');
  player.today.value = 358;
  await player.launch();
  await player.launch();
  await player.menu('Records', 'Daily streak', '21 December');
  await win();
  for (const day of [359, 360, 361]) {
    player.today.value = day;
    await player.launch({ mode: 'daily' });
    expect(await playedDailies()).toBe(1);
  }
});

test('a seed that was won is practice as a puzzle, but not on a board where it gives another code', async () => {
  player.disk.preferences.setups = setUp(VARIANT_RULES.super);
  await player.launch({ seed: 'hello' });
  await win();
  await player.launch({ mode: 'puzzle', seed: 'hello' });
  expect(player.saved.game.practice).toBe(true);
  await player.launch({ mode: 'boards', seed: 'hello' });
  expect(player.saved.game.practice).toBeUndefined();
});

test('a finished retry of a board with no game code of its own makes practice of the one that it shows', () => {
  const retry = retryFrom('retry', runnerAt(5).board, 0);
  expect(hasShown(retry, fingerprintOf({ ...retry, practice: false }))).toBe(true);
});

test('two seeds that give one game code by chance are two games', () => {
  const seen = new Map();
  const twice = range(3000)
    .map((number) => dealt({ mode: 'classic' }, `seed ${number}`))
    .find((game) => seen.has(gameCodeOf(game)) || !seen.set(gameCodeOf(game), game));
  expect(haveOneCode(twice, seen.get(gameCodeOf(twice)))).toBe(false);
});
