import { describe, expect, test } from 'vitest';
import { rowsOf } from '../engine/board';
import { codeFromText } from '../engine/code';
import { CLASSIC_RULES } from '../engine/rules';
import { refusalWords } from '../testing/english';
import { dealt, gameOf } from '../testing/games';
import { Player } from '../testing/player';
import { updateActive } from './update-active';

const SUBMIT = { kind: 'submit' };
const kinds = (events) => events.map(({ kind }) => kind);

describe('the row', () => {
  test('is saved as it is typed, and ignores what is no symbol', () => {
    const player = new Player(gameOf('1234')).type('17');
    expect(player.saved.draft).toEqual({ slots: [1, 0, 0, 0], cursor: 1 });
    expect(kinds(player.events)).toEqual(['changed', 'row-edited']);
  });

  test('plays itself only when asked to, and only by the symbol that fills it', () => {
    const last = { kind: 'type', symbol: 2, submitsWhenFull: true };
    expect(kinds(new Player(gameOf('1234')).type('112').act(last))).toContain('row-scored');
    expect(kinds(new Player(gameOf('1234')).type('1122').act(last))).not.toContain('row-scored');
  });

  test('is kept when it is refused, and the reason goes with the next change', () => {
    const player = new Player(gameOf('1234')).enter('12');
    expect(player.active.message).toEqual({
      kind: 'refused',
      reason: { kind: 'row-not-full', pegs: 4 },
    });
    expect(refusalWords(player.active.message.reason)).toBe('Fill all 4 slots first.');
    expect(player.type('3').active).toMatchObject({
      message: null,
      saved: { draft: { slots: [1, 2, 3, 0] } },
    });
  });

  test('of a secret is emptied if it is refused, since it cannot be seen', () => {
    const rules = { ...CLASSIC_RULES, repeats: false };
    const player = new Player(dealt({ mode: 'set-code', rules })).enter('1123');
    expect([player.active.message.kind, player.saved.draft.slots]).toEqual([
      'refused',
      [0, 0, 0, 0],
    ]);
  });
});

test('an action leaves the old state as it was', () => {
  const { active } = new Player(gameOf('1234')).type('1234');
  const copy = structuredClone(active);
  expect(updateActive(active, SUBMIT, 9000)).toEqual(updateActive(copy, SUBMIT, 9000));
  expect(active).toEqual(copy);
  expect(active.saved.game.board.moves).toEqual([]);
});

describe('fire is ignored', () => {
  test('on the empty row just after a guess', () => {
    const player = new Player(gameOf('1234')).enter('1122');
    expect(player.act(SUBMIT, 699)).toEqual([]);
    expect(kinds(player.act(SUBMIT, 1))).toEqual(['told']);
  });

  test('just after a page closes, unless the row has been edited since', () => {
    const player = new Player(gameOf('1234')).type('1122');
    player.act({ kind: 'uncover' });
    expect(player.act(SUBMIT, 349)).toEqual([]);
    player.act({ kind: 'place-cursor', slot: 0 }, 0);
    expect(kinds(player.act(SUBMIT, 0))).toContain('row-scored');
  });
});

describe('help', () => {
  const suggestion = { guess: [1, 2, 3, 4], isExact: true, canWin: true };
  const HELP = [
    { kind: 'accept-help' },
    { kind: 'set-warnings', warns: true },
    { kind: 'suggest', suggestion },
    { kind: 'take-back' },
  ];

  test.each(HELP)('by $kind marks the game as assisted, and is refused in the daily', (action) => {
    const [classic, daily] = ['classic', 'daily'].map((mode) =>
      new Player(dealt({ mode })).enter('1122'),
    );
    const { saved } = daily;
    classic.act(action);
    daily.act(action);
    expect(classic.game.assisted).toBe(true);
    expect(daily.saved).toBe(saved);
    expect(refusalWords(daily.active.message.reason)).toBe('The daily is played without help.');
  });

  test('does not include notes, filling or repeating', () => {
    const player = new Player(gameOf('1234', ['1122']));
    player.act({ kind: 'toggle-note', symbol: 5, slot: 1 });
    player.act({ kind: 'repeat-row' });
    player.act({ kind: 'erase' });
    player.act({ kind: 'type', symbol: 6 });
    player.act({ kind: 'fill' });
    expect(player.saved).toMatchObject({
      notes: [[], [5], [], []],
      draft: { slots: [6, 1, 2, 2] },
    });
    expect(player.game.assisted).toBeUndefined();
  });

  test('returns a row that is taken back to the player', () => {
    const player = new Player(gameOf('1234', ['1111', '2233']));
    player.act({ kind: 'take-back' });
    expect(player.active.message).toEqual({ kind: 'taken-back', rowIndex: 1 });
    expect([player.board.moves.length, player.saved.draft.slots]).toEqual([1, [2, 2, 3, 3]]);
  });

  test('holds a ruled-out guess back once, and again if it is edited', () => {
    const player = new Player(gameOf('1234', ['5555']));
    player.act({ kind: 'set-warnings', warns: true });
    expect(player.enter('5111').active.message).toEqual({ kind: 'held-back', rows: [0] });
    expect(player.act(SUBMIT, 699)).toEqual([]);
    player.act({ kind: 'step-symbol', step: 1 });
    player.act(SUBMIT);
    expect(player.board.moves).toHaveLength(1);
    expect(kinds(player.act(SUBMIT, 700))).toContain('row-scored');
  });
});

describe('marking', () => {
  const propose = (player, digits) =>
    player.act({ kind: 'robot-guess', guess: codeFromText(digits) });

  test("waits for the machine's guess", () => {
    const player = new Player(dealt({ mode: 'machine-breaks' })).type('1');
    expect(player.act(SUBMIT)).toEqual([]);
  });

  test('reports a clash and changes nothing, until a row is corrected', () => {
    const player = new Player(dealt({ mode: 'machine-breaks' }));
    propose(player, '1111');
    player.enter('3');
    propose(player, '1112');
    const [clash] = player.type('11').act(SUBMIT);
    expect([clash.kind, clash.rows.length, player.board.moves.length]).toEqual(['clashed', 2, 1]);

    player.act({
      kind: 'correct-row',
      rows: clash.rows,
      rowIndex: 0,
      score: { exact: 2, near: 0 },
    });
    expect(rowsOf(player.board).map(({ exact }) => exact)).toEqual([2, 2]);
    expect(player.active.proposal).toBeNull();
  });
});

test('the clock runs from the first input to the last, except while it is stopped', () => {
  const player = new Player(gameOf('1234'));
  const run = (isRunning, afterMs) => player.act({ kind: 'run-clock', isRunning }, afterMs);
  run(true, 0);
  player.act({ kind: 'type', symbol: 1 }, 60_000);
  expect(run(false, 500)).toMatchObject([{ kind: 'changed', saved: { elapsedMs: 500 } }]);
  run(true, 60_000);
  player.enter('234');
  expect(run(false, 60_000)).toEqual([]);
  expect(player.saved.elapsedMs).toBe(4500);
});

test.each([
  ['a row that is erased again', [{ kind: 'type', symbol: 1 }, { kind: 'erase' }]],
  [
    'a note',
    [
      { kind: 'toggle-note', symbol: 1 },
      { kind: 'toggle-note', symbol: 2 },
    ],
  ],
])('the clock runs on from %s', (_, actions) => {
  const player = new Player(gameOf('1234'));
  player.act({ kind: 'run-clock', isRunning: true });
  for (const action of actions) player.act(action);
  expect(player.type('1').saved.elapsedMs).toBe(2000);
});

test('a timer that goes back never gives a game a negative time', () => {
  const player = new Player(gameOf('1234'));
  player.act({ kind: 'run-clock', isRunning: true });
  player.type('1').act({ kind: 'resign' }, -60_000);
  expect(player.saved.elapsedMs).toBe(0);
});

test("warnings let the coach's own guess through, though it cannot win", () => {
  const player = new Player(gameOf('1234', ['5566']));
  player.act({ kind: 'set-warnings', warns: true });
  player.act({
    kind: 'suggest',
    suggestion: { guess: [1, 1, 2, 5], isExact: true, canWin: false },
  });
  expect(kinds(player.act(SUBMIT))).toContain('row-scored');
});
