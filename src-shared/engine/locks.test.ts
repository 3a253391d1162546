import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LOCK_IDS } from '../lock-ids';
import { range } from '../numbers';
import { SEEDED } from '../testing/arbitraries';
import { anyBoardUnder, playedOn, under } from '../testing/locks';
import { allCodes, codesThatFit, isTrueRow } from '../testing/rows';
import {
  codesLeft,
  evidenceOf,
  fibOn,
  isPlayable,
  newBoard,
  rowsOf,
  statusOf,
  withMove,
} from './board';
import { codeAt, codeFromText, codeToText } from './code';
import { boardFromSeed, boardWith, fixedSecretOf } from './deal';
import { evidenceBefore, fittingCodes, rowsAgainst } from './fitting';
import { makeGameCode, parseGameCode } from './game-code';
import { lockOf } from './locks';
import { playGuess } from './moves';
import { offeredRules, puzzleBoards } from './offers';
import { ungradedClues } from './puzzle';
import { CLASSIC_RULES, NAMED_VARIANTS, VARIANT_RULES } from './rules';
import { marksToText, scoreGuess } from './score';
import { spaceOf } from './space';

const SECRET = codeFromText('1652');
const GUESSES = ['1122', '3456', '1536'].map(codeFromText);
const start = (rules, salt = 0) => boardWith(rules, SECRET, { salt });
const leftAfterEachRow = (board) =>
  rowsOf(board).map(
    (_, index) => fittingCodes(evidenceBefore(evidenceOf(board), index + 1)).length,
  );

describe('the worked cases', () => {
  test.each([
    [[], ['2,0', '1,1', '1,2'], [114, 24, 4]],
    [['exact'], ['2', '1', '1'], [150, 48, 20]],
    [['hilo'], ['2,higher', '1,lower', '1,higher'], [145, 36, 3]],
    [['late'], ['2,0', '1,1', ''], [1295, 114, 24]],
  ])('under %j', (locks, shown, left) => {
    const board = playedOn(start({ ...CLASSIC_RULES, locks }), GUESSES);
    expect(rowsOf(board).map(marksToText)).toEqual(shown);
    expect(leftAfterEachRow(board)).toEqual(left);
  });

  test('under fibber, with row 2 false', () => {
    const moves = GUESSES.map((code) => ({ kind: 'guess', code }));
    const board = {
      ...start(under('fibber')),
      moves: moves.with(1, { ...moves[1], marks: { exact: 0, near: 2 } }),
    };
    expect(rowsOf(board).map(marksToText)).toEqual(['2,0', '0,2', '1,2']);
    expect(leftAfterEachRow(board)).toEqual([1295, 384, 77]);
    expect(fibOn(board)).toEqual({ rowIndex: 1, truth: { exact: 1, near: 1 } });
  });

  test('under stiff, 1122 may be followed by 1652 or 3123, but not by 1536', () => {
    const board = playedOn(start(under('stiff')), GUESSES.slice(0, 1));
    const refusalOf = (guess) => playGuess(board, codeFromText(guess)).reason;
    expect(['1652', '3123', '1536'].map(refusalOf)).toEqual([
      undefined,
      undefined,
      { kind: 'too-many-changes', changes: 3, most: 2 },
    ]);
  });
});

describe.each([
  ...LOCK_IDS.map((lock) => [[lock]]),
  [['fibber', 'late']],
  [['hilo', 'strict']],
  [['late', 'devious']],
])('under %j', (locks) => {
  const rules = { ...CLASSIC_RULES, pegs: 3, symbols: 5, locks };
  const space = spaceOf(rules);
  const always = (check) =>
    fc.assert(fc.property(anyBoardUnder(rules, 6), check), { ...SEEDED, numRuns: 40 });

  test('the codes left are those that fit, and the board could be stored', () =>
    always((board) => {
      const fitting = codesThatFit(rules, rowsOf(board));
      expect(Array.from(codesLeft(board), (code) => space.codeOf(code))).toEqual(fitting);
      expect(
        allCodes(rules).filter((code) => rowsAgainst(rules, rowsOf(board), code).length === 0),
      ).toEqual(fitting);
      expect(fitting.length).toBeGreaterThan(0);
      expect(isPlayable(board)).toBe(true);
    }));

  test('the solver may choose just the guesses that the board takes', () =>
    always((board) => {
      const last = rowsOf(board).at(-1)?.guess;
      const choosing = { space, fitting: codesLeft(board), before: last && space.valueOf(last) };
      expect(lockOf(rules).allowedAmong(space.all, choosing)).toEqual(
        space.all.filter((guess) => playGuess(board, space.codeOf(guess)).ok),
      );
    }));
});

test.each(LOCK_IDS.filter((lock) => lock !== 'devious'))(
  'under %s, the code wins at once',
  (lock) => {
    for (const salt of range(12)) {
      const won = playGuess(start(under(lock), salt), SECRET).value;
      expect([statusOf(won), rowsOf(won)[0].exact]).toEqual(['won', 4]);
    }
  },
);

describe('Fibber', () => {
  const rules = under('fibber');
  const guesses = ['1111', '1122', '3456', '1536', '2222', '6543'].map(codeFromText);
  const games = range(900).map((game) => playedOn(boardFromSeed(rules, `fib ${game}`), guesses));

  test('lets each row lie one time in three, until one has', () => {
    const liars = games.map(({ codemaker, ...board }) =>
      rowsOf({ codemaker, ...board }).flatMap((row, index) =>
        isTrueRow(row, codemaker.secret) ? [] : index,
      ),
    );
    expect(Math.max(...liars.map(({ length }) => length))).toBe(1);
    for (const index of range(4))
      expect(liars.filter(([liar]) => liar === index).length / games.length).toBeCloseTo(
        (2 / 3) ** index / 3,
        1,
      );
  });

  test('tells only marks that some code would give, and never a win', () => {
    const told = new Set(games.map((board) => marksToText(rowsOf(board)[0])));
    const possible = new Set(
      allCodes(rules).map((code) => marksToText(scoreGuess(code, guesses[0]))),
    );
    expect([...told].sort()).toEqual([...possible].filter((marks) => marks !== '4,0').sort());
  });

  test('tells the same fib from a seed and from its game code', () => {
    for (const board of games.slice(0, 30)) {
      const { secret, salt } = parseGameCode(makeGameCode(fixedSecretOf(board))).value;
      expect(rowsOf(playedOn(boardWith(rules, secret, { salt }), guesses))).toEqual(rowsOf(board));
    }
  });

  test('keeps the fibs that players have shared', () => {
    const shown = [0, 4, 15].map((salt) =>
      marksToText(rowsOf(playedOn(start(rules, salt), GUESSES))[1]),
    );
    expect(shown).toEqual(['3,0', '1,3', '2,1']);
  });

  test('a stored board may hold one fib, and only under this lock', () => {
    const fib = (guess) => ({
      kind: 'guess',
      code: codeFromText(guess),
      marks: { exact: 0, near: 0 },
    });
    const once = withMove(start(rules), fib('1122'));
    expect(
      [once, withMove(once, fib('3456')), { ...once, rules: CLASSIC_RULES }].map(isPlayable),
    ).toEqual([true, false, false]);
  });
});

test('a stored row must show just what its lock shows', () => {
  const withGiven = (lock, marks) =>
    isPlayable(
      newBoard(under(lock), { kind: 'adversary' }, { given: [{ guess: GUESSES[0], ...marks }] }),
    );
  const shapes = [{ exact: 1 }, { exact: 1, near: 0 }, { exact: 1, order: 'lower' }];
  expect(
    ['exact', 'late', 'hilo'].map((lock) => shapes.map((marks) => withGiven(lock, marks))),
  ).toEqual([
    [true, false, false],
    [false, true, false],
    [false, false, true],
  ]);
});

describe('a game code', () => {
  const codeFor = (rules, grade) =>
    makeGameCode({ rules, secret: codeAt(rules, 77), salt: 9, grade });

  test.each(LOCK_IDS)('carries %s, on each board that offers it', (lock) => {
    for (const rules of NAMED_VARIANTS.flatMap((variant) => offeredRules(variant, lock) ?? []))
      expect(parseGameCode(codeFor(rules)).value).toEqual({
        rules,
        secret: codeAt(rules, 77),
        salt: 9,
      });
  });

  test('with a lock stays as players have shared it', () => {
    const { rules, secret, salt } = parseGameCode('VSTX6QY6F5F4').value;
    expect([rules, codeToText(secret), salt]).toEqual([under('fibber'), '1652', 15]);
  });

  test.each([
    [{ ...VARIANT_RULES.super, locks: ['exact'] }, undefined, 'lock-not-on-board'],
    [under('fibber', { tries: 4 }), undefined, 'lock-not-on-board'],
    [{ ...CLASSIC_RULES, locks: ['exact', 'fibber'] }, undefined, 'several-locks'],
    [offeredRules('classic', 'late'), 'medium', 'lock-without-puzzles'],
    [offeredRules('super', 'hilo'), 'medium', 'puzzle-not-on-board'],
  ])('for a game that is not offered says so: %j', (rules, grade, kind) => {
    expect(parseGameCode(codeFor(rules, grade)).reason).toEqual({ kind });
  });
});

test.each(LOCK_IDS.flatMap((lock) => puzzleBoards(lock).map((board) => [lock, board])))(
  'a puzzle under %s on %s leaves only its code, and needs each row',
  (lock, board) => {
    const rules = offeredRules(board, lock);
    for (const index of [0, 31, 77, 124]) {
      const secret = codeAt(rules, index);
      const rows = ungradedClues(rules, secret, index);
      expect(codesThatFit(rules, rows)).toEqual([secret]);
      for (const spared of rows.keys())
        expect(fittingCodes({ rules, rows: rows.toSpliced(spared, 1) }).length).toBeGreaterThan(1);
    }
  },
);
