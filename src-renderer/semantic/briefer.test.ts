import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Sitting } from '../testing/sitting';
import { Briefer } from './briefer';
import { spoken } from './spoken';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function listenTo(launch) {
  const sitting = await new Sitting().launch(launch);
  const briefer = new Briefer();
  const { symbolNames } = sitting.app.stores.preferences.machine;
  return {
    sitting,
    news: () => spoken(briefer.newsOf(sitting.view, sitting.saved.game.id), symbolNames),
  };
}

test('a board is introduced once, and not again after a guess or a page', async () => {
  const { sitting, news } = await listenTo({ seed: 'hello' });
  expect(news()).toMatch(/^Find the code.*Guess 1 of 10.*1-6: type/);
  await sitting.guess('1122');
  expect(news()).toBe('');
  await sitting.send('menu');
  expect(news()).toBe('');
  await sitting.send('menu');
  expect(news()).toBe('');
  await sitting.crack();
  expect(news()).toBe('');
  await sitting.send('again');
  expect(news()).toMatch(/^Find the code/);
});

test("a level's given rows are read out, and then only what changes in its task", async () => {
  const { sitting, news } = await listenTo({ level: '1-2' });
  expect(news()).toContain('Row 1: 1 blue, 4 green, 1 blue. 0 exact, 0 near.');
  await sitting.type('1');
  expect(news()).toBe('Strike what the rows rule out: 3 cells to go.');
});

test("a new tip waits for its row's marks to land", async () => {
  const { sitting, news } = await listenTo({ level: '1-1', machine: 'atari' });
  await sitting.guess('222');
  news();
  await sitting.type('121');
  sitting.app.dispatch({ kind: 'fire' }, 'keyboard');
  expect(news()).toBe('');
  await sitting.pause();
  expect(news()).toContain('right symbol in the wrong slot');
});

test("a setting's new value is said, but not that of the next item", async () => {
  const { sitting, news } = await listenTo({});
  await sitting.menu('Settings', 'Volume');
  news();
  await sitting.send({ kind: 'move', direction: 'right' });
  expect(news()).toBe('Volume: 8');
  await sitting.send({ kind: 'move', direction: 'down' });
  expect(news()).toBe('');
});
