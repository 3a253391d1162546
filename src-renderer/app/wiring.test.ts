import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { codeFromText } from '../../src-shared/engine/code';
import { machineById } from '../machines';
import { wireForTest } from '../testing/services';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const HELLO = { launch: { seed: 'hello' } };
const type = ({ dispatch }, digits, device = 'keyboard') =>
  codeFromText(digits).forEach((symbol) => dispatch({ kind: 'symbol', symbol }, device));

test('the end of a game is saved once and insisted on, and then sounded, felt and spoken', async () => {
  const speaker = { setVolume() {}, stop() {}, play: vi.fn() };
  const game = await wireForTest({ startup: HELLO, speaker, rumble: vi.fn() });
  game.stores.input.notePad(2, 'standard', 'generic');
  type(game, '6126', 'pad');

  const { bridge, rumble } = game.services;
  const cue = { kind: 'marks', score: { exact: 4, near: 0 }, pegs: 4, status: 'won', triumph: 3 };
  expect(bridge.insist.mock.calls).toMatchObject([['saveGame', { moves: ['6126'] }]]);
  expect(speaker.play).toHaveBeenLastCalledWith(machineById('spectrum').notesFor(cue));
  expect(bridge.insist.mock.invocationCallOrder[0]).toBeLessThan(
    rumble.mock.invocationCallOrder.at(-1),
  );
  expect(rumble.mock.lastCall).toMatchObject([2, cue, machineById('spectrum').marksLand]);
  await vi.advanceTimersByTimeAsync(500);
  expect(game.stores.feedback.announcement.text).toMatch(/^Row 1: .* You cracked it!$/);
});

test('the clock runs only while the board shows in a focused window', async () => {
  const game = await wireForTest({ startup: HELLO });
  const { isFocused } = game.services;
  const notice = { kind: 'newer', file: 'settings.json' };
  const interruptions = [
    [() => game.dispatch({ kind: 'menu' }), () => game.dispatch({ kind: 'menu' })],
    [() => (isFocused.value = false), () => (isFocused.value = true)],
    [() => game.emit('storage', { notices: [notice] }), () => game.dispatch({ kind: 'erase' })],
    [() => game.dispatch({ kind: 'reboot' }), () => game.dispatch({ kind: 'other' })],
  ];
  type(game, '6');
  for (const [begin, end] of interruptions) {
    await vi.advanceTimersByTimeAsync(100);
    begin();
    await vi.advanceTimersByTimeAsync(3000);
    end();
  }
  type(game, '126');
  expect(game.services.bridge.insist.mock.lastCall[1].elapsedMs).toBe(400);
});

test("the machine's guess is dropped if the player has left for another game", async () => {
  const game = await wireForTest({ startup: { launch: { mode: 'machine-breaks' } } });
  await vi.advanceTimersByTimeAsync(50);
  game.dispatch({ kind: 'default-mode' });
  await vi.advanceTimersByTimeAsync(1000);
  expect(game.stores.play.state.active.proposal).toBeNull();

  game.emit('launch', { mode: 'machine-breaks' });
  await vi.advanceTimersByTimeAsync(1000);
  expect(game.view.value.entry.proposal).toEqual([1, 1, 2, 3]);
  expect(game.stores.preferences.current.saveSlot).toBe('machine-breaks');
});

test("the card names a page's keys while one lies over the board", async () => {
  const game = await wireForTest({ startup: HELLO });
  const onBoard = game.card.value;
  type(game, '12');
  expect(game.card.value).toBe(onBoard);
  game.dispatch({ kind: 'menu' }, 'keyboard');
  expect(game.card.value.controls).toContainEqual(['Esc', 'Back']);
  expect(game.card.value.controls).not.toContainEqual(['N', 'Notes']);
  game.dispatch({ kind: 'menu' }, 'keyboard');
  expect(game.card.value).toEqual(onBoard);
});

test.each([
  ['boot', (game) => game.dispatch({ kind: 'reboot' }, 'keyboard'), ['Skip loading']],
  ['off', (game) => game.dispatch({ kind: 'power' }, 'keyboard'), ['Switch on']],
  [
    'a notice',
    (game) => game.emit('storage', { notices: [{ kind: 'newer', file: 'settings.json' }] }),
    ['Choose', 'Back', 'Other machine'],
  ],
  [
    'Settings',
    (game) => game.dispatch({ kind: 'command', command: 'settings' }, 'keyboard'),
    ['Select', 'Change', 'Choose', 'Back', 'Other machine'],
  ],
])("under %s the card has none of the board's keys or marks", async (_, show, effects) => {
  const game = await wireForTest({ startup: HELLO });
  show(game);
  expect(game.card.value.controls.map(([, effect]) => effect)).toEqual(effects);
  expect(game.card.value.marks).toEqual([]);
});

test('in the notes, the card says what the keys do there', async () => {
  const game = await wireForTest({ startup: HELLO });
  game.dispatch({ kind: 'notes' }, 'keyboard');
  expect(game.card.value.controls.slice(0, 4)).toEqual([
    ['Arrows', 'Select a cell'],
    ['1-6', 'Strike a symbol'],
    ['Enter', 'Change a note'],
    ['N', 'Back to the row'],
  ]);
});
