import { expect, test, vi } from 'vitest';
import { DIRECTIONS } from '../../../src-shared/profile/settings';
import { dealt, gameOf } from '../../../src-shared/testing/games';
import { Player } from '../../../src-shared/testing/player';
import { machineById } from '../../machines';
import { library } from '../../machines/hardware/library';
import { paint } from '../../machines/machine';
import { testContext } from '../../testing/context';
import { after, LATER } from '../../testing/views';
import { visit } from '../../testing/visit';
import { gameInPlay } from '../context';
import { dailyScreen } from '../daily/daily-screen';
import { duelScreen } from '../duel/duel-screen';
import { enterMode } from '../starting/enter-game';
import { homeScreen } from './home-screen';

const SIX = ['Play', 'Daily', 'Course', 'Run', 'Duel', 'Records'];
const QUIET = ['Settings', 'How to play', 'Exit'];

const regular = (game) => testContext({ game, preferences: { knowsRules: true } });

test('Home has six choices and a quiet row, and the rack has the same six', () => {
  expect(visit(regular(), homeScreen).labels()).toEqual([...SIX, ...QUIET]);
  expect(library().map(({ name }) => name)).toEqual(SIX);
});

test.each(['spectrum', 'atari'])(
  'on the %s, the six are in one size, and each shows its line',
  (id) => {
    const view = visit(regular(), homeScreen).view();
    const { figures } = paint(machineById(id), view, after(LATER));
    const figureOf = (words) => figures.find(({ name }) => name === words);
    expect(new Set(SIX.map((name) => figureOf(name.toUpperCase()).height)).size).toBe(1);
    expect(view.items.slice(0, 6).filter(({ note }) => figureOf(note))).toHaveLength(6);
  },
);

test('Continue comes first, and goes back to the game on the board', () => {
  const home = visit(regular(gameOf('1234', ['1111'])), homeScreen);
  expect(home.labels()).toEqual(['Continue', ...SIX, ...QUIET]);
  expect(home.valueOf('Continue')).toBe('Classic');
  home.send({ kind: 'fire' });
  expect(home.view().rows).toHaveLength(1);
});

test('over a blank Classic board, Continue leads to the game that is unfinished', () => {
  const context = regular({ ...gameOf('1234', ['1111']), mode: 'boards' });
  enterMode(context, 'classic');
  visit(context, homeScreen).choose('Continue');
  expect(gameInPlay(context).mode).toBe('boards');
});

test('after a game, Home opens on Play, and leads back to the result', () => {
  const home = visit(regular(gameOf('1234', ['1234'])), homeScreen);
  expect(home.labels()[home.view().selected]).toBe('Play');
  home.choose('Back to the result');
  expect(home.view().status).toBe('won');
});

test('a newcomer is led to the first level', async () => {
  const context = testContext();
  const home = visit(context, homeScreen);
  expect(home.valueOf('Course')).toBe('Start here');
  home.send({ kind: 'fire' });
  await vi.waitFor(() => expect(home.view().data?.level).toBe('1-1'));
});

test.each([
  ['daily', 'daily'],
  ['course', 'course'],
  ['default-mode', 'classic'],
])('the key for %s works on Home, as it does on the board', async (kind, mode) => {
  const context = regular({ ...gameOf('1234', ['1111']), mode: 'boards' });
  const home = visit(context, homeScreen);
  home.send({ kind });
  await vi.waitFor(() => expect(gameInPlay(context).mode).toBe(mode));
  expect(home.view().rows).toEqual([]);
});

test('every item is within four moves of the first', () => {
  const game = gameOf('1234', ['1111']);
  const reachedBy = (directions) => {
    const home = visit(regular(game), homeScreen);
    home.send(...directions.map((direction) => ({ kind: 'move', direction })));
    return home.labels()[home.view().selected];
  };
  const waysOf = (moves) =>
    moves === 0
      ? [[]]
      : [[], ...DIRECTIONS.flatMap((first) => waysOf(moves - 1).map((rest) => [first, ...rest]))];
  expect(new Set(waysOf(4).map(reachedBy))).toEqual(new Set(['Continue', ...SIX, ...QUIET]));
  expect(
    [
      ['down', 'right'],
      ['down', 'down', 'left'],
      ['up', 'left'],
    ].map(reachedBy),
  ).toEqual(['Run', 'Duel', 'How to play']);
});

test('Home says what is under way, and how the daily stands', () => {
  const context = regular(gameOf('1234', ['1111']));
  const home = visit(context, homeScreen);
  context.daily.standing = { day: 359, game: null };
  expect(['Daily', 'Play', 'Duel'].map(home.valueOf)).toEqual(['Unplayed', 'Under way', '']);
  context.daily.standing = { day: 359, game: gameOf('1234', ['1111', '1234']), streak: 3 };
  expect(home.valueOf('Daily')).toBe('Won in 2');
});

test("today's daily opens at once", async () => {
  const home = visit(regular(), homeScreen);
  home.choose('Daily');
  await vi.waitFor(() => expect(home.view().data?.day).toBe(359));
});

test("while yesterday's daily waits, Daily offers both", async () => {
  const home = visit(regular(dealt({ mode: 'daily', day: 358 })), homeScreen);
  home.choose('Daily', "Play today's");
  await vi.waitFor(() => expect(home.view().data?.day).toBe(359));
  home.send({ kind: 'menu' });
  home.choose('Daily', "Finish yesterday's");
  expect(home.view().data.day).toBe(358);
});

test.each([
  ['daily', 'Daily', 'Today Under way'],
  ['set-code', 'Duel', 'Under way'],
])(
  'a game of %s that is under way is marked on Home, and on the page that leads to it',
  (mode, name, words) => {
    const { saved } = new Player(dealt({ mode, day: 359 })).type('12');
    const context = testContext({ saved });
    context.daily.standing = { day: 359, game: null, streak: 0 };
    expect(visit(context, homeScreen).valueOf(name)).toBe('Under way');
    const page = visit(context, mode === 'daily' ? dailyScreen : duelScreen);
    expect(mode === 'daily' ? page.words() : page.valueOf('Stump a friend')).toContain(words);
  },
);
