import { expect, test } from 'vitest';
import { codeFromText } from '../../../src-shared/engine/code';
import { CLASSIC_RULES, VARIANT_RULES } from '../../../src-shared/engine/rules';
import { MODES } from '../../../src-shared/mode-ids';
import { range } from '../../../src-shared/numbers';
import { DIRECTIONS } from '../../../src-shared/profile/settings';
import { dealt, gameOf } from '../../../src-shared/testing/games';
import { Player } from '../../../src-shared/testing/player';
import { testContext } from '../../testing/context';
import { visit } from '../../testing/visit';
import { gameInPlay } from '../context';
import { boardScreen } from './board-screen';

const FIRE = { kind: 'fire' };

test.each([
  ['spectrum', 'classic', false, 1],
  ['spectrum', 'classic', true, 0],
  ['spectrum', 'devious', false, 0],
  ['atari', 'classic', false, 0],
])(
  'on the %s in %s, with Enter confirms %s, four digits play %i rows',
  (machine, mode, enterConfirms, rows) => {
    const board = visit(
      testContext({ game: dealt({ mode }), preferences: { machine, enterConfirms } }),
      boardScreen,
    );
    board.type('1122');
    expect(board.view().rows).toHaveLength(rows);
  },
);

test('0 erases, except where it is the tenth symbol', () => {
  const slotsAfter = (rules) => {
    const context = testContext({ game: dealt({ mode: 'boards', rules }) });
    visit(context, boardScreen).type('120');
    return context.play.state.active.saved.draft.slots;
  };
  expect([CLASSIC_RULES, VARIANT_RULES.bulls].map(slotsAfter)).toEqual([
    [1, 0, 0, 0],
    [1, 2, 10, 0],
  ]);
});

test("a secret's symbols are not in the view, not even the one being stepped", () => {
  const board = visit(testContext({ game: dealt({ mode: 'set-code' }) }), boardScreen);
  board.type('43');
  board.send({ kind: 'move', direction: 'down' });
  expect(board.view().entry.slots).toEqual([
    { kind: 'hidden' },
    { kind: 'hidden' },
    { kind: 'hidden' },
    { kind: 'empty' },
  ]);
});

test('a result outlasts a fire pressed out of habit, and the next game starts on the first choice', () => {
  const context = testContext();
  const board = visit(context, boardScreen);
  board.type('1234');
  // The marks have landed, but fire is still taken for a habit.
  context.time.now += 600;
  board.send(FIRE, ...Array(5).fill({ kind: 'move', direction: 'right' }));
  expect(board.view()).toMatchObject({
    status: 'won',
    choices: ['Play again', 'Review', 'Home', 'Exit'],
    selected: 3,
  });
  context.time.now += 1000;
  board.choose('Play again');
  expect(board.view()).toMatchObject({ status: 'playing', rows: [], selected: 0 });
});

test('a finished daily is copied, and leads on to Classic', () => {
  const { game } = new Player(dealt({ mode: 'daily', day: 359 })).enter('1333');
  const context = testContext({ game });
  const board = visit(context, boardScreen);
  board.choose('Copy');
  context.solver.finish();
  expect(context.bridge.request).toHaveBeenCalledWith(
    'copy',
    'Codebreaker Cabinet daily 359 1/10\n●●●●\nSkill 97',
  );
  expect(board.view().message).toBe('Result copied.');
  board.choose('Classic');
  expect(gameInPlay(context).mode).toBe('classic');
});

test('marks that clash open a page on which a row is corrected', () => {
  const context = testContext({ game: dealt({ mode: 'machine-breaks' }) });
  const board = visit(context, boardScreen);
  expect(board.view()).toMatchObject({ entry: null, prompts: [[{ text: 'Thinking...' }]] });
  for (const [guess, marks] of [
    ['1111', '3'],
    ['1112', '11'],
  ]) {
    context.play.act({ kind: 'robot-guess', guess: codeFromText(guess) });
    board.type(marks);
    board.send(FIRE);
  }
  expect(context.solver.waiting).toMatchObject([{ topic: 'clash' }]);
  context.solver.finish();
  expect(board.words()).toMatch(/^No code fits rows 1 and 2 together/);
  board.choose('Row 1', 'Exact', 'Exact', 'Use these marks');
  expect(board.view().rows.map(({ exact }) => exact)).toEqual([2, 2]);
});

test('Exit is not one slip away from Play again', () => {
  for (const direction of DIRECTIONS) {
    const board = visit(testContext({ game: gameOf('1234', ['1234']) }), boardScreen);
    board.send({ kind: 'move', direction });
    expect(board.view().choices[board.view().selected]).not.toBe('Exit');
  }
});

test('the daily holds back a repeated row once, and Classic does not', () => {
  const rowsAfter = (mode) => {
    const context = testContext({ game: dealt({ mode, day: 359 }) });
    const board = visit(context, boardScreen);
    const fire = (...intents) => {
      context.time.now += 1000;
      board.send(...intents, FIRE);
      return [board.view().rows.length, board.view().message];
    };
    fire({ kind: 'dial', turn: 0 }, { kind: 'fill' });
    return [fire({ kind: 'repeat' }), fire()];
  };
  expect(rowsAfter('daily')).toEqual([
    [1, expect.stringMatching(/^That is row 1 again/)],
    [2, ''],
  ]);
  expect(rowsAfter('classic')[0]).toEqual([2, '']);
});

test('the Original layout is for Classic alone, and gives way to the notes', () => {
  const boardIn = (mode) =>
    visit(testContext({ game: dealt({ mode }), preferences: { layout: 'original' } }), boardScreen);
  expect(MODES.filter((mode) => boardIn(mode).view().layout === 'original')).toEqual(['classic']);
  const board = boardIn('classic');
  const layouts = range(2).map(() => (board.send({ kind: 'notes' }), board.view().layout));
  expect(layouts).toEqual(['large', 'original']);
});

test('the last button does not promise more to its right', () => {
  const board = visit(testContext({ game: gameOf('1234') }), boardScreen);
  const promptsAfter = (steps) => {
    for (let step = 0; step < steps; step++) board.send({ kind: 'move', direction: 'right' });
    return board
      .view()
      .prompts.slice(1)
      .map(([{ text }]) => text);
  };
  expect([promptsAfter(4), promptsAfter(9)]).toEqual([['back', 'more'], ['back']]);
});
