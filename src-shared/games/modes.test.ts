import { describe, expect, test, vi } from 'vitest';
import { revealedCode, rowsOf, secretOf, statusOf } from '../engine/board';
import { codeAt, codeFromText, codeToText } from '../engine/code';
import { fittingCodes, wrongRows } from '../engine/fitting';
import { correctRow, playGuess, setSecret } from '../engine/moves';
import { isRuledOut, noNotes, toggleNote } from '../engine/notes';
import { GRADES, measureOf, MEASURES, puzzleClues } from '../engine/puzzle';
import { CLASSIC_RULES } from '../engine/rules';
import { rowFromText, scoredRow } from '../engine/score';
import { spaceOf } from '../engine/space';
import { range } from '../numbers';
import { refusalWords } from '../testing/english';
import { boardOf, dealt, gameOf } from '../testing/games';
import { Player } from '../testing/player';
import { dayNumber } from './daily';
import { hintRefusalIn } from './kinds';

/** "1122", or with the player's marks "1122 2,0". */
function play(board, text) {
  if (!text.includes(' ')) return playGuess(board, codeFromText(text));
  const { guess, ...marks } = rowFromText(text);
  return playGuess(board, guess, marks);
}
const played = (board, ...moves) => moves.reduce((at, text) => play(at, text).value, board);
const refusalOf = (board, text) => refusalWords(play(board, text).reason);
const rows = (...texts) => texts.map(rowFromText);
const countFitting = (some) => fittingCodes({ rules: CLASSIC_RULES, rows: some }).length;

function takingBack(game) {
  const player = new Player(game);
  player.act({ kind: 'take-back' });
  return player;
}

test('a strict game refuses a guess that does not fit, and names the row', () => {
  const board = boardOf('1234', ['5555', '1122'], { ...CLASSIC_RULES, locks: ['strict'] });
  expect(refusalOf(board, '1111')).toMatch(/row 2/);
  expect(play(board, '1234').ok).toBe(true);
});

describe('the daily', () => {
  test.each([
    [1, '5552'],
    [359, '1333'],
    [360, '3343'],
    [1000, '2355'],
  ])('number %i is %s for ever, whatever the seed', (day, secret) => {
    expect(codeToText(secretOf(dealt({ mode: 'daily', day }, `any ${day}`).board))).toBe(secret);
  });

  test('counts calendar days, across clock changes and leap years', () => {
    const number = (year, month, day) => dayNumber({ year, month, day });
    expect([number(2026, 1, 1), number(2026, 12, 25)]).toEqual([1, 359]);
    expect(number(2022, 3, 14) - number(2022, 1, 1)).toBe(72);
    for (const days of range(400).map((step) => step * 97)) {
      const date = new Date(Date.UTC(2026, 0, 1 + days));
      expect(number(date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate())).toBe(
        1 + days,
      );
    }
  });

  test('allows no help', () => {
    const { game } = new Player(dealt({ mode: 'daily', day: 359 })).enter('3122');
    expect(refusalWords(takingBack(game).active.message.reason)).toBe(
      'The daily is played without help.',
    );
  });
});

describe('a puzzle', () => {
  test.each(GRADES)(
    'of grade %s exists for every secret, leaves one code, and has no row to spare',
    (grade) => {
      const faults = range(1296).filter((index) => {
        const secret = codeAt(CLASSIC_RULES, index);
        const clues = puzzleClues(secret, grade, index % 256).map(({ guess }) =>
          scoredRow(secret, guess),
        );
        const isGraded =
          measureOf(clues) >= MEASURES[grade].least && measureOf(clues) <= MEASURES[grade].most;
        return (
          !isGraded ||
          countFitting(clues) !== 1 ||
          clues.some((_, row) => countFitting(clues.toSpliced(row, 1)) === 1)
        );
      });
      expect(faults).toEqual([]);
    },
  );

  test('allows one guess', () => {
    expect(
      ['6126', '6125'].map((guess) => statusOf(played(dealt({ mode: 'puzzle' }).board, guess))),
    ).toEqual(['won', 'lost']);
  });
});

describe('when the machine breaks', () => {
  const start = dealt({ mode: 'machine-breaks' }).board;

  test.each(['1234 3,1', '1111 0,1', '1122 4,1'])('the impossible marks %s are refused', (text) => {
    expect(refusalOf(start, text)).toMatch(/^No code gives this guess/);
  });

  test('marks that clash with an earlier row are refused', () => {
    expect(refusalOf(played(start, '1111 0,0'), '1112 2,0')).toBe(
      'Rows 1 and 2 cannot both be right.',
    );
  });

  test('on the largest board, rows already checked are not searched again', () => {
    const rules = { pegs: 6, symbols: 10, repeats: true, locks: [] };
    const fitting = (some) => fittingCodes({ rules, rows: some });
    const earlier = rows('111111 0,0', '222222 0,0', '333333 1,0');
    const left = fitting(earlier);
    const narrow = vi.spyOn(spaceOf(rules), 'withScores');
    expect(fitting(earlier)).toBe(left);
    expect(fitting([...earlier.slice(0, 2), ...rows('333333 0,0')])).toHaveLength(7 ** 6);
    expect(narrow).toHaveBeenCalledOnce();
  });

  test('a corrected row keeps the later rows that then fit', () => {
    const [board, all] = [
      played(start, '1111 0,0', '3344 1,0'),
      rows('1111 0,0', '3344 1,0', '1112 2,0'),
    ];
    expect(rowsOf(correctRow(board, all, 0, { exact: 2, near: 0 }).value)).toEqual(
      rows('1111 2,0', '3344 1,0', '1112 2,0'),
    );
    expect(rowsOf(correctRow(board, all, 1, { exact: 0, near: 0 }).value)).toEqual(
      rows('1111 0,0', '3344 0,0'),
    );
    expect(correctRow(board, all, 0, { exact: 0, near: 2 }).ok).toBe(false);
  });
});

describe('the devious machine', () => {
  test('keeps the most codes alive', () => {
    const alive = (guess) => countFitting(rowsOf(played(dealt({ mode: 'devious' }).board, guess)));
    expect(['1111', '1112', '1122', '1123', '1234'].map(alive)).toEqual([625, 317, 256, 276, 312]);
  });

  test('gives in only when one code is left, and shows a code that fits every answer', () => {
    let { board } = dealt({ mode: 'devious' });
    while (statusOf(board) === 'playing') {
      const isCornered = countFitting(rowsOf(board)) === 1;
      expect(wrongRows(rowsOf(board), revealedCode(board))).toEqual([]);
      board = played(board, codeToText(revealedCode(board)));
      expect(statusOf(board) === 'won').toBe(isCornered);
    }
  });
});

test('a code is set once, by the rules, before any guess', () => {
  const waiting = dealt({ mode: 'set-code' });
  expect([
    play(waiting.board, '1234').ok,
    setSecret(waiting.board, [1, 2, 3]).ok,
    refusalWords(hintRefusalIn(waiting)),
  ]).toEqual([false, false, 'Set the code first.']);
  const board = setSecret(waiting.board, [4, 3, 2, 1]).value;
  expect([setSecret(board, [1, 1, 1, 1]).ok, statusOf(played(board, '4321'))]).toEqual([
    false,
    'won',
  ]);
});

test('taking a row back marks the game as assisted', () => {
  expect(takingBack(gameOf('1234', ['1111', '2222'])).game).toEqual({
    ...gameOf('1234', ['1111']),
    assisted: true,
  });
  const refused = takingBack(gameOf('1234'));
  expect([refused.active.message.reason, refused.game]).toEqual([
    { kind: 'no-row-to-take-back' },
    gameOf('1234'),
  ]);
});

test('a note rules a symbol out of a slot, or out of the code', () => {
  const notes = toggleNote(toggleNote(noNotes(3), 5), 2, 1);
  expect(notes).toEqual([[5], [2, 5], [5]]);
  expect([isRuledOut(notes, 5), isRuledOut(notes, 2), isRuledOut(notes, 2, 1)]).toEqual([
    true,
    false,
    true,
  ]);
  expect(toggleNote(notes, 5)).toEqual([[], [2], []]);
});
