// A code that is set for another, in the whole wired game.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { secretOf } from '../../src-shared/engine/board';
import { paint } from '../machines/machine';
import { Sitting } from '../testing/sitting';
import { after } from '../testing/views';

let sitting;
beforeEach(() => {
  vi.useFakeTimers();
  sitting = new Sitting();
});
afterEach(() => vi.useRealTimers());

const move = (direction, repeated) => ({ kind: 'move', direction, repeated });

describe.each(['set-code', 'duel'])('a secret in %s', (mode) => {
  /** All that could be seen or heard while it is entered. */
  async function traceOf(intents) {
    sitting = new Sitting();
    await sitting.launch({ mode, machine: 'atari' });
    const { services, stores, inputLink } = sitting.app;
    const trace = [];
    services.speaker.play = (notes) => trace.push(notes);
    for (const intent of intents) {
      inputLink.monitor.holdKey('Key', { id: String(intent.symbol), command: intent.direction });
      inputLink.monitor.holdOnPads([intent.direction]);
      await sitting.send(intent);
      const { entry, ...view } = sitting.view;
      const { strokes } = paint(stores.preferences.machine, sitting.view, after(0));
      const { heldKeys, heldCommands } = stores.input;
      const seen = JSON.stringify([
        view,
        entry.slots,
        entry.cursor,
        strokes.map(({ x, y, paint }) => [x, y, paint]),
        [...heldKeys, ...heldCommands],
        stores.feedback.announcement,
      ]);
      if (seen !== trace.at(-1)) trace.push(seen);
    }
    return { trace, draft: sitting.draft };
  }

  const ENTRIES = {
    keys: (symbol) => [{ kind: 'symbol', symbol }],
    stick: (symbol) => [...Array(symbol).fill(move('up')), move('up', true), move('right')],
    dial: (symbol) => ['aim', 'dial'].map((kind) => ({ kind, turn: (symbol - 1) / 6 })),
    mouse: (symbol, slot) => Array(symbol).fill({ kind: 'slot', slot }),
  };

  test.each(Object.keys(ENTRIES))('looks and sounds like any other, by %s', async (device) => {
    const one = await traceOf([1, 1, 6, 3].flatMap(ENTRIES[device]));
    const other = await traceOf([5, 2, 2, 4].flatMap(ENTRIES[device]));
    expect([one.draft, other.draft]).toEqual(['1163', '5224']);
    expect(one.trace).toEqual(other.trace);
  });

  test('is not finished on another board after a stray key', async () => {
    await sitting.launch({ mode });
    await sitting.type('1');
    await sitting.send('daily', 'default-mode', 'course');
    await sitting.type('23');
    expect([sitting.saved.game.mode, sitting.draft]).toEqual([mode, '123.']);
  });

  const shownCode = () => sitting.view.blocks[0].slots.map(({ symbol = '*' }) => symbol).join('');

  test('can be looked at with a stick and one button, in silence, and then set', async () => {
    await sitting.launch({ mode });
    await sitting.type('6126');
    const { announcement } = sitting.app.stores.feedback;
    await sitting.send(...Array(4).fill(move('right')), 'fire');
    expect([sitting.screen, shownCode(), sitting.app.stores.input.isVeiled]).toEqual([
      'check-code',
      '****',
      true,
    ]);
    await sitting.send(move('left'), 'fire');
    expect([shownCode(), sitting.app.stores.feedback.announcement]).toEqual(['6126', announcement]);
    await sitting.send('menu', 'hint');
    expect(shownCode()).toBe('****');
    await sitting.send('fire');
    expect([secretOf(sitting.board), sitting.screen]).toEqual([
      [6, 1, 2, 6],
      mode === 'duel' ? 'hand-over' : 'board',
    ]);
  });

  test.each([['power', 'power'], ['reboot'], ['switch']])(
    'is covered again after %s, and a stray fire does not show it',
    async (...kinds) => {
      await sitting.launch({ mode });
      await sitting.type('61');
      await sitting.send('hint', move('left'), 'fire');
      expect(shownCode()).toBe('61**');
      await sitting.send(...kinds);
      await sitting.pause(20_000);
      expect(shownCode()).toBe('****');
      await sitting.send('fire');
      expect(shownCode()).toBe('****');
    },
  );

  test('is not shown by a stray key and fire, even when it is unfinished', async () => {
    await sitting.launch({ mode });
    await sitting.type('61');
    await sitting.send('hint', 'hint', 'fire', 'fire');
    expect([shownCode(), sitting.draft]).toEqual(['****', '61..']);
  });

  test('can be dealt', async () => {
    const { draft } = await traceOf([{ kind: 'fill' }]);
    expect(draft).toMatch(/^[1-6]{4}$/);
  });
});
