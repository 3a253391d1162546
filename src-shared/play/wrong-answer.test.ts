// Wrong answers to levels, their reasons, and the stars.
import { expect, test } from 'vitest';
import { isAboutAsking, levelById, LEVELS, TAPES, techniquesUpTo } from '../course/levels';
import { isTapeOpen, levelAfter, milestoneOf } from '../course/standing';
import { statusOf } from '../engine/board';
import { starsOf, withGame } from '../games/level';
import { passLevel, playerOf, reasonFor } from '../testing/pupil';

test('a wrong strike is not made, and a code that keeps the cell open is named', () => {
  const player = playerOf('1-3');
  player.act({ kind: 'toggle-note', symbol: 2 });
  expect(player.saved.notes).toEqual([[], [], []]);
  expect(reasonFor(player)).toMatch(/^2 can still be in the code. The code could still be 112/);
});

test.each([
  ['1-7', '321', 'in the same pile. 231 and 312 would both give it'],
  ['3-5', '1111', 'You could not tell them apart.'],
  ['1-5', '231', 'Suppose the code is 231. Then row 1 would get exact mark. But it got no marks.'],
  ['3-2', '214', 'Then row 2 would get near marknear mark. But it got exact markexact mark.'],
  ['6-2', '445', '454 and 544 would both give it exact marknear marknear mark.'],
])('in level %s, %s is no row, and gets its reason', (level, guess, reason) => {
  const player = playerOf(level).enter(guess);
  expect(player.game).toMatchObject({ board: { moves: [] }, wrongAnswers: 1 });
  expect(reasonFor(player)).toContain(reason);
  expect(player.game.assisted).toBeUndefined();
});

test('a question that fails is shown its piles, with the one that holds two codes', () => {
  const player = playerOf('6-2').enter('445');
  const { piles, picked } = player.answerQuestions().active.hint.hint.sorting;
  expect(piles.filter(({ count }) => count > 1)).toContainEqual({ ...picked, count: 2 });
});

test.each(
  // A level that asks for a guess under a lock teaches no technique.
  LEVELS.filter(
    ({ task, tape, rules, lesson }) =>
      task !== 'learn' && !isAboutAsking(tape) && (lesson || rules.locks.length === 0),
  ).map((level) => [level.id, level]),
)("the first hint of %s is its lesson, one of its tape's", (id, { lesson, tape }) => {
  const player = playerOf(id);
  player.act({ kind: 'ask-hint' });
  expect(tape.techniques).toContain(lesson);
  expect(player.answerQuestions().active.hint.hint.id).toBe(lesson);
});

test('once a question has told the listed codes apart, the hint picks from the piles', () => {
  const player = playerOf('6-3').enter('1234');
  player.act({ kind: 'ask-hint' });
  expect(reasonFor(player)).toMatch(
    /^Row 4 put each listed code in a pile of its own. Its marks left only \d{4}.$/,
  );
});

test('a hint that only reads out the notes costs no star', () => {
  const player = playerOf('1-4');
  player.act({ kind: 'toggle-note', symbol: 1 });
  for (const [slot, symbol] of [2, 3, 2].entries()) player.act({ kind: 'step-note', symbol, slot });
  player.act({ kind: 'ask-hint' });
  expect(reasonFor(player)).toBe('Your notes leave only 323.');
  player.act({ kind: 'ask-hint' });
  player.act({ kind: 'submit' });
  expect(starsOf(player.game)).toBe(3);
});

test('the row is cleared for another try, and the same wrong answer twice running counts once', () => {
  const player = playerOf('1-5').enter('231');
  expect(player.saved.draft).toEqual({ slots: [0, 0, 0], cursor: 0 });
  expect(starsOf(passLevel(player.enter('231')).game)).toBe(2);
});

test('once par is out of reach, play goes back to the guess that lost it, and can still be won', () => {
  const player = playerOf('6-5').enter('235', '214');
  expect(reasonFor(player)).toMatch(
    /^Back in row 2, you tried 235\..* left a pile of \d+.* another guess in row 2/,
  );
  expect(player.board.moves).toEqual([]);
  expect(starsOf(passLevel(player).game)).toBe(2);
});

test('a win earns a star however many answers were wrong', () => {
  expect(starsOf(passLevel(playerOf('1-4').enter('111', '222', '333', '123')).game)).toBe(1);
});

test.each(LEVELS.map((level) => [level.id, level]))(
  'hints alone pass %s, for two stars, with no technique from a later tape',
  (id, { tape, task }) => {
    const player = playerOf(id);
    const names = new Set();
    for (let presses = 0; presses < 150 && statusOf(player.board) === 'playing'; presses++) {
      player.act({ kind: 'ask-hint' });
      const hint = player.answerQuestions().active.hint?.hint;
      if (hint?.kind === 'proof') names.add(hint.id);
      if (player.active.message?.kind === 'suggested') player.act({ kind: 'submit' });
    }
    const taught = techniquesUpTo(tape.number);
    expect(starsOf(player.game)).toBe(2);
    if (task !== 'learn') expect(taught).toEqual(expect.arrayContaining([...names]));
  },
);

test('a level gives no aid but hints, and leaving it records nothing', () => {
  const player = playerOf('6-5').enter('235');
  player.act({ kind: 'take-back' });
  expect(player.board).toMatchObject({ moves: [{}] });
  player.act({ kind: 'begin', game: playerOf('1-2').game });
  expect(player.eventsOf('ended')).toEqual([]);
});

test('six levels open the next tape, eight finish their own, and the best stars stand', () => {
  let standing = {};
  const seen = LEVELS.slice(0, 8).map(({ id }) => {
    const { game } = passLevel(playerOf(id));
    standing = withGame(standing, game);
    return [isTapeOpen(standing, TAPES[1]), milestoneOf(standing, game.id)];
  });
  expect(seen.slice(4)).toEqual([
    [false, null],
    [true, 'opened'],
    [true, null],
    [true, 'finished'],
  ]);

  const worse = { ...passLevel(playerOf('1-8').enter('1111')).game, id: 'again' };
  expect(withGame(standing, worse)).toEqual(standing);
  expect(milestoneOf(standing, worse.id)).toBeNull();
  expect(levelAfter(standing, levelById('1-8')).id).toBe('2-1');
  expect(levelAfter({ '1-1': { stars: 3 } }, levelById('1-8')).id).toBe('1-2');
});
