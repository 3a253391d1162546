import { describe, expect, test, vi } from 'vitest';
import { codeAt, codeFromText, codeToText } from '../engine/code';
import { dayNumber, shareText } from '../engine/daily';
import {
  correctRow,
  GRADES,
  play,
  revealedCode,
  rowsOf,
  setSecret,
  statusOf,
} from '../engine/game';
import { isRuledOut, noNotes, toggleNote } from '../engine/notes';
import { measureOf, MEASURES, puzzleClues } from '../engine/puzzle';
import { CLASSIC_RULES } from '../engine/rules';
import { contradictedRow, scoreGuess } from '../engine/score';
import { spaceOf } from '../engine/space';
import { range } from '../numbers';
import { dealt, gameOf } from '../testing/games';
import { helpRefusalIn, takeBack } from './coach-help';

/** "1122", or with the player's marks "1122 2,0". */
function move(text) {
  const [digits, exact, near] = text.split(/[ ,]/);
  return {
    kind: 'guess',
    code: codeFromText(digits),
    score: exact && { exact: +exact, near: +near },
  };
}
const played = (game, ...moves) => moves.reduce((at, text) => play(at, move(text)).value, game);
const rows = (...texts) => texts.map(move).map(({ code, score }) => ({ guess: code, ...score }));
const countFitting = (some) => spaceOf(CLASSIC_RULES).fitting(some).length;

test('a strict game refuses a guess that does not fit, and names the row', () => {
  const game = gameOf('1234', ['5555', '1122'], { rules: { ...CLASSIC_RULES, strict: true } });
  expect(play(game, move('1111')).reason).toMatch(/row 2/);
  expect(play(game, move('1234')).ok).toBe(true);
});

describe('the daily', () => {
  test.each([
    [1, '5552'],
    [359, '1333'],
    [360, '3343'],
    [1000, '2355'],
  ])('number %i is %s for ever, whatever the seed', (day, secret) => {
    expect(codeToText(dealt({ mode: 'daily', day }, `any ${day}`).codemaker.secret)).toBe(secret);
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

  test('allows no help, and is shared without its symbols', () => {
    const game = played(dealt({ mode: 'daily', day: 359 }), '3122');
    expect(takeBack(game).reason).toBe('The daily is played without help.');
    expect(shareText(played(game, '1333'))).toBe('Codebreaker Cabinet daily 359 2/10\n○○··\n●●●●');
  });
});

describe('a puzzle', () => {
  test.each(GRADES)(
    'of grade %s exists for every secret, leaves one code, and has no row to spare',
    (grade) => {
      const faults = range(1296).filter((index) => {
        const secret = codeAt(CLASSIC_RULES, index);
        const clues = puzzleClues(secret, grade, index % 256).map((guess) => ({
          guess,
          ...scoreGuess(secret, guess),
        }));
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
      ['6126', '6125'].map((guess) => statusOf(played(dealt({ mode: 'puzzle' }), guess))),
    ).toEqual(['won', 'lost']);
  });
});

describe('when the machine breaks', () => {
  const start = dealt({ mode: 'machine-breaks' });

  test.each(['1234 3,1', '1111 0,1', '1122 4,1'])('the impossible marks %s are refused', (text) => {
    expect(play(start, move(text)).reason).toMatch(/^No code gives this guess/);
  });

  test('marks that clash with an earlier row are refused', () => {
    expect(play(played(start, '1111 0,0'), move('1112 2,0')).reason).toBe(
      'Rows 1 and 2 cannot all be right.',
    );
  });

  test('on the largest board, rows already checked are not searched again', () => {
    const space = spaceOf({ pegs: 6, symbols: 10, repeats: true });
    const earlier = rows('111111 0,0', '222222 0,0', '333333 1,0');
    const left = space.fitting(earlier);
    const narrow = vi.spyOn(space, 'narrow');
    expect(space.fitting(earlier)).toBe(left);
    expect(space.fitting([...earlier.slice(0, 2), ...rows('333333 0,0')])).toHaveLength(7 ** 6);
    expect(narrow).toHaveBeenCalledOnce();
  });

  test('a corrected row keeps the later rows that then fit', () => {
    const [game, all] = [
      played(start, '1111 0,0', '3344 1,0'),
      rows('1111 0,0', '3344 1,0', '1112 2,0'),
    ];
    expect(rowsOf(correctRow(game, all, 0, { exact: 2, near: 0 }).value)).toEqual(
      rows('1111 2,0', '3344 1,0', '1112 2,0'),
    );
    expect(rowsOf(correctRow(game, all, 1, { exact: 0, near: 0 }).value)).toEqual(
      rows('1111 0,0', '3344 0,0'),
    );
    expect(correctRow(game, all, 0, { exact: 0, near: 2 }).ok).toBe(false);
  });
});

describe('the devious machine', () => {
  test('keeps the most codes alive', () => {
    const alive = (guess) => countFitting(rowsOf(played(dealt({ mode: 'devious' }), guess)));
    expect(['1111', '1112', '1122', '1123', '1234'].map(alive)).toEqual([625, 317, 256, 276, 312]);
  });

  test('gives in only when one code is left, and shows a code that fits every answer', () => {
    let game = dealt({ mode: 'devious' });
    while (statusOf(game) === 'playing') {
      const isCornered = countFitting(rowsOf(game)) === 1;
      expect(contradictedRow(rowsOf(game), revealedCode(game))).toBe(-1);
      game = played(game, codeToText(revealedCode(game)));
      expect(statusOf(game) === 'won').toBe(isCornered);
    }
  });
});

test('a code is set once, by the rules, before any guess', () => {
  const waiting = dealt({ mode: 'set-code' });
  expect([
    play(waiting, move('1234')).ok,
    setSecret(waiting, [1, 2, 3]).ok,
    helpRefusalIn(waiting),
  ]).toEqual([false, false, 'Set the code first.']);
  const game = setSecret(waiting, [4, 3, 2, 1]).value;
  expect([setSecret(game, [1, 1, 1, 1]).ok, statusOf(played(game, '4321'))]).toEqual([
    false,
    'won',
  ]);
});

test('taking a row back marks the game as assisted', () => {
  expect(takeBack(gameOf('1234', ['1111', '2222'])).value).toEqual({
    ...gameOf('1234', ['1111']),
    assisted: true,
  });
  expect(takeBack(gameOf('1234')).ok).toBe(false);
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
