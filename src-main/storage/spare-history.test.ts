import * as fs from 'node:fs';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { savedGameOf } from '../../src-shared/play/saved-game';
import { gameOf } from '../../src-shared/testing/games';
import { Computer, historyOf, wonGame } from './testing/computer';

let computer;
beforeEach(async () => {
  computer = new Computer();
  computer.folder
    .write('games.jsonl', historyOf(500))
    .write('games.last-good.jsonl', historyOf(500));
});
afterEach(() => computer.remove());

const setAsideTexts = ({ folder }) =>
  folder
    .list()
    .filter((name) => name.includes('damaged') && !fs.statSync(folder.file(name)).isDirectory())
    .map((name) => folder.read(name));

test('a history that cannot be read comes back from its copy, which stays', async () => {
  // A folder in the file's place stops even root.
  fs.rmSync(computer.folder.file('games.jsonl'));
  fs.mkdirSync(computer.folder.file('games.jsonl'));
  expect(await (await computer.start()).ids()).toHaveLength(500);
  expect(computer.profile.state).toMatchObject({
    notices: [{ kind: 'damaged', games: 500 }],
    problem: null,
  });
  for (const name of ['games.jsonl', 'games.last-good.jsonl'])
    expect(computer.folder.read(name)).toBe(historyOf(500));
});

test.each([5, 400])(
  'a history cut at the end of line %i is made whole, and the player is told',
  async (lines) => {
    computer.folder.write('games.jsonl', historyOf(lines));
    await (await computer.start()).profile.saveGame(wonGame('next'));
    expect(await computer.ids()).toHaveLength(501);
    expect(computer.profile.state.notices).toEqual([
      { kind: 'recovered', file: 'games.jsonl', games: 500 - lines },
    ]);
    expect(computer.folder.read('games.last-good.jsonl')).toBe(computer.folder.read('games.jsonl'));
    expect(await (await computer.restart()).ids()).toHaveLength(501);
    expect(computer.profile.state.notices).toEqual([]);
  },
);

test('a history of the same size as its copy, but with other games, gains those of the copy', async () => {
  computer.folder.write('games.jsonl', historyOf(500, 'h'));
  expect(await (await computer.start()).ids()).toHaveLength(1000);
});

test('a deleted history starts afresh, and its copy becomes a backup', async () => {
  fs.rmSync(computer.folder.file('games.jsonl'));
  await (await computer.start()).profile.saveGame(wonGame('next'));
  expect(await computer.ids()).toEqual(['next']);
  const [{ kind, keptAt }] = computer.profile.state.notices;
  expect([kind, await computer.transfers.restore(keptAt)]).toEqual([
    'deleted',
    { ok: true, value: 500 },
  ]);
});

test('a history that is cut while the game is open is made whole at the next save', async () => {
  await (await computer.start()).ids();
  computer.folder.write('games.jsonl', historyOf(5));
  await computer.profile.saveGame(wonGame('next'));
  expect(computer.folder.read('games.jsonl').trim().split('\n')).toHaveLength(501);
});

test('a copy with a game that this version cannot read is set aside, not written over', async () => {
  const newer = `${historyOf(500)}{"version":99}\n`;
  computer.folder.write('games.last-good.jsonl', newer);
  await (await computer.start()).ids();
  expect(setAsideTexts(computer)).toEqual([newer]);
  expect(computer.folder.read('games.last-good.jsonl')).toBe(historyOf(500));
});

test('a game saved before a long history has been read reaches the copy too', async () => {
  await (await computer.start()).profile.saveGame(wonGame('early'));
  await computer.restart((folder) => folder.write('games.jsonl', ''));
  expect(await computer.ids()).toContain('early');
});

test('the copy of a deleted unfinished.json is set aside if it holds a game under way', async () => {
  await (
    await computer.start()
  ).profile.saveGame(savedGameOf(gameOf('1234', ['1111'], { id: 'begun' })));
  await computer.restart((folder) => fs.rmSync(folder.file('unfinished.json')));
  await computer.profile.saveGame(savedGameOf(gameOf('1234')));
  await computer.stop();
  expect(setAsideTexts(computer)).toEqual([expect.stringContaining('"begun"')]);
});
