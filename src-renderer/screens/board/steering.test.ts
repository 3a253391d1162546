import { expect, test } from 'vitest';
import { draftToText } from '../../../src-shared/profile/stored-saved-game';
import { dealt, gameOf } from '../../../src-shared/testing/games';
import { testContext } from '../../testing/context';
import { LARGEST, missedGame } from '../../testing/gallery';
import { visit } from '../../testing/visit';
import { boardScreen } from './board-screen';

const FIRE = { kind: 'fire' };
const NOTES = { kind: 'notes' };
const moves = (...directions) => directions.map((direction) => ({ kind: 'move', direction }));

function boardOf(game = gameOf('1234', ['5566']), preferences = {}) {
  const context = testContext({ game, preferences });
  const board = visit(context, boardScreen);
  return {
    ...board,
    context,
    draft: () => draftToText(context.play.state.active.saved.draft),
    /** The symbols left in each slot. */
    open: () =>
      board
        .view()
        .notes.cells.map((states) =>
          states.map((state, n) => (state === 'struck' ? '' : n + 1)).join(''),
        )
        .join(' '),
    button: () => board.view().buttons.find(({ hasCursor }) => hasCursor)?.label,
  };
}

test.each([
  { kind: 'symbol', symbol: 4 },
  { kind: 'dial', turn: 0.5 },
])('two presses strike a symbol from the whole code: %j', (intent) => {
  const board = boardOf();
  board.send(NOTES, intent);
  expect([board.open(), board.draft()]).toEqual(['12356 12356 12356 12356', '....']);
});

test('a click steps a cell, and leaves the cursor on the row', () => {
  const board = boardOf();
  board.send(...Array(2).fill({ kind: 'note', slot: 1, symbol: 2 }));
  board.type('13');
  expect([board.open(), board.draft()]).toEqual(['123456 2 123456 123456', '13..']);
  expect(board.view().entry.againstNotes).toEqual([1]);
});

test('four directions and one button reach the buttons and the notes, and come back', () => {
  const board = boardOf();
  board.send(...moves('up', 'right', 'right', 'right', 'right', 'right', 'right'));
  expect(board.button()).toBe('Fill');
  board.send(FIRE);
  expect(board.draft()).toBe('1111');
  board.send(
    ...moves('right', 'right'),
    FIRE,
    FIRE,
    ...moves('down', 'left', 'left', 'left', 'left'),
    FIRE,
  );
  expect(board.open()).toBe('13456 13456 13456 3456');
  board.send(...moves('left', 'up'));
  expect(board.draft()).toBe('1112');
});

test('one push too many to the right does no harm: fire still guesses, and a held stick stops at the last slot', () => {
  const board = boardOf();
  board.type('111');
  board.send(...moves('up'), { kind: 'move', direction: 'right', repeated: true });
  expect(board.button()).toBeUndefined();
  board.send(...moves('right', 'up', 'right'), FIRE);
  expect(board.view().rows.at(-1).guess).toEqual([1, 1, 1, 2]);
});

test('Fill says what it needs', () => {
  const board = boardOf();
  board.send({ kind: 'fill' });
  expect(board.view().message).toMatch(/^Set one symbol/);
});

test('the rules give way to the notes, for good, once those are opened', () => {
  const board = boardOf();
  expect(board.view().showsRules).toBe(true);
  board.send(NOTES, NOTES);
  expect([board.view().showsRules, board.context.preferences.current.knowsRules]).toEqual([
    false,
    true,
  ]);
});

test('a long game scrolls back to its first rows, until the row is edited', () => {
  const board = boardOf(missedGame(LARGEST, 14));
  const firstRows = [[], [{ kind: 'scroll' }], moves('up')].map(
    (intents) => (board.send(...intents), board.view().firstRow),
  );
  expect(firstRows).toEqual([5, 0, 5]);
});

test('the dial shows its aim, but not at a secret', () => {
  const aimIn = (mode) => {
    const board = boardOf(dealt({ mode }));
    board.context.input.device = 'pad';
    board.send({ kind: 'aim', turn: 1 / 3 });
    return board.view().dial.aimed;
  };
  expect(['classic', 'set-code'].map(aimIn)).toEqual([3, null]);
});

test('the dial shows its symbol in the slot that will take it', () => {
  const board = boardOf();
  board.type('12');
  board.send(...moves('left', 'left'));
  const { nextSlot } = board.view().entry;
  board.send({ kind: 'dial', turn: 0.5 });
  expect(board.draft().indexOf('4')).toBe(nextSlot);
});

test("the coach's guess brings the cursor out of the notes, so that fire plays it", () => {
  const board = boardOf({ ...gameOf('1234'), assisted: true });
  board.send(NOTES);
  board.context.play.act({ kind: 'suggest', suggestion: { guess: [1, 1, 2, 3] } });
  board.send(FIRE);
  expect(board.view().rows).toHaveLength(1);
});

test('a finished long game has a choice that shows its first rows', () => {
  const board = boardOf(missedGame(LARGEST, 20));
  board.choose('Other rows');
  expect(board.view()).toMatchObject({ firstRow: 0, hasMore: { above: false, below: true } });
});
