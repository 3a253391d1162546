import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Pad } from './pad';
import { PadAxes } from './pad-axes';
import { actionOfButton, bindButton, buttonName, makeOf, STANDARD } from './pad-buttons';
import { PadPresses } from './pad-presses';

const axes = (values) => Object.assign(Array(10).fill(0), values);

describe('axes', () => {
  const readAll = (frames, standard = false) => {
    const reader = new PadAxes();
    return frames.map((frame) => reader.read(axes(frame), standard).join('+'));
  };

  test('the stick has a dead zone, with hysteresis', () => {
    const pushes = [0.5, 0.6, 0.4, 0.6, 0.3, 0.5].map((value) => ({ 0: value }));
    expect(readAll(pushes, true)).toEqual(['', 'right', 'right', 'right', '', '']);
  });

  test('a diagonal gives its firmer half first', () => {
    expect(readAll([{ 0: 0.6, 1: -0.8 }], true)).toEqual(['up+right']);
  });

  test('an unmapped stick steers on axes 0 and 1, or 6 and 7', () => {
    expect(readAll([{}, { 0: -1 }, { 1: 1 }, { 6: 1 }, { 7: -1 }])).toEqual([
      '',
      'left',
      'down',
      'right',
      'up',
    ]);
  });

  test('a hat rests above 1 and runs clockwise from up', () => {
    const positions = [1.286, -1, -3 / 7, 1 / 7, 5 / 7, 1, 3.286].map((value) => ({ 9: value }));
    expect(readAll(positions)).toEqual(['', 'up', 'right', 'down', 'left', 'up+left', '']);
  });

  test('a trigger resting at -1 is no direction, even after a pull', () => {
    const pull = [-1, -0.6, 0.01, 0.7, 1, 0.2, -1].map((value) => ({
      2: value,
      6: value,
      9: value,
    }));
    expect(readAll(pull).join('')).toBe('');
  });

  const steer = (frames) => {
    const reader = new PadAxes();
    return frames.flatMap((frame) => reader.read(frame, false));
  };
  const held = (polls, frame) => Array(polls).fill(frame);
  const PEDALS_AT_REST = [0, 1, 1, 1];
  const PEDAL_SWEEP = [0.6, 0.2, 0, -0.2, -0.6, -1, -0.6, -0.2, 0, 0.2, 0.6].flatMap((value) =>
    held(4, PEDALS_AT_REST.with(1, value)),
  );

  test('a wheel and its pedals never steer', () => {
    const rest = held(10, PEDALS_AT_REST);
    const turn = held(4, PEDALS_AT_REST.with(0, -1));
    expect(steer([...rest, ...PEDAL_SWEEP, ...rest, ...PEDAL_SWEEP, ...turn])).toEqual([]);
  });

  test('a pedal that the browser showed as centred is found out by where it rests', () => {
    const untilFoundOut = [[0, 0, 0, 0], ...held(400, PEDALS_AT_REST)];
    expect(steer([...untilFoundOut, ...PEDAL_SWEEP, ...held(400, PEDALS_AT_REST)])).toEqual(
      steer(untilFoundOut.slice(0, 320)),
    );
  });

  test('a pedal that has rested at its end stays still when it is held half-way', () => {
    const rest = held(400, PEDALS_AT_REST);
    expect(steer([...rest, ...held(120, PEDALS_AT_REST.with(1, 0.1)), ...rest])).toEqual([]);
  });

  test('a switch that was held for too long works again as soon as it is let go', () => {
    expect(steer([[0, 0], ...held(500, [0, 1]), [0, 0], [-1, 0]]).at(-1)).toBe('left');
  });

  test('a stick that has sprung back from both ends can be held for as long as one likes', () => {
    const push = (value) => [[0, value], ...held(30, [0, 0])];
    const frames = [[0, 0], ...push(0.9), ...push(-0.9), ...held(1000, [0, 0.9])];
    expect(steer(frames)).toHaveLength(1002);
  });

  test.each([
    [4, 6],
    [5, 7],
    [3, 5],
    [6, 8],
    [4, 8],
    [6, 9],
  ])('a d-pad from axis %i of %i steers', (across, count) => {
    const rest = Array(count).fill(0);
    const taps = [
      rest.with(across + 1, -1),
      rest.with(across, 1),
      rest.with(across + 1, 1),
      rest.with(across, -1),
    ];
    expect(steer(taps.flatMap((tap) => [rest, tap]))).toEqual(['up', 'right', 'down', 'left']);
  });

  test('a d-pad beside a trigger is read rightly from its first press', () => {
    const rest = [0, 0, 0, 0, 0, 0, -1];
    expect(steer([rest, rest.with(5, -1), rest, rest.with(4, 1)])).toEqual(['up', 'right']);
  });

  test('a d-pad in no usual place is read rightly once both its halves have moved', () => {
    const bothHalves = [{}, { 3: 1 }, {}, { 4: 1 }, {}].map(axes);
    const taps = [{ 3: -1 }, {}, { 4: -1 }].map(axes);
    expect(steer([...bothHalves, ...taps]).slice(-2)).toEqual(['left', 'up']);
  });

  test('a second stick is no d-pad', () => {
    expect(steer([0, 0.3, 0.8, 1, 0].map((value) => axes({ 3: value })))).toEqual([]);
  });

  test('a direction that woke the pad works from its next press', () => {
    expect(readAll([{ 6: -1 }, {}, { 6: -1 }])).toEqual(['', '', 'left']);
  });
});

describe('buttons', () => {
  test('go by number only on a standard pad; on any other, each one fires', () => {
    expect([0, 1, 3, 8, 9, 12].map((button) => actionOfButton(STANDARD, {}, button))).toEqual([
      'fire',
      'erase',
      'repeat',
      'switch',
      'menu',
      'up',
    ]);
    expect([0, 1, 9, 12].map((button) => actionOfButton('stick', {}, button))).toEqual(
      Array(4).fill('fire'),
    );
  });

  test.each([
    ['Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)', 'Cross Circle Options'],
    ['Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)', 'B A Plus'],
    ['Xbox 360 Controller (XInput STANDARD GAMEPAD)', 'A B Start'],
    ['Other (STANDARD GAMEPAD Vendor: 1234 Product: 054c)', 'A B Start'],
  ])('of "%s" are called %s', (id, names) => {
    const make = makeOf({ id, mapping: STANDARD });
    expect([0, 1, 9].map((button) => buttonName(make, button)).join(' ')).toBe(names);
  });

  test('are exchanged when rebound, so fire always has one', () => {
    expect(bindButton(STANDARD, {}, 'menu', 0)).toMatchObject({ menu: 0, fire: 9 });
  });

  test('held when a pad is first seen, or the focus returns, are no press', () => {
    const snapshot = (pressed) => ({ id: '', mapping: STANDARD, axes: [], buttons: [{ pressed }] });
    const pad = new Pad(snapshot(true));
    const read = (pressed) => pad.read(snapshot(pressed)).buttons;
    expect([true, true, false, true].map(read)).toEqual([[], [], [], [0]]);
    pad.forget();
    expect(read(true)).toEqual([]);
  });
});

describe('presses', () => {
  beforeEach(() => vi.useFakeTimers({ now: 0 }));
  afterEach(() => vi.useRealTimers());

  /** Each step is how long something is held, and by which pad. Gives intents with their times. */
  function play(steps, pollMs = 10) {
    const intents = [];
    const presses = new PadPresses((intent) =>
      intents.push(`${intent.direction ?? intent.kind}@${Date.now()}`),
    );
    for (const [ms, held] of steps) {
      for (let time = 0; time < ms; time += pollMs) {
        presses.update(new Map(Object.entries(held)), Date.now());
        vi.advanceTimersByTime(pollMs);
      }
    }
    return intents;
  }

  test.each([5, 10, 40])(
    'a held direction repeats after a pause, by the clock (%i ms polls)',
    (poll) => {
      expect(
        play(
          [
            [600, { up: 0 }],
            [400, {}],
          ],
          poll,
        ),
      ).toEqual(['up@0', 'up@350', 'up@450', 'up@550']);
    },
  );

  test('fire acts on release; held, it opens the menu once and never fires', () => {
    expect(
      play([
        [100, { fire: 0 }],
        [50, {}],
      ]),
    ).toEqual(['fire@100']);
    expect(
      play([
        [2000, { fire: 0 }],
        [50, {}],
      ]),
    ).toEqual(['menu@750']);
  });

  test('a diagonal does one thing, however it is let go', () => {
    const diagonal = [
      [50, { up: 0 }],
      [50, { up: 0, right: 0 }],
      [50, { right: 0 }],
      [500, {}],
    ];
    expect(play(diagonal)).toEqual(['up@0']);
  });

  test('a press mirrored by a second pad counts once, but a quick second press counts', () => {
    expect(
      play([
        [10, { erase: 0 }],
        [10, {}],
        [10, { erase: 1 }],
        [10, {}],
      ]),
    ).toHaveLength(1);
    expect(
      play([
        [20, { fire: 0 }],
        [20, { fire: 1 }],
        [10, {}],
      ]),
    ).toHaveLength(1);
    expect(
      play([
        [10, { erase: 0 }],
        [10, {}],
        [10, { erase: 0 }],
        [10, {}],
      ]),
    ).toHaveLength(2);
  });
});
