import { expect, test } from 'vitest';
import { withMove } from '../../../src-shared/engine/board';
import { CLASSIC_RULES } from '../../../src-shared/engine/rules';
import { canBeRated, kindOf } from '../../../src-shared/games/kinds';
import { range } from '../../../src-shared/numbers';
import { codeText } from '../../../src-shared/signs';
import { inPlainWords } from '../../../src-shared/testing/english';
import { dealt, gameOf, recordOf } from '../../../src-shared/testing/games';
import { machineById } from '../../machines';
import { paint } from '../../machines/machine';
import { testContext } from '../../testing/context';
import { after, LATER } from '../../testing/views';
import { visit } from '../../testing/visit';
import { boardScreen } from '../board/board-screen';
import { messageWords } from '../board/message-words';
import { recordScreen } from '../records/record-screen';
import { gradableBoards } from './review-screens';

function reviewOf(game) {
  const context = testContext({ game });
  const review = visit(context, boardScreen);
  review.choose('Review');
  context.solver.finish();
  return { ...review, said: () => inPlainWords(review.words()) };
}

test('a review opens on what was missed, and gives every row one verdict and the codes left', () => {
  const review = reviewOf(gameOf('1123', ['4456', '4444', '1123']));
  expect([review.view().title, review.said()]).toEqual([
    'Missed clue',
    'Row 2 left 81 of 81 suspects.',
  ]);
  expect(review.view().example.review).toMatchObject({
    selected: 1,
    codesAtStart: 1296,
    verdicts: [
      { kind: 'sound', codesLeft: 81 },
      { kind: 'missed-deduction', codesLeft: 81 },
      { kind: 'won', codesLeft: 1 },
    ],
  });
});

test('the proof of a miss comes on request, a sentence at a time', () => {
  const review = reviewOf(gameOf('1123', ['4456', '4444', '1123']));
  const struckCells = () =>
    review
      .view()
      .example.telling.lines.at(-1)
      .notes.cells.flat()
      .filter((cell) => cell === 'struck');
  review.choose('Show why');
  expect(review.said()).toBe('Row 2 put 4 in slot 1. The earlier rows show that was wrong.');
  review.choose('Next');
  expect([review.said(), struckCells().length]).toEqual(['Row 1 has no marks.', 0]);
  review.choose('Next');
  expect([review.said(), struckCells().length]).toEqual([
    'Row 1 has no marks.\nSo the code has no 4, 5 or 6.',
    12,
  ]);
});

test('a weak guess is set beside the best one, and a win is not scolded', () => {
  const review = reviewOf(gameOf('6666', ['1111', '6666']));
  expect(review.view().title).toBe('Weak guess');
  review.choose('Show the piles');
  expect(review.view().blocks[0].guesses).toMatchObject([
    { sorting: { guess: [1, 1, 1, 1], picked: { exact: 0 } }, caption: '5 piles, largest 625' },
    { sorting: { guess: [1, 1, 2, 3] }, caption: '14 piles, largest 276' },
  ]);
  expect(review.said()).toBe('1123 makes smaller piles, so it tells you more.');
  review.choose('Back');
  review.adjust('Row', 1);
  expect([review.view().title, review.said()]).toEqual([
    'Cracked it',
    'Row 2 was one of 625 suspects.',
  ]);
});

test("a failed puzzle's review names the row that the guess broke, and walks to the code", () => {
  const puzzle = dealt({ mode: 'puzzle' }, 'x');
  const review = reviewOf({
    ...puzzle,
    board: withMove(puzzle.board, { kind: 'guess', code: [1, 2, 3, 4] }),
  });
  expect(review.said()).toMatch(
    /^1234 would not give row 1 its marks\. The code follows in \d+ steps/,
  );
  review.adjust('Step', -1);
  const { notes } = review.view().example.telling.lines.at(-1);
  const certain = notes.cells.map((cells) => cells.indexOf('certain') + 1);
  expect(certain).toEqual(puzzle.board.codemaker.secret);
});

const longGame = (rows) =>
  gameOf('1234', [...Array(rows - 1).fill('1111'), '1234'], {
    rules: { ...CLASSIC_RULES, tries: 20 },
  });
/** The words at the left of the picture, where rows have their numbers. */
const onTube = (page) =>
  paint(machineById('spectrum'), page.view(), after(LATER))
    .figures.filter(({ x }) => x < 24)
    .map(({ name }) => name);
const numbers = (page, pattern) =>
  onTube(page)
    .flatMap((line) => pattern.exec(line)?.[1] ?? [])
    .map(Number);

test.each([12, 20])('all %i rows of a game can be seen in its record and its review', (count) => {
  const context = testContext();
  const record = { ...recordOf('long', 1), game: longGame(count), elapsedMs: 61_000 };
  const page = visit(context, () => recordScreen(context, record));
  const numbered = () =>
    paint(machineById('spectrum'), page.view(), after(LATER))
      .figures.filter(({ kind, name }) => kind === 'words' && /^\d+$/.test(name))
      .map(({ name }) => Number(name));
  const allPages = () => {
    const found = [];
    while (!numbered().some((row) => found.includes(row))) {
      found.push(...numbered());
      page.choose('Rows');
    }
    return found;
  };
  const expected = range(count).map((index) => index + 1);
  expect(allPages()).toEqual(expected);
  page.choose('Review');
  context.solver.finish();
  for (const row of expected) {
    page.send({ kind: 'row', index: row - 1 });
    expect(numbers(page, /^(\d+)$/)).toContain(row);
  }
});

test('a game that can be retried covers its code and its winning row until asked', () => {
  const page = visit(testContext(), (context) => recordScreen(context, recordOf('game', 2)));
  const timesShown = () => page.words().split(codeText([1, 2, 3, 4])).length - 1;
  expect(timesShown()).toBe(0);
  expect(page.view().exhibit.rows.at(-1).code).toBeNull();
  page.choose('Show the code');
  expect(timesShown()).toBe(1);
  expect(page.view().exhibit.rows.at(-1).code).toEqual([1, 2, 3, 4]);
});

test('a rash guess that wins a retry is not scolded', () => {
  const message = {
    kind: 'graded',
    row: { index: 1, cost: 0.5, before: 625, verdict: { kind: 'won' } },
  };
  expect(messageWords(message)).toBe('Row 2: Cracked it. A 1 in 625 shot.');
});

test('left and right step through the rows, whichever item is selected', () => {
  const review = reviewOf(gameOf('1123', ['4456', '4444', '1123']));
  review.send({ kind: 'move', direction: 'down' }, { kind: 'move', direction: 'left' });
  expect(review.view().example.review.selected).toBe(0);
});

test.each([
  [['1123', '3632'], /Luck saved 2\.\d\d[^]*Luck with the marks: very good/],
  [
    ['1123', '2445', '2536', '3246', '6332', '3632'],
    /Luck cost \d\.\d\d[^]*Luck with the marks: (very )?bad/,
  ],
])('after %j, luck has one meaning and no sign', (guesses, words) => {
  const review = reviewOf(gameOf('3632', guesses));
  review.choose('Skill and luck');
  expect(review.said()).toMatch(words);
  expect(review.said()).not.toMatch(/[-+]\d/);
});

test('a game that was given up has no skill, on its result or in its review', () => {
  const game = kindOf(gameOf('3632')).givenUp(gameOf('3632', ['1123']));
  expect([canBeRated(game), gradableBoards([{ cost: 1, board: game.board }])]).toEqual([false, []]);
  const review = reviewOf(game);
  review.choose('Skill and luck');
  expect(review.said()).toContain('It was not finished, so it has no skill.');
});

test('a guess that risked the game is shown the one that was sure', () => {
  const wasted = ['2343', '2512', '1153', '5112', '3133', '1254', '1155', '5524'];
  const review = reviewOf(gameOf('6643', [...wasted, '4443', '4444']));
  review.send({ kind: 'row', index: 8 });
  expect(review.view().title).toBe('Risky guess');
  review.choose('Show the piles');
  expect(review.said()).toBe('1444 was sure to win. This guess finds 3 of 4 in time.');
});
