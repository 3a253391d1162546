import { expect, test } from 'vitest';
import { PadSeats } from './pad-seats';

const POLL_MS = 16;

function sofa(connected, owners = [[], []]) {
  const state = { turn: 0, owners, connected, now: 0, lagMs: POLL_MS };
  const seats = new PadSeats({
    turn: () => state.turn,
    owners: () => state.owners,
    setOwners: (next) => (state.owners = next),
  });
  function poll(down, afterMs) {
    const pads = state.connected.map((index) => {
      const isActive = down.includes(index);
      return { index, isActive, hasButtonDown: isActive };
    });
    return seats.admittedOf(pads, (state.now += afterMs)).some(({ isActive }) => isActive);
  }
  /** Whether the press is obeyed. A mirror follows its pad by a poll. */
  function press(pad, mirror, polls = 5) {
    const both = [pad, mirror];
    const frames = [[pad], ...Array(polls).fill(both), [mirror], ...Array(10).fill([])];
    return frames
      .map((down, frame) => poll(down, frame === 1 ? state.lagMs : POLL_MS))
      .includes(true);
  }
  return Object.assign(state, { seats, press });
}

test.each([
  ['plain', [0, 1], [1], [0]],
  ['mirrored', [0, 1, 2, 3], [0, 1], [2, 3]],
  ['mirrored in the other order', [0, 1, 2, 3], [2, 0], [3, 1]],
])(
  'each of two %s pads works only in its own turn, and both work on a page',
  (_, pads, first, second) => {
    const game = sofa(pads);
    const obeyed = (turn) => {
      game.turn = turn;
      return [first, second].map((pad) => game.press(...pad));
    };
    game.press(...first);
    expect([obeyed(1), obeyed(0), obeyed(1), obeyed(null)]).toEqual([
      [false, true],
      [true, false],
      [false, true],
      [true, true],
    ]);
  },
);

test.each([[[0]], [[0, 1]], [[1, 0]]])(
  'the one pad %j serves both players, if its mirror is plugged in later too',
  (pad) => {
    const game = sofa(pad.toSorted());
    for (const each of [game, sofa(pad.toSorted(), [[pad[0]], []])]) {
      const obeyed = [0, 1, 1, 0].map((turn) => Object.assign(each, { turn }).press(...pad));
      each.turn = 1;
      expect([obeyed, each.seats.padInTurn]).toEqual([[true, true, true, true], 'any']);
    }
  },
);

test('with a pad to spare, holding a button shares one, until the other is taken up', () => {
  const game = sofa([0, 1], [[0], []]);
  game.turn = 1;
  expect([game.press(0), game.seats.padInTurn]).toEqual([false, 'spare']);
  expect([game.press(0, undefined, 100), game.press(0)]).toEqual([false, true]);
  expect([game.press(1), game.press(0), game.owners]).toEqual([true, false, [[0], [1]]]);
});

test('when a pad is unplugged the other serves both, and a new one takes its place', () => {
  const game = sofa([0], [[0], [1]]);
  game.seats.unplug(1);
  game.turn = 1;
  expect([game.press(0), game.seats.padInTurn]).toEqual([true, 'any']);
  game.connected = [0, 2];
  expect([game.press(2), game.press(0), game.owners]).toEqual([true, false, [[0], [2]]]);
  expect(game.seats.padInTurn).toBe('disputed');
});

test('a mirror takes no seat when the poll that brings it is late', () => {
  const game = sofa([0, 1, 2, 3]);
  game.lagMs = 80;
  game.press(0, 1);
  expect(game.owners).toEqual([[0, 1], []]);
});

test('pads that come back in the other order go to whoever presses in each turn', () => {
  const game = sofa([0, 1], [[0], [1]]);
  for (const index of [0, 1]) game.seats.unplug(index);
  expect([game.press(1), game.press(0)]).toEqual([true, false]);
  game.turn = 1;
  expect([game.press(1), game.press(0), game.owners]).toEqual([false, true, [[1], [0]]]);
});

test.each([0, 1, null])(
  'both players keep their pads when they press at once in turn %s',
  (turn) => {
    const game = sofa([0, 1], [[0], [1]]);
    game.turn = turn;
    game.press(0, 1);
    game.press(1, 0, 100);
    expect(game.owners).toEqual([[0], [1]]);
  },
);

test('when the first press of a duel is by both players, the next tells whose pad is whose', () => {
  const game = sofa([0, 1]);
  game.press(1, 0);
  expect([game.press(0), game.press(1)]).toEqual([true, false]);
  game.turn = 1;
  expect([game.press(0), game.press(1), game.owners]).toEqual([false, true, [[0], [1]]]);
});

test.each([
  ['plain', [0, 1], [0], [1]],
  ['mirrored', [0, 1, 2, 3], [0, 2], [1, 3]],
])('holding a button plays on with one of two %s pads that are owned', (_, pads, first, second) => {
  const game = sofa(pads, [first, second]);
  expect([game.press(...second), game.press(second[0], second[1], 100)]).toEqual([false, false]);
  const obeyed = [0, 1, 0].map((turn) => Object.assign(game, { turn }).press(...second));
  expect(obeyed).toEqual([true, true, true]);
  // Two players who had each other's pads put that right in the same way.
  game.turn = 1;
  expect([game.press(...first), game.owners]).toEqual([true, [second, first]]);
});

test('a third pad takes the turn by holding a button', () => {
  const game = sofa([0, 1, 2], [[0], [1]]);
  expect([game.press(2), game.owners]).toEqual([false, [[0], [1]]]);
  game.press(2, undefined, 100);
  expect([game.press(2), game.owners]).toEqual([true, [[2], [1]]]);
});

test('a pad that is turned away is told so, until the right one is pressed or it takes the turn', () => {
  const game = sofa([0, 1], [[0], [1]]);
  const after = (...press) => {
    game.press(...press);
    return game.seats.padInTurn;
  };
  expect([after(1), after(0), after(1), after(1, undefined, 70)]).toEqual([
    'disputed',
    'own',
    'disputed',
    'any',
  ]);
});
