// Whole sittings, from one launch to the next.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { codeToText } from '../../src-shared/engine/code';
import { machineById } from '../machines';
import { paint } from '../machines/machine';
import { Sitting } from '../testing/sitting';
import { after, LATER } from '../testing/views';

let sitting;
beforeEach(() => {
  vi.useFakeTimers();
  sitting = new Sitting();
});
afterEach(() => vi.useRealTimers());

const HELLO = { seed: 'hello' };
const rows = () =>
  sitting.view.rows.map(({ guess, exact, near }) => `${codeToText(guess)} ${exact},${near}`);

test('a puzzle gives its rows and takes one guess', async () => {
  await sitting.launch({ ...HELLO, mode: 'puzzle' });
  expect(rows()).toEqual(['6533 1,0', '2166 2,2', '3164 1,1']);
  await sitting.guess('6125');
  expect(sitting.view).toMatchObject({ status: 'lost', secret: [6, 1, 2, 6] });
});

test('a switch carries the game and its half-typed row, and never submits', async () => {
  await sitting.launch(HELLO);
  await sitting.type('112234');
  await sitting.send('switch');
  expect([sitting.disk.preferences.machine, sitting.draft]).toEqual(['atari', '34..']);
  await sitting.type('56');
  await sitting.send('switch');
  expect([sitting.disk.preferences.machine, sitting.draft, rows()]).toEqual([
    'spectrum',
    '3456',
    ['1122 2,0'],
  ]);
});

test('a double press that closes Home does not play the row beneath', async () => {
  await sitting.launch({ ...HELLO, machine: 'atari' });
  await sitting.type('1122');
  await sitting.send('menu');
  await sitting.send({ kind: 'select', index: sitting.indexOf('Continue') });
  for (const kind of ['fire', 'fire']) sitting.app.dispatch({ kind }, 'keyboard');
  expect([sitting.screen, sitting.draft]).toEqual(['board', '1122']);
});

test('replacing a begun game asks first, and counts as giving up', async () => {
  await sitting.launch(HELLO);
  await sitting.guess('1122');
  await sitting.menu('Play', 'New game', 'Back');
  expect(rows()).toEqual(['1122 2,0']);

  await sitting.launch({ seed: 'other' });
  expect(sitting.screen).toBe('confirm');
  await sitting.choose('Give up');
  expect([rows(), sitting.recorded.map(({ moves }) => moves)]).toEqual([[], [['1122', 'resign']]]);
});

test('a past game is listed, reviewed and retried', async () => {
  await sitting.launch(HELLO);
  await sitting.guess('1122', '6126');
  await sitting.menu('Records', 'History', 'Classic', 'Review');
  expect(sitting.view.example.review.verdicts[0]).toMatchObject({
    kind: 'sound',
    codesLeft: 114,
  });
  await sitting.choose('Back', 'Retry');
  expect(rows()).toEqual([]);
  await sitting.guess('6126');
  expect(sitting.recorded[1]).toMatchObject({ secret: '6126', practice: true });
});

test('a wrong answer gets its reason and costs a star, across a restart too', async () => {
  await sitting.launch({ mode: 'course', level: '3-2' });
  await sitting.guess('124');
  expect([sitting.view.hint.name, rows()]).toEqual(['Not that', ['421 0,3', '143 2,0']]);
  expect(sitting.view.citedRows).not.toEqual([]);

  await sitting.launch();
  await sitting.guess('142');
  expect(sitting.view.result.stars).toBe('★★☆');
});

test("a friend's guesses at a set code are not the player's skill", async () => {
  await sitting.launch({ mode: 'set-code' });
  await sitting.guess('1211', '1211');
  await sitting.menu('Records', 'Skill');
  expect([sitting.recorded.length, sitting.words]).toEqual([
    1,
    expect.stringMatching(/^Finish a game/),
  ]);
});

test('no daily was missed before the first that was played', async () => {
  await sitting.launch({ mode: 'daily' });
  await sitting.guess('1333');
  sitting.today.value = 361;
  await sitting.launch();
  await sitting.menu('Records', 'Daily streak');
  const days = ['24', '25', '26'].map(
    (day) => sitting.view.items[sitting.indexOf(`${day} Dec`)].value,
  );
  expect(days).toEqual(['Unplayed', 'Won in 1', 'Missed']);
});

test('the machine comes back on at the board', async () => {
  await sitting.launch(HELLO);
  await sitting.menu('Settings', 'Power off');
  expect(sitting.app.card.value.controls).toEqual([['Any key', 'Switch on']]);
  await sitting.send('fire', 'fire');
  expect(sitting.screen).toBe('board');
});

test("a page that waits for a pad's button offers nothing to press it on", async () => {
  await sitting.launch(HELLO);
  await sitting.menu('Settings', 'Controls', 'Pad buttons');
  sitting.app.dispatch({ kind: 'choose', index: sitting.indexOf('Fire') }, 'pad');
  expect(sitting.view).toMatchObject({ name: 'bind', items: [], prompt: '' });
});

test('an untouched level gives way to another without a question', async () => {
  await sitting.launch({ level: '1-1' });
  await sitting.launch({ level: '3-2' });
  expect(sitting.view.data.level).toBe('3-2');
});

test('a click on a bar of a meter sets it to that bar', async () => {
  await sitting.launch(HELLO);
  await sitting.menu('Settings');
  const { hotspots } = paint(machineById('spectrum'), sitting.view, after(LATER));
  const bars = hotspots.filter(
    ({ intent }) => intent.kind === 'meter' && intent.index === sitting.indexOf('Glow'),
  );
  await sitting.send(bars[1].intent);
  expect(sitting.disk.preferences.glow).toBe(2);
});

test('How to play turns back as well as on', async () => {
  await sitting.launch(HELLO);
  await sitting.menu('How to play');
  const turn = (direction) => ({ kind: 'move', direction });
  await sitting.send(turn('right'), turn('right'), turn('left'));
  await sitting.pause();
  expect([sitting.view.items[0].value, sitting.view.example.rows.length]).toEqual(['2/5', 2]);
});

test('a set-up page remembers each choice as it is made, but not rules that no game can have', async () => {
  const valueOf = (id) => sitting.view.items.find((item) => item.id === id).value;
  const step = (label, step) =>
    sitting.send({ kind: 'adjust', index: sitting.indexOf(label), step });
  await sitting.launch();
  await sitting.menu('Play', 'Free play', 'Game', 'Game', 'Your own board', 'Repeats');
  await step('Slots', 1);
  await step('Symbols', -1);
  await step('Symbols', -1);
  expect([valueOf('slots'), valueOf('symbols')]).toEqual(['5', '4']);
  await sitting.launch();
  await sitting.menu('Play', 'Free play', 'Your own board');
  expect(['slots', 'symbols', 'repeats'].map(valueOf)).toEqual(['5', '5', 'Off']);
  expect(sitting.disk.preferences.setups.puzzle.grade).toBe('medium');
});
