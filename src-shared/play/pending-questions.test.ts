import { describe, expect, test } from 'vitest';
import { techniquesUpTo } from '../course/levels';
import { guessCount, rowsOf, statusOf } from '../engine/board';
import { codeFromText } from '../engine/code';
import { isOver } from '../games/kinds';
import { MODES } from '../mode-ids';
import { notIn } from '../reasoning/facts';
import { answer } from '../solver/questions';
import { duellists, playTurns, runner, signedRun } from '../testing/contestant';
import { boardOf, dealt, gameOf } from '../testing/games';
import { Player } from '../testing/player';
import { passLevel, playerOf } from '../testing/pupil';
import { pendingQuestions } from './pending-questions';
import { purposeOf } from './purpose';

const pendingFor = ({ state }, circumstances = {}) =>
  pendingQuestions(state, { keepsNotes: false, isBoardShowing: true, ...circumstances });
const topicsOf = (player, circumstances = {}) =>
  pendingFor(player, circumstances).map(({ topic }) => topic);
const actionFor = (pending) => pending.answered(answer(pending.topic, pending.question));

function after(player, ...actions) {
  for (const action of actions) player.act(action);
  return player;
}

const ASK_HINT = { kind: 'ask-hint' };
const begun = () => new Player(gameOf('1123')).enter('4456');

test.each(MODES.filter((mode) => mode !== 'machine-breaks'))(
  'a new game of %s asks nothing',
  (mode) => {
    expect(topicsOf(new Player(dealt({ mode })), { keepsNotes: true })).toEqual([]);
  },
);

test("a question carries its game's id, and not its secret", () => {
  const [{ gameId, question }] = pendingFor(after(begun(), ASK_HINT));
  expect(gameId).toBe('game-1');
  expect(JSON.stringify(question)).not.toContain('[1,1,2,3]');
});

describe('a hint', () => {
  test('is pending from the press to the answer, and not for its conclusion', () => {
    const player = begun();
    expect(topicsOf(player)).toEqual([]);
    expect(topicsOf(after(player, ASK_HINT))).toEqual(['hint']);
    expect([player.answerQuestions().active.hint.index, topicsOf(player)]).toEqual([0, []]);
    expect(topicsOf(after(player, ASK_HINT))).toEqual([]);
    expect(topicsOf(after(player, ASK_HINT))).toEqual(['hint']);
  });

  test('is dropped when the player types, and never asked where there is no help', () => {
    expect(topicsOf(after(begun(), ASK_HINT).type('1'))).toEqual([]);
    for (const mode of ['daily', 'run', 'duel', 'set-code'])
      expect(topicsOf(after(new Player(dealt({ mode })), ASK_HINT))).toEqual([]);
  });

  test("is asked with the player's notes, and in a level with its teaching", () => {
    const [plain] = pendingFor(
      after(begun(), { kind: 'toggle-note', symbol: 4, slot: 0 }, ASK_HINT),
    );
    const [taught] = pendingFor(after(playerOf('1-5'), ASK_HINT));
    expect(plain.question).toMatchObject({ noted: [notIn(4, 0)], teaching: undefined });
    expect(taught.question.teaching.techniques).toEqual(techniquesUpTo(1));
  });

  test('is ended by a failure, which is told', () => {
    const player = after(begun(), ASK_HINT);
    player.act(pendingFor(player)[0].failed());
    expect([player.active.message, topicsOf(player)]).toEqual([{ kind: 'coach-stuck' }, []]);
  });
});

describe('the reason for a wrong answer', () => {
  test.each([
    ['guess', () => playerOf('1-5').enter('231')],
    ['strike', () => after(playerOf('1-3'), { kind: 'toggle-note', symbol: 2 })],
  ])('is pending from a wrong %s to the answer', (kind, play) => {
    const player = play();
    expect(pendingFor(player)).toMatchObject([
      { topic: 'objection', question: { wrong: { kind } } },
    ]);
    expect([player.answerQuestions().active.hint.hint.kind, topicsOf(player)]).toEqual([
      'objection',
      [],
    ]);
  });

  test('is asked for again with the same answer', () => {
    expect(topicsOf(playerOf('1-5').enter('231').answerQuestions().enter('231'))).toEqual([
      'objection',
    ]);
  });

  test('is dropped when the right answer comes first', () => {
    expect(topicsOf(passLevel(playerOf('1-5').enter('231')))).toEqual([]);
  });

  test('says that the coach is stuck if it fails', () => {
    const player = playerOf('1-5').enter('231');
    player.act(pendingFor(player)[0].failed());
    expect(player.active.message).toEqual({ kind: 'coach-stuck' });
  });
});

describe('kept notes', () => {
  const KEEPS = { keepsNotes: true };

  test('are asked for after a guess, if the player keeps them', () => {
    expect([topicsOf(begun(), KEEPS), topicsOf(begun())]).toEqual([['oneRowFacts'], []]);
  });

  test.each([
    ['the daily', () => new Player(dealt({ mode: 'daily' })).enter('1122')],
    ['a run', () => runner().enter('111')],
    ['a duel', () => duellists({ isDealt: true }).enter('1122')],
    ['a level', () => playerOf('6-5').enter('235')],
    ['a game that is over', () => begun().enter('1123')],
  ])('are not asked for in %s', (_, play) => {
    const player = play();
    expect(guessCount(player.board)).toBeGreaterThan(0);
    expect(topicsOf(player, KEEPS)).not.toContain('oneRowFacts');
  });

  test('stay the same question once they are noted, until the next row', () => {
    const player = begun();
    const question = () => pendingFor(player, KEEPS)[0].question;
    const first = question();
    expect(player.answerQuestions(true).saved.notes).toEqual(Array(4).fill([4, 5, 6]));
    expect(question()).toEqual(first);
    player.enter('1111');
    expect(question()).not.toEqual(first);
  });
});

describe("a guess's grade", () => {
  const graded = (guesses, more = {}) =>
    after(new Player(gameOf('1234')), {
      kind: 'begin',
      game: gameOf('1123', guesses, { id: 'retry' }),
      graded: true,
      ...more,
    });

  test('is pending only just after a guess, in a graded game', () => {
    const player = graded(['4456']);
    expect([topicsOf(player), topicsOf(begun())]).toEqual([[], []]);
    expect(pendingFor(player.enter('1111'))).toMatchObject([
      { topic: 'lessons', question: { judgedFrom: 1 } },
    ]);
    expect(topicsOf(after(player, { kind: 'take-back' }))).toEqual([]);
  });

  test.each([
    ['1111', 'weak-question'],
    ['1123', 'won'],
  ])('is told for %s alone', (guess, kind) => {
    expect(graded(['4456']).enter(guess).answerQuestions().active.message).toMatchObject({
      kind: 'graded',
      row: { index: 1, guess: codeFromText(guess), verdict: { kind } },
    });
  });

  test('stays the same question once it is told, and so is told once', () => {
    const player = graded(['4456']).enter('1111');
    const [{ question }] = pendingFor(player);
    expect(pendingFor(player.answerQuestions().type('1'))).toMatchObject([{ question }]);
  });

  test('is not told over a hint that is awaited or showing', () => {
    const player = after(graded(['4456']).enter('1111'), ASK_HINT);
    const [hint, grade] = pendingFor(player);
    expect(actionFor(grade)).toBeNull();
    player.act(actionFor(hint));
    expect(pendingFor(player).map(actionFor)).toEqual([null]);
  });

  const mistakes = [{ board: boardOf('1123', ['4456', '4444', '1123']), rowIndex: 1 }];

  test.each([
    ['1122', true],
    ['4111', false],
  ])("in a mistake's place says whether %s heeds what was missed", (guess, isHeeded) => {
    const player = graded(['4456'], { mistakes }).enter(guess);
    expect(topicsOf(player)).toEqual(['lessons']);
    expect(player.answerQuestions().active.message).toMatchObject({
      kind: 'second-try',
      missed: notIn(4, 0),
      isHeeded,
    });
    expect(player.enter('2222').answerQuestions().active.message.kind).toBe('graded');
  });
});

describe("a robot's guess", () => {
  const marker = () => new Player(dealt({ mode: 'machine-breaks' }));
  const watcher = () => duellists({ rival: 'simple' }).enter('1234');
  const HIDDEN = { isBoardShowing: false };

  test('that the player marks is pending at once, until it is proposed, and again once it is marked', () => {
    const player = marker();
    expect(pendingFor(player, HIDDEN)).toMatchObject([
      { topic: 'robotGuess', paceMs: 0, question: { robot: { strength: 'perfect' } } },
    ]);
    expect([player.answerQuestions().active.proposal, topicsOf(player)]).toEqual([
      [1, 1, 2, 3],
      [],
    ]);
    expect(topicsOf(player.enter('1'))).toEqual(['robotGuess']);
    expect(topicsOf(player.answerQuestions().enter('1111'))).toEqual([]);
  });

  test('that the player watches is paced, and waits for the board to show', () => {
    expect(pendingFor(watcher())).toMatchObject([{ topic: 'robotGuess', paceMs: 1600 }]);
    expect(topicsOf(watcher(), HIDDEN)).toEqual([]);
  });

  test("is played row by row, and not before its code is set or in the player's turn", () => {
    expect(topicsOf(duellists({ rival: 'simple' }))).toEqual([]);
    const player = watcher();
    for (let rows = 1; topicsOf(player).length > 0; rows++)
      expect(rowsOf(player.answerQuestions().board)).toHaveLength(rows);
    expect(statusOf(player.board)).toBe('won');
    player.byKind({ kind: 'next-turn' });
    expect([purposeOf(player.board), topicsOf(player)]).toEqual(['guess', []]);
  });

  test('says that the machine is stuck if it fails', () => {
    const player = marker();
    player.act(pendingFor(player)[0].failed());
    expect(player.active.message).toEqual({ kind: 'machine-stuck' });
  });
});

describe('skill and luck', () => {
  test('are pending from the end of a game to the answer', () => {
    const player = begun().enter('1123');
    expect(topicsOf(player)).toEqual(['review']);
    expect([player.answerQuestions().active.review.rows.length, topicsOf(player)]).toEqual([2, []]);
  });

  test.each([
    ['a game given up before a guess', () => after(new Player(gameOf('1123')), { kind: 'resign' })],
    ['a level', () => passLevel(playerOf('1-5'))],
    ['a run', () => signedRun('a', 'hello', 1, 'ANN')],
    ['a duel', () => playTurns(duellists({ rounds: 1, isDealt: true }), 2, 3)],
  ])('are not asked for after %s', (_, play) => {
    const player = play();
    expect([isOver(player.game), topicsOf(player)]).toEqual([true, []]);
  });
});
