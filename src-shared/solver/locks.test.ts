// The coach under each lock, against enumeration.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  codesLeft,
  evidenceOf,
  guessCount,
  isPlaying,
  marksFor,
  rowsOf,
  statusOf,
} from '../engine/board';
import { codeFromText, sameCode } from '../engine/code';
import { boardFromSeed, boardWith } from '../engine/deal';
import { lockProblem, playGuess } from '../engine/moves';
import { offeredRules } from '../engine/offers';
import { marksToText, rowFromText } from '../engine/score';
import { groupedBy } from '../lists';
import { LOCK_IDS } from '../lock-ids';
import { range, sum } from '../numbers';
import { factsBetween, isTrueOf, noFacts } from '../reasoning/facts';
import { allSteps } from '../reasoning/steps';
import { sentencesIn } from '../reasoning/thought';
import { trueFacts } from '../reasoning/truth';
import { SEEDED } from '../testing/arbitraries';
import { plainProse, wordsOf } from '../testing/english';
import { anyBoardUnder, playedOn, under } from '../testing/locks';
import { allCodes, codesThatFit, isTrueRow } from '../testing/rows';
import { answer } from './questions';
import { skillOf } from './skill';

const NEW_DEDUCTIONS = ['exact', 'fibber', 'hilo', 'late', 'stiff'];
const always = (boards, numRuns, check) =>
  fc.assert(fc.property(boards, check), { ...SEEDED, numRuns });
const codesOf = (text) => text.split(' ').map(codeFromText);
const fullyNoted = (evidence) => ({
  ...evidence,
  noted: factsBetween(noFacts(evidence.rules), trueFacts(evidence.rules, evidence.rows)),
});

/** Every hint from blank notes, up to and with the guess. */
function hintsFor(evidence) {
  const hints = [];
  for (let known = noFacts(evidence.rules); known; known = hints.at(-1).known)
    hints.push(
      answer('hint', { ...evidence, noted: factsBetween(noFacts(evidence.rules), known) }),
    );
  return hints;
}

/** Whether what a sentence says outright of the rows or of the code is so. */
function isTrueSentence(sentence, rules, rows, fitting) {
  const falseIn = (code) => range(rows.length).filter((index) => !isTrueRow(rows[index], code));
  const { say, row, stance, symbol, symbols = [symbol], slots } = sentence;
  if (say === 'rows-clash')
    return fitting.every((code) => falseIn(code).some((index) => sentence.rows.includes(index)));
  if (say === 'is-the-fib') return fitting.every((code) => falseIn(code).join() === String(row));
  if (say === 'code-lies') return rows[row].order === sentence.order;
  if (say === 'row-has' && sentence.mark !== 'exact') return rows[row].near !== undefined;
  if (stance !== 'proved' || !slots || row !== undefined) return true;
  return fitting.every((code) =>
    slots.every((slot) => symbols.includes(code[slot]) === (say === 'is-in')),
  );
}

describe.each(LOCK_IDS)('under %s', (lock) => {
  const boards = fc.oneof(
    ...[{ pegs: 3, symbols: 5 }, { symbols: 4 }, { symbols: 5, repeats: false }, {}].map((size) =>
      anyBoardUnder(under(lock, size), 6),
    ),
  );

  test('every step is true of every code that fits, and together they find all that can be struck', () =>
    always(boards, 25, (board) => {
      const [{ rules }, rows] = [board, rowsOf(board)];
      const fitting = codesThatFit(rules, rows);
      const steps = allSteps(rules, rows);
      for (const fact of steps.flatMap(({ facts }) => facts))
        expect(fitting.filter((code) => !isTrueOf(code, fact))).toEqual([]);
      expect((steps.at(-1)?.known ?? noFacts(rules)).open).toEqual(
        range(rules.pegs).map((slot) =>
          fitting.reduce((bits, code) => bits | (1 << (code[slot] - 1)), 0),
        ),
      );
    }));

  test('hints say only what is so, in short sentences, and end on a guess that can be played', () =>
    always(boards, 25, (board) => {
      const [{ rules }, rows] = [board, rowsOf(board)];
      const fitting = codesThatFit(rules, rows);
      const hints = hintsFor(evidenceOf(board));
      const sentences = sentencesIn(hints.flatMap(({ thoughts }) => thoughts));
      expect(sentences.filter((each) => !isTrueSentence(each, rules, rows, fitting))).toEqual([]);
      expect(
        sentences
          .map(wordsOf)
          .filter(
            (words) => words.replace(/(, | and | or )[\ue001-\ue00a]+/g, '').split(' ').length > 14,
          ),
      ).toEqual([]);
      for (const fact of hints.flatMap(({ known }) =>
        known ? factsBetween(noFacts(rules), known) : [],
      ))
        expect(fitting.every((code) => isTrueOf(code, fact))).toBe(true);
      const { guess, canWin } = hints.at(-1).suggestion;
      expect(playGuess(board, guess).ok).toBe(true);
      expect(canWin).toBe(fitting.some((code) => sameCode(code, guess)));
    }));

  test('the piles of a row are the codes that would give it the same marks', () =>
    always(boards, 15, (board) => {
      const [{ rules }, guess] = [board, allCodes(board.rules)[17]];
      const piles = groupedBy(codesThatFit(rules, rowsOf(board)), (code) =>
        marksToText(marksFor(rules, code, guess)),
      );
      const { sorting } = answer('suspects', { ...evidenceOf(board), draft: guess });
      expect(
        Object.fromEntries(sorting.piles.map((pile) => [marksToText(pile), pile.count])),
      ).toEqual(Object.fromEntries(piles.map(([marks, { length }]) => [marks, length])));
    }));
});

/** The chance that a code gives these rows, by Fibber's own rule. Under any other lock it is 1 or 0. */
function chanceOfRows(rules, rows, code) {
  if (rows.some(({ guess }) => sameCode(guess, code))) return 0;
  const [liar, another] = range(rows.length).filter((index) => !isTrueRow(rows[index], code));
  if (!rules.locks.includes('fibber')) return Number(liar === undefined);
  if (liar === undefined) return (2 / 3) ** rows.length;
  return another === undefined
    ? (2 / 3) ** liar / 3 / (missesOf(rules, rows[liar].guess).length - 1)
    : 0;
}

const missesOf = (rules, guess) =>
  groupedBy(
    allCodes(rules)
      .filter((code) => !sameCode(code, guess))
      .map((code) => marksFor(rules, code, guess)),
    marksToText,
  ).map(([, [marks]]) => marks);

/** The chance of getting here and winning, with this guess and the best play after it. It tries everything. */
function chanceOfWinning(rules, rows, guess, tries) {
  const hit = chanceOfRows(rules, rows, guess);
  if (tries === 1) return hit;
  const marked = rules.locks.includes('late') ? rows.length - 1 : rows.length;
  const played = [...rows, { guess }];
  const outcomes =
    marked < 0
      ? [played]
      : missesOf(rules, played[marked].guess).map((marks) =>
          played.with(marked, { ...played[marked], ...marks }),
        );
  return hit + sum(outcomes.map((next) => bestChance(rules, next, tries - 1)));
}

const bestChance = (rules, rows, tries) =>
  Math.max(
    ...allCodes(rules)
      .filter((guess) => !lockProblem(rules, rows, guess))
      .map((guess) => chanceOfWinning(rules, rows, guess, tries)),
  );

describe.each(NEW_DEDUCTIONS)('under %s, the coach', (lock) => {
  test.each([
    [{ pegs: 3, symbols: 3 }, 1, 20],
    [{ pegs: 3, symbols: 3 }, 2, 8],
    [{ pegs: 3, symbols: 2 }, 3, 4],
  ])('has the best chance there is on %j with %i tries left', (size, tries, runs) =>
    always(anyBoardUnder(under(lock, size), 3), runs, (board) => {
      const [{ rules }, rows] = [board, rowsOf(board)];
      const { guess, isExact } = answer('bestGuess', {
        rules: { ...rules, tries: rows.length + tries },
        rows,
      });
      expect(isExact).toBe(true);
      expect(chanceOfWinning(rules, rows, guess, tries)).toBeCloseTo(
        bestChance(rules, rows, tries),
        9,
      );
    }),
  );

  test('wins, finds no fault with its own guesses, and accounts for every one', () => {
    for (const seed of ['a', 'b', 'c']) {
      let board = boardFromSeed(offeredRules('classic', lock), seed);
      while (isPlaying(board))
        board = playGuess(
          board,
          answer('hint', fullyNoted(evidenceOf(board))).suggestion.guess,
        ).value;
      const lessons = answer('lessons', evidenceOf(board));
      expect([statusOf(board), skillOf(lessons)]).toEqual(['won', 100]);
      expect(lessons.mean - lessons.gainedByLuck).toBeCloseTo(guessCount(board), 6);
      expect(lessons.rows.at(-1).after).toBe(1);
    }
  });
});

const played = (lock, guesses, salt = 15) =>
  playedOn(
    boardWith(offeredRules('classic', lock), codeFromText('1652'), { salt }),
    codesOf(guesses),
  );

test('a review under Time lock judges each guess by the marks that had come', () => {
  const { rows } = answer('review', evidenceOf(played('late', '1122 3456 1536')));
  expect(rows.map(({ before, after }) => [before, after])).toEqual([
    [1296, 1295],
    [1295, 114],
    [114, 24],
  ]);
  const last = answer('review', { ...evidenceOf(played('late', '1122 3456 1536')), judgedFrom: 2 });
  expect(last.rows).toEqual(rows.slice(2));
});

test('under Fibber, a row that is asked again is not said to tell nothing', () => {
  const { rows } = answer('lessons', evidenceOf(played('fibber', '1122 1122 1122 1122')));
  expect(rows.map(({ verdict }) => verdict.kind)).not.toContain('repeated');
  expect(rows[1].after).toBeLessThan(rows[1].before);
});

test('under Stiff, a code that is known may still be two rows away', () => {
  const rows = ['1265 1,3', '6512 1,3', '1562 2,2', '5162 1,3', '1625 2,2', '3344 0,0'].map(
    rowFromText,
  );
  const hint = answer('hint', fullyNoted({ rules: under('stiff'), rows }));
  expect(plainProse(hint.thoughts)).toMatch(
    /^Your notes leave only 1652\. That is too many changes from row 6\. Step towards it with \d{4}\.$/,
  );
  expect(
    hint.suggestion.guess.filter((symbol, slot) => symbol === [1, 6, 5, 2][slot]),
  ).toHaveLength(2);
});

test('under Stiff with no repeats, hints find the detour to a code whose symbols have all moved along', () => {
  const start = boardWith(offeredRules('bulls', 'stiff'), codeFromText('2341'), { salt: 0 });
  let board = playedOn(start, codesOf('2345 2315 2314 2134 1234'));
  while (isPlaying(board))
    board = playGuess(board, answer('hint', fullyNoted(evidenceOf(board))).suggestion.guess).value;
  expect([statusOf(board), guessCount(board)]).toEqual(['won', 8]);
});

test.each(['fibber', 'hilo', 'late'])(
  'under %s, a last try among thousands of codes is judged without trying each',
  (lock) => {
    const start = boardWith(offeredRules('super', lock), codeFromText('26548'), { salt: 15 });
    const board = playedOn(start, Array(start.tries).fill(codeFromText('11111')));
    expect(codesLeft(board).length).toBeGreaterThan(10_000);
    expect(answer('bestGuess', evidenceOf(board))).toMatchObject({ isExact: true, canWin: true });
  },
);

test('under Time lock, the last guess but one is not chosen for its marks', () => {
  const board = played('late', '1111 1111 1111 1122 3456 1536 2222');
  const hint = answer('hint', fullyNoted(evidenceOf(board)));
  expect([hint.suggestion.canWin, hint.sorting]).toEqual([true, undefined]);
  expect(plainProse(hint.thoughts)).toMatch(/its own marks will come too late to help\.$/);
});
