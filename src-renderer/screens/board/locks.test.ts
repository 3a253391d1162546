// Each lock on the board: what is painted, sounded and spoken.
import { describe, expect, test } from 'vitest';
import { evidenceOf, isPlaying } from '../../../src-shared/engine/board';
import { codeFromText } from '../../../src-shared/engine/code';
import { playGuess } from '../../../src-shared/engine/moves';
import { offeredRules, puzzleBoards } from '../../../src-shared/engine/offers';
import { NAMED_VARIANTS } from '../../../src-shared/engine/rules';
import { dealFixed, freePlayMode } from '../../../src-shared/games/modes';
import { LOCK_IDS } from '../../../src-shared/lock-ids';
import { MACHINE_IDS } from '../../../src-shared/machine-ids';
import { answer } from '../../../src-shared/solver/questions';
import { missOf } from '../../../src-shared/testing/contestant';
import { dealt } from '../../../src-shared/testing/games';
import { playedOn } from '../../../src-shared/testing/locks';
import { passLevel, playerOf } from '../../../src-shared/testing/pupil';
import { machineById } from '../../machines';
import { paint } from '../../machines/machine';
import { say } from '../../model/say';
import { legendText } from '../../model/text';
import { testContext } from '../../testing/context';
import { boardOf, DEVICES, hintViews, missedGame, suspectViews } from '../../testing/gallery';
import { speakInTurn } from '../../testing/in-turn';
import { pictureFaults } from '../../testing/picture-faults';
import { after, LATER } from '../../testing/views';
import { wordFaults } from '../../testing/word-faults';
import { gameInPlay } from '../context';
import { cueOf } from '../game-view/event-cues';
import { fibWords } from '../game-view/lock-view';
import { rowsScreen } from '../review/rows-screen';
import { speechOf } from './event-speech';

const KNOWN = { knownLocks: LOCK_IDS };

/** The worked case: the code is 1652, and under Fibber row 2 lies. */
function workedGame(lock, guesses = '') {
  const game = dealFixed('worked', {
    rules: offeredRules('classic', lock),
    secret: codeFromText('1652'),
    salt: 15,
  });
  return { ...game, board: playedOn(game.board, guesses.split(' ').map(codeFromText)) };
}

function gameAfter(rules, misses) {
  const game = dealt({ mode: freePlayMode(rules, false), rules });
  const guesses = missedGame({ ...rules, locks: [] }, misses).board.moves.map(({ code }) => code);
  return { ...game, board: playedOn(game.board, guesses) };
}

function playedOut(game) {
  let { board } = game;
  while (isPlaying(board)) {
    const again = playGuess(board, board.moves.at(-1).code);
    board = again.ok ? again.value : playGuess(board, missOf(board)).value;
  }
  return { ...game, board };
}

function* viewsUnder(lock, variant, machine, input) {
  const rules = offeredRules(variant, lock);
  const open = (game, preferences = KNOWN) => boardOf(game, machine, input, preferences);
  yield ['first time', open(gameAfter(rules, 0), {}).view()];
  yield ['first time, later', open(gameAfter(rules, 3), {}).view()];
  const board = open(gameAfter(rules, 3));
  board.type('12');
  board.send({ kind: 'hold' }, { kind: 'flag' });
  yield ['held and flagged', board.view()];
  board.send({ kind: 'button', button: 'hold' });
  yield ['holding', board.view()];
  if (variant !== 'super') yield* hintViews(open(gameAfter(rules, 4)));
  yield* suspectViews(open(gameAfter(rules, 2)), 2);
  yield ['over', open(playedOut(gameAfter(rules, 3))).view()];
  if (!puzzleBoards(lock).includes(variant)) return;
  for (const preferences of [{}, KNOWN])
    yield ['puzzle', open(dealt({ mode: 'puzzle', rules }), preferences).view()];
}

describe.each(MACHINE_IDS)('on the %s', (id) => {
  const machine = machineById(id);
  const faultsOf = (view) => {
    const sheet = paint(machine, view, after(LATER));
    return [...pictureFaults(id, sheet), ...wordFaults(view, sheet)];
  };

  test.each(LOCK_IDS)(
    '%s is shown whole on each of its boards, with any device, in each language by turns',
    (lock) => {
      const faults = NAMED_VARIANTS.filter((variant) => offeredRules(variant, lock)).flatMap(
        (variant, firstTurn) =>
          Object.entries(DEVICES).flatMap(([device, input], turn) => {
            const language = speakInTurn(firstTurn + turn);
            return [...viewsUnder(lock, variant, id, input)].flatMap(([name, view]) =>
              faultsOf(view).map(
                (fault) => `${language}, ${variant}, ${device}, ${name}: ${fault}`,
              ),
            );
          }),
      );
      expect(faults).toEqual([]);
    },
    30_000,
  );

  test.each(LOCK_IDS)('each row of a review under %s is shown whole', (lock) => {
    const { board } = playedOut(workedGame(lock, '1122 3456 1536'));
    const context = testContext({ preferences: { machine: id } });
    const lessons = answer('lessons', evidenceOf(board));
    for (const row of lessons.rows) {
      const view = rowsScreen(context, board, lessons, row).view();
      expect(faultsOf(view)).toEqual([]);
      expect(view.example.fib?.exposed.rowIndex).toBe(lock === 'fibber' ? 1 : undefined);
    }
  });

  test('no two locks sound alike, and nor do higher and lower', () => {
    const notesOf = (locks, score) =>
      JSON.stringify(machine.notesFor({ kind: 'marks', score, pegs: 4, status: 'playing', locks }));
    const rows = LOCK_IDS.map((lock) => {
      const { context } = boardOf(workedGame(lock, '1122'), id);
      return JSON.stringify(
        machine.notesFor(cueOf(context, { kind: 'row-scored', game: gameInPlay(context) })),
      );
    });
    expect(new Set([notesOf([], { exact: 2, near: 0 }), ...rows]).size).toBe(LOCK_IDS.length + 1);
    expect(notesOf(['hilo'], { exact: 1, order: 'higher' })).not.toBe(
      notesOf(['hilo'], { exact: 1, order: 'lower' }),
    );
  });
});

test.each([
  ['exact', /\. 1 exact\.$/],
  ['hilo', /\. 1 exact, the code is lower\.$/],
  ['late', /\. Marks still to come\. Row 1 gets 2 exact, 0 near\.$/],
  ['fibber', /\. 2 exact, 1 near\.$/],
])('under %s, a screen reader hears just what the row shows', (lock, words) => {
  const { context } = boardOf(workedGame(lock, '1122 3456'), 'spectrum');
  expect(speechOf(context, { kind: 'row-scored', game: gameInPlay(context) })).toMatch(words);
});

test("a lock's rule takes the notes' place the first time, until they are opened", () => {
  const board = boardOf(workedGame('late'), 'spectrum');
  expect(board.view()).toMatchObject({ showsRules: true, goal: say.locks.late.rule });
  board.send({ kind: 'notes' }, { kind: 'notes' });
  expect([board.view().showsRules, board.context.preferences.current.knownLocks]).toEqual([
    false,
    ['late'],
  ]);
});

test.each([
  [1, 'You caught row 2!'],
  [0, 'Row 2 lied.'],
])('with the flag on row index %i, the ending says "%s", and not before', (index, words) => {
  const board = boardOf(workedGame('fibber', '1122 3456'), 'spectrum');
  board.send({ kind: 'row', index });
  expect(board.view().fib).toEqual({ flagged: index, exposed: null });
  board.type('1652');
  board.send({ kind: 'fire' });
  expect(board.view().fib.exposed).toEqual({ rowIndex: 1, truth: { exact: 1, near: 1 } });
  expect(board.view().result.records[0]).toBe(words);
});

test("a screen reader gets Exact only's key as a plain phrase", () => {
  const { legend } = boardOf(workedGame('exact'), 'spectrum').view();
  expect(legendText(legend[1])).toMatch(/ wrong slot, or not there$/);
});

test('a level in which no code is sought does not say that no row lied', () => {
  expect(fibWords(passLevel(playerOf('7-1')).board)).toBe('');
});

test('a lost game under Time lock shows the marks of its last row', () => {
  const { rows } = boardOf(playedOut(workedGame('late', '3456')), 'spectrum').view();
  expect(rows.at(-1)).toMatchObject({ exact: 1, near: 1 });
});

test('the Original layout gives way while a slot is held', () => {
  const board = boardOf(dealt({ mode: 'classic' }), 'atari', {}, { layout: 'original' });
  board.type('1');
  const layouts = [1, 2].map(() => {
    board.send({ kind: 'hold' });
    return board.view().layout;
  });
  expect(layouts).toEqual(['large', 'original']);
});

test('under Stiff, a click picks a slot, and only a second one changes it', () => {
  const board = boardOf(workedGame('stiff', '1122'), 'atari');
  const changes = [1, 2].map(() => {
    board.send({ kind: 'slot', slot: 2 });
    return board.view().entry.changed;
  });
  expect(changes).toEqual([[], [2]]);
});

test('four directions and one button hold a slot', () => {
  const board = boardOf(workedGame('exact'), 'atari');
  const move = (direction) => ({ kind: 'move', direction });
  board.type('1234');
  while (!board.view().buttons.find(({ button }) => button === 'hold').hasCursor)
    board.send(move('right'));
  board.send({ kind: 'fire' }, move('right'), { kind: 'fire' }, move('down'), { kind: 'fire' });
  expect(board.view().entry).toMatchObject({ held: [1], isHolding: false });
  expect(board.context.play.state.active.saved.draft.slots).toEqual([0, 2, 0, 0]);
});
