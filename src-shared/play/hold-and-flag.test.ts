import { describe, expect, test } from 'vitest';
import { guessCount } from '../engine/board';
import { gameOf, throughStorage } from '../testing/games';
import { under } from '../testing/locks';
import { Player } from '../testing/player';

const playing = (lock?) =>
  new Player({ ...gameOf('1652', [], { rules: lock && under(lock) }), mode: 'boards' });
const rowOf = (player) => player.saved.draft.slots.map((symbol) => symbol || '.').join('');

function holding(player, ...slots) {
  for (const slot of slots) player.act({ kind: 'hold', slot });
  return player;
}

describe('a held slot', () => {
  test('carries over from row to row, and typing passes over it', () => {
    const player = holding(playing().type('1122'), 0, 3);
    player.act({ kind: 'submit' });
    expect(rowOf(player)).toBe('1..2');
    expect(rowOf(player.type('34'))).toBe('1342');
    player.act({ kind: 'submit' });
    expect([rowOf(player), player.game.assisted]).toEqual(['1..2', undefined]);
    expect(throughStorage(player.saved).held).toEqual([0, 3]);
  });

  test('is the one just typed, unless one is named, and is let go in the same way', () => {
    const player = holding(playing().type('12'), undefined);
    expect(player.saved.held).toEqual([1]);
    expect(holding(player, undefined).saved.held).toEqual([]);
  });

  test('is kept when the last row is repeated', () => {
    const player = holding(playing().enter('3456').type('1'), 0);
    player.act({ kind: 'repeat-row' });
    expect(rowOf(player)).toBe('1456');
  });

  test('must have a symbol', () => {
    expect(holding(playing(), 2).active.message.reason).toEqual({ kind: 'nothing-to-hold' });
  });

  test('is erased last, and is then no longer held', () => {
    const player = holding(playing().type('123'), 2);
    const rows = [1, 2, 3].map(() => (player.act({ kind: 'erase' }), rowOf(player)));
    expect([rows, player.saved.held]).toEqual([['1.3.', '..3.', '....'], []]);
  });

  test('stays when a refused row is begun again', () => {
    const player = holding(playing('strict').enter('1122').type('3456'), 0);
    player.act({ kind: 'submit' });
    expect(rowOf(player.type('1'))).toBe('31..');
  });
});

describe('under Stiff', () => {
  test('each row starts as a copy, which typing overwrites from the left', () => {
    const player = playing('stiff').enter('1122');
    expect(rowOf(player)).toBe('1122');
    expect(rowOf(player.type('36'))).toBe('3622');
  });

  test('a refused row costs nothing, and typing starts from the copy again', () => {
    const player = playing('stiff').enter('1122', '1536');
    expect([guessCount(player.board), player.active.message.reason.kind]).toEqual([
      1,
      'too-many-changes',
    ]);
    expect(rowOf(player.type('3'))).toBe('3122');
  });

  test('erasing undoes the changes, latest first, and then does nothing', () => {
    const player = playing('stiff').enter('1122').type('36');
    const rows = [1, 2, 3].map(() => (player.act({ kind: 'erase' }), rowOf(player)));
    expect(rows).toEqual(['3122', '1122', '1122']);
  });

  test('one press too many does not play the copy', () => {
    const player = playing('stiff').enter('1122');
    expect(player.act({ kind: 'submit' }, 200)).toEqual([]);
    player.act({ kind: 'submit' });
    expect([guessCount(player.board), player.active.message.kind]).toEqual([1, 'repeats-row']);
  });
});

describe('the flag', () => {
  const flagAfter = (player, rowIndex?) => (
    player.act({ kind: 'flag', rowIndex }),
    player.saved.flagged
  );

  test('steps up from the last row and off the top, or goes to a row that is named', () => {
    const player = playing('fibber').enter('1122', '3456');
    expect([undefined, undefined, undefined, 0, 0, 5].map((row) => flagAfter(player, row))).toEqual(
      [1, 0, null, 0, null, null],
    );
    expect(player.game.assisted).toBeUndefined();
  });

  test('is saved, and goes with its row', () => {
    const player = playing('fibber').enter('1122', '3456');
    flagAfter(player);
    expect(throughStorage(player.saved)).toEqual(player.saved);
    player.act({ kind: 'take-back' });
    expect(player.saved.flagged).toBeNull();
  });

  test('is only for a lock that fibs', () => {
    expect(flagAfter(playing('late').enter('1122'))).toBeNull();
  });
});

test('under Fibber, a warning takes two rows against a guess', () => {
  const player = playing('fibber');
  player.act({ kind: 'set-warnings', warns: true });
  player.enter('1122', '3333');
  expect(guessCount(player.board)).toBe(2);
  expect(player.enter('3334').active.message).toEqual({ kind: 'held-back', rows: [0, 1] });
});
