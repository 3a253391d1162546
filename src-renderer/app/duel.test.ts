// A duel, and a code that is set for another, in the whole wired game.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { codeToText } from '../../src-shared/engine/code';
import { missOf } from '../../src-shared/testing/contestant';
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

describe('a duel', () => {
  test('remembers the choices on its page, while an older duel goes on and after a restart', async () => {
    await sitting.launch({ mode: 'duel' });
    await sitting.guess('1234');
    await sitting.choose('Ready');
    await sitting.menu('Duel', 'Rounds', 'PL1');
    sitting.typeText('pl9');
    await sitting.send('fire');
    const { items } = sitting.view;
    expect(items[0].label).toBe('PL9');
    await sitting.choose('Back', 'Duel');
    expect(sitting.view.items.map(({ label }) => label)).toEqual(items.map(({ label }) => label));
    await sitting.launch();
    await sitting.menu('Duel', 'Start another', 'Give up');
    expect(sitting.saved.game.terms).toMatchObject({ initials: ['PL9', 'PL2'], rounds: 5 });
  });

  test('needs two sets of initials, keeps its terms, and counts a rematch', async () => {
    await sitting.launch();
    await sitting.menu('Duel', 'Rounds', 'Rounds', 'PL2');
    sitting.typeText('pl1');
    await sitting.send('fire');
    expect(sitting.view.note).toBe('The other player has those.');
    await sitting.send('menu');
    await sitting.choose('Start');
    for (const tally of ['0 by PL1, 0 by PL2, 1 drawn', '0 by PL1, 0 by PL2, 2 drawn']) {
      for (const onward of ['Next turn', 'Final score']) {
        await sitting.guess('1234');
        await sitting.choose('Ready');
        await sitting.crack();
        await sitting.choose(onward);
      }
      expect([sitting.view.title, sitting.words]).toEqual([
        'A draw, 1 all!',
        `Duels won: ${tally}`,
      ]);
      await sitting.choose('Rematch');
    }
    sitting.disk.savedGames = {};
    await sitting.launch({ mode: 'duel' });
    expect(sitting.saved.game.terms.rounds).toBe(1);
  });

  test('stays on the board when the key of another game is pressed in a secret', async () => {
    await sitting.launch({ mode: 'duel' });
    await sitting.send('daily', 'default-mode', 'course');
    await sitting.pause();
    expect([sitting.screen, sitting.saved.game.mode]).toEqual(['board', 'duel']);
  });

  test('keeps its pads for a new game, but not for a new duel or across a restart', async () => {
    const owners = () => sitting.app.inputLink.seating.owners();
    const seatBoth = () => sitting.app.inputLink.seating.setOwners([[2], [3]]);
    await sitting.launch();
    seatBoth();
    await sitting.ask({ mode: 'duel' });
    expect(owners()).toEqual([[], []]);
    seatBoth();
    await sitting.send({ kind: 'command', command: 'new-game' });
    await sitting.guess('1234');
    expect(owners()).toEqual([[2], [3]]);
    await sitting.launch({ mode: 'duel' });
    expect(owners()).toEqual([[], []]);
  });

  test('names its winner on the last board, and goes on from there to the ceremony', async () => {
    await sitting.launch();
    await sitting.menu('Duel', 'Rounds', 'Rounds', 'Codes', 'Start');
    await sitting.crack();
    await sitting.send('again');
    await sitting.choose('Ready');
    await sitting.insistOn(codeToText(missOf(sitting.board)));
    await sitting.crack();
    expect(sitting.view.result).toMatchObject({
      headline: 'Cracked!',
      records: ['PL1 wins the duel.'],
    });
    await sitting.send('again');
    expect(sitting.screen).toBe('ceremony');
  });

  test('tells the last breaker what there is to beat', async () => {
    await sitting.launch();
    await sitting.menu('Duel', 'Rounds', 'Rounds', 'Start');
    await sitting.guess('1234');
    await sitting.choose('Ready');
    await sitting.guess('1111', '2222', '1234');
    await sitting.choose('Next turn');
    expect(sitting.view.standing.at(-1)).toBe('PL1: 0  PL2: 3');
    await sitting.guess('1234');
    expect(sitting.view.prompt).toBe('Enter: choose');
    await sitting.choose('Ready');
    expect(sitting.view.standing.at(-1)).toBe('To beat: 3');
  });

  test('has a rival guess a row at a time, only while it is watched, and on after a restart', async () => {
    await sitting.launch();
    await sitting.menu('Duel', 'Against', 'Against', 'Start');
    await sitting.guess('6534');
    expect([sitting.view.data.seat, sitting.view.rows.length]).toEqual([2, 0]);
    expect(sitting.app.stores.feedback.announcement.text).toBe('Gears breaks a code.');
    await sitting.pause(1000);
    expect(sitting.view.rows).toHaveLength(1);
    await sitting.send('menu');
    await sitting.pause(10_000);
    await sitting.launch();
    expect(sitting.view.rows).toHaveLength(1);
    await sitting.pause(10_000);
    expect([sitting.view.status, sitting.view.rows.length <= 5]).toEqual(['won', true]);
  });
});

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

  test('can be dealt', async () => {
    const { draft } = await traceOf([{ kind: 'fill' }]);
    expect(draft).toMatch(/^[1-6]{4}$/);
  });
});
