import { expect, test } from 'vitest';
import { rowsOf } from '../../../src-shared/engine/board';
import { notesOf } from '../../../src-shared/play/noted-facts';
import { isIn, noFacts, withFacts } from '../../../src-shared/reasoning/facts';
import { boardOf } from '../../../src-shared/testing/games';
import { lightsOf } from './lights';
import { notesView } from './notes-view';

const board = boardOf('6126', ['6466', '1122']);
const known = withFacts(noFacts(board.rules), [isIn(6, 3)]);
const notes = notesView(board, notesOf(board.rules, known));
const lit = (sentence, nearby = []) => lightsOf([sentence], nearby, rowsOf(board), notes);
const piecesOf = (...args) => lit(...args).pieces.map(({ row, slot }) => `${row}:${slot}`);

test("a sentence about a row's marks lights the row and its marks, and no piece", () => {
  expect(lit({ say: 'row-has', row: 1, mark: 'exact', count: 2 })).toEqual({
    rows: [1],
    marks: [1],
    pieces: [],
    slots: [],
    notes: [],
  });
});

test('a row that is wrong in some slots has those pieces, slots and notes lit', () => {
  const sentence = { say: 'row-is-wrong', stance: 'proved', row: 1, slots: [0, 3] };
  expect(piecesOf(sentence)).toEqual(['1:0', '1:3']);
  expect(lit(sentence)).toMatchObject({
    slots: [0, 3],
    notes: [
      { symbol: 1, slot: 0 },
      { symbol: 2, slot: 3 },
    ],
  });
});

test('one piece is lit for each mark that is counted: one in place for an exact mark, and not for a near one', () => {
  const earning = (mark) => piecesOf({ say: 'would-earn', row: 0, symbols: [6], mark });
  expect([earning('exact'), earning('near')]).toEqual([['0:3'], ['0:0']]);
});

test('a second copy is lit without the first', () => {
  const copies = [{ symbol: 2, nth: 2 }];
  expect(piecesOf({ say: 'only-row-has', row: 1, copies })).toEqual(['1:3']);
});

test('a conclusion lights the row that it was drawn from, but a fact that is recalled does not', () => {
  const withStance = (stance) => piecesOf({ say: 'has', stance, symbols: [4] }, [0]);
  expect([withStance('proved'), withStance('known')]).toEqual([['0:1'], []]);
});
