// Hints, kept notes and second tries, in the whole wired game.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { codeToText } from '../../src-shared/engine/code';
import { Sitting } from '../testing/sitting';

let sitting;
beforeEach(async () => {
  vi.useFakeTimers();
  // This seed's code is 6126.
  sitting = await new Sitting().launch({ seed: 'hello' });
});
afterEach(() => vi.useRealTimers());

const struck = () => sitting.saved.notes.map(codeToText).join(' ');

test('a hint lights its rows, gives its reason, and goes into notes that outlast a restart', async () => {
  await sitting.guess('1122', '3344');
  await sitting.send('hint');
  expect(sitting.view).toMatchObject({
    citedRows: [1],
    hint: { name: 'No marks' },
    telling: { lines: [{ lights: { rows: [1], marks: [1], notes: [] } }], keepsBack: true },
  });
  await sitting.send('hint');
  expect(sitting.view.telling.lines[1].lights.notes).toEqual([{ symbol: 3 }, { symbol: 4 }]);
  await sitting.launch();
  expect([struck(), sitting.saved.game.assisted]).toEqual(['34 34 34 34', true]);
});

test('the Original layout makes way for a hint, and comes back when the player types', async () => {
  await sitting.send('layout', 'hint');
  expect(sitting.view.layout).toBe('large');
  await sitting.type('1');
  expect(sitting.view.layout).toBe('original');
});

test('Keep my notes catches up at once, follows each row, and stays on for the next game', async () => {
  await sitting.guess('3344');
  await sitting.send('aids');
  await sitting.choose('Keep my notes', 'Back');
  expect([struck(), sitting.saved.game.assisted]).toEqual(['34 34 34 34', true]);
  await sitting.guess('5555');
  expect(struck()).toBe('345 345 345 345');
  expect(sitting.disk.preferences.keepsNotes).toBe(true);
});

test('a result gains its skill and luck once they are worked out', async () => {
  await sitting.guess('1123', '6126');
  expect(sitting.view.result.facts.slice(-2)).toEqual([
    ['Skill', expect.stringMatching(/^\d+$/)],
    ['Luck', 'very good'],
  ]);
});

test('Try again from here is practice from before that row, and grades each new guess', async () => {
  await sitting.guess('3344', '3333', '6126');
  await sitting.choose('Review', 'Try again from here');
  expect(sitting.saved).toMatchObject({
    saveSlot: 'practice',
    game: { practice: true, board: { moves: { length: 1 } } },
  });
  await sitting.launch({});
  await sitting.guess('4444');
  expect(sitting.view.message).toBe('Row 2: Missed clue. It leaves 256 codes.');
  expect(sitting.recorded).toHaveLength(1);
});

test('while a hint shows, fire goes on with it, and erase or menu closes it, and the row is left alone', async () => {
  await sitting.guess('3344');
  await sitting.send('repeat', 'hint', 'fire');
  expect([struck(), sitting.view.rows.length]).toEqual(['34 34 34 34', 1]);
  for (const close of ['erase', 'menu']) {
    await sitting.send('hint', close);
    expect([sitting.screen, sitting.view.hint, sitting.draft]).toEqual(['board', null, '3344']);
  }
});

test('up and down read a hint back and on, and go no further than its ends', async () => {
  await sitting.guess('1122', '1662');
  const [up, down] = ['up', 'down'].map((direction) => ({ kind: 'move', direction }));
  await sitting.send('hint', down, down, up);
  expect([sitting.view.telling.index, sitting.draft]).toEqual([1, '....']);
  await sitting.send('hint');
  expect(sitting.view.telling.keepsBack).toBe(false);
  const atEnd = sitting.view.telling;
  await sitting.send(down, down);
  expect([sitting.view.telling.index, sitting.draft]).toEqual([atEnd.lines.length - 1, '....']);
});

test('down that is held stops at the end of a reason, and leaves the row alone', async () => {
  const held = Array(9).fill({ kind: 'move', direction: 'down', repeated: true });
  await sitting.send('hint', ...held);
  const { lines, index } = sitting.view.telling;
  expect([index, sitting.draft]).toEqual([lines.length - 1, '....']);
});

test('the suspects follow the row as it is built, count as help, and outlast a restart', async () => {
  await sitting.send('layout', 'aids');
  await sitting.choose('Suspects', 'Back');
  const captions = [sitting.view.suspects.caption];
  for (const typed of ['1', '12', '2']) {
    await sitting.type(typed);
    captions.push(sitting.view.suspects.caption);
  }
  await sitting.send('fire');
  captions.push(sitting.view.suspects.caption);
  expect(captions).toEqual([
    '1,296 suspects',
    '3 piles, largest 625',
    '10 piles, largest 372',
    '13 piles, largest 256',
    '114 suspects',
  ]);
  await sitting.launch({});
  expect(sitting.view).toMatchObject({ layout: 'large', suspects: { caption: '114 suspects' } });
  expect(sitting.saved.game.assisted).toBe(true);
  await sitting.send('aids');
  await sitting.choose('Suspects', 'Back');
  expect(sitting.view).toMatchObject({ layout: 'original', suspects: null });
});

test('a row that is taken back takes with it the notes that rested on it, and no others', async () => {
  await sitting.guess('3344', '5555');
  await sitting.send('notes');
  await sitting.type('1345');
  await sitting.send('aids');
  await sitting.choose('Take back');
  expect(struck()).toBe('134 134 134 134');
});

test('Keep my notes leaves a puzzle to the player', async () => {
  sitting.app.stores.preferences.change({ keepsNotes: true });
  await sitting.ask({ mode: 'puzzle' });
  expect(sitting.saved.game.mode).toBe('puzzle');
  expect([struck().trim(), sitting.saved.game.assisted]).toEqual(['', undefined]);
});
