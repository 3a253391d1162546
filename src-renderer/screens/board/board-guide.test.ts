import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MODES } from '../../../src-shared/mode-ids';
import { ACTIONS } from '../../../src-shared/profile/settings';
import { codeText } from '../../../src-shared/signs';
import { SEEDED } from '../../../src-shared/testing/arbitraries';
import { dealt, gameOf } from '../../../src-shared/testing/games';
import { intentOfKey } from '../../input/keys';
import { actionOfButton, buttonName } from '../../input/pad-buttons';
import { textWindow } from '../../machines/atari/text-window';
import { promptText } from '../../model/text';
import { testContext } from '../../testing/context';
import { visit } from '../../testing/visit';
import { gameInPlay } from '../context';
import { runCommand } from '../home/commands';
import { homeScreen } from '../home/home-screen';
import { guideOf } from './board-guide';
import { boardScreen } from './board-screen';
import { boardCard } from './card-view';

function boardOf({ input, ...options } = {}) {
  const context = testContext(options);
  Object.assign(context.input, input);
  const board = visit(context, boardScreen);
  return {
    ...board,
    context,
    prompts: () => board.view().prompts.map(promptText),
    card: () => boardCard(context, gameInPlay(context), guideOf(context)),
  };
}

const WON = gameOf('1234', ['1234']);

describe("a full row in the Spectrum's Original layout", () => {
  const fullRow = (device) => {
    const board = boardOf({
      game: gameOf('1234', ['1111']),
      input: { device },
      preferences: { layout: 'original' },
    });
    const before = board.prompts();
    board.send({ kind: 'repeat' });
    return { before, board };
  };

  test('names Enter, on the tube and on the card', () => {
    const { before, board } = fullRow('keyboard');
    expect(before[0]).toBe('Type 4 digits (1-6) to guess');
    expect(board.prompts()).toEqual(['Keys 1-6 or arrows set a row', 'Enter: guess  Esc: home']);
    expect(board.card().controls).toContainEqual(['Enter', 'Guess']);
  });

  test('gives the mouse a place to play it, and one to erase', () => {
    const { before, board } = fullRow('pointer');
    expect([before[1], board.prompts()[1]]).toEqual([
      '[ Erase ]  The last one plays',
      '[ Erase ]  [ Guess ]',
    ]);
  });
});

test.each([
  [{}, ['P: play again', 'X: exit']],
  [{ fire: 'X' }, ['P: play again', 'X: choose']],
  [{ fire: 'X', repeat: 'P' }, ['X: choose', 'Esc: home']],
])('with the keys %j a finished game says %j', (keys, prompts) => {
  expect(boardOf({ game: WON, preferences: { keys } }).prompts()).toEqual(prompts);
});

test.each([
  ['standard', 'generic', 'A: guess  Start: home  X: hint'],
  ['standard', 'sony', 'Cross: guess  Options: home  Square: hint'],
  ['standard', 'nintendo', 'B: guess  Plus: home  Y: hint'],
  ['stick', 'unmapped', '↑↓: symbol  Fire: guess  →→→: buttons  Hold Fire: home'],
])('a %s, %s pad is told "%s"', (padLayout, padMake, prompt) => {
  const board = boardOf({ input: { device: 'pad', padLayout, padMake } });
  expect(board.prompts().slice(1).join('  ')).toBe(prompt);
});

test("a finished Spectrum game's card names Enter, not the last digit", () => {
  expect(boardOf({ game: WON }).card().controls).toContainEqual(['Enter', 'Choose']);
});

test('Stump a robot has its own rules, and shows the symbols to choose from', () => {
  const board = boardOf({ game: dealt({ mode: 'machine-breaks' }) });
  expect(board.card().rules).toMatch(/^Think of a code/);
  expect(board.view().goal).toContain(codeText([1, 2, 3, 4, 5, 6]));
});

test('a daily says that it leads to Classic, and offers no new game', () => {
  const board = boardOf({ game: dealt({ mode: 'daily', day: 359 }) });
  expect(visit(board.context, homeScreen).labels()).not.toContain('New game');
  runCommand(board.context, 'new-game');
  expect(board.labels()[0]).toBe('Classic');
  expect(gameInPlay(board.context).kind).toBe('daily');
  board.context.navigation.closeAll();
  board.context.play.act({ kind: 'resign' });
  expect(board.prompts()[0]).toBe('P: classic');
});

test("the Atari's last two lines count the guess and say what plays it", () => {
  const board = boardOf({
    game: gameOf('1234', Array(9).fill('1111')),
    preferences: { machine: 'atari', layout: 'original' },
  });
  expect(textWindow(board.view(), 2).map(promptText)).toEqual([
    'Guess 10 of 10',
    'Enter: guess  Esc: home',
  ]);
});

describe('under any bindings', () => {
  const anyGame = fc.constantFrom(
    WON,
    gameOf('1234', ['1111']),
    ...MODES.map((mode) => dealt({ mode })),
  );
  const anyBindings = (input) => fc.dictionary(fc.constantFrom(...ACTIONS), input);

  /** Each line of the card that is for a command must name a control that gives that command. */
  function expectTrueWords(board, commandGivenBy) {
    const { controls } = board.card();
    for (const [command, effect] of guideOf(board.context).effects) {
      const [name] = controls.find((line) => line[1] === effect) ?? [];
      if (name && !/^(Last digit|Hold)/.test(name)) expect(commandGivenBy(name)).toBe(command);
    }
    expect(controls.length).toBeGreaterThan(2);
    expect(board.prompts().filter(({ length }) => length > 30)).toEqual([]);
  }

  test('the card names the keys that do what it says', () => {
    const FULL_NAMES = { Esc: 'Escape', Bksp: 'Backspace' };
    const anyKey = fc.constantFrom('P', 'X', 'C', 'R', 'H', 'Q', 'F2', 'Space', 'Delete', 'Enter');
    const property = fc.property(anyGame, anyBindings(anyKey), (game, keys) =>
      expectTrueWords(
        boardOf({ game, preferences: { keys } }),
        (name) => intentOfKey({ code: '', key: FULL_NAMES[name] ?? name }, keys, '').kind,
      ),
    );
    fc.assert(property, SEEDED);
  });

  test('the card names the buttons that do what it says', () => {
    const anyMake = fc.constantFrom('generic', 'xbox', 'sony', 'nintendo');
    const property = fc.property(
      anyGame,
      anyBindings(fc.nat(16)),
      anyMake,
      (game, own, padMake) => {
        const names = Array.from({ length: 17 }, (_, button) => buttonName(padMake, button));
        expectTrueWords(
          boardOf({
            game,
            preferences: { pads: { standard: own } },
            input: { device: 'pad', padMake },
          }),
          (name) => actionOfButton('standard', own, names.indexOf(name)),
        );
      },
    );
    fc.assert(property, SEEDED);
  });
});
