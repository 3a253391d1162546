import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Computer, historyOf, wonGame } from './testing/computer';

// A real history of this kind is 256 MB.
vi.mock('./limits', async (original) => ({ ...(await original()), MAX_HISTORY_BYTES: 20_000 }));

const lineBytes = historyOf(1, 'g0').length;
const MOST_GAMES = Math.floor(20_000 / lineBytes);

let computer;
beforeEach(async () => {
  computer = new Computer();
  computer.folder.write('games.jsonl', historyOf(MOST_GAMES));
  await computer.start();
});
afterEach(() => computer.remove());

test('a restore that would pass the limit is refused, and changes nothing', async () => {
  const path = await computer.backUp();
  await computer.reset();
  for (const id of ['a', 'b', 'c']) await computer.profile.saveGame(wonGame(id));
  computer.profile.changeSettings({ volume: 1 });
  expect((await computer.transfers.restore(path)).reason).toEqual({
    kind: 'job-failed',
    problem: 'history-full',
  });
  expect(await (await computer.restart()).ids()).toEqual(['a', 'b', 'c']);
  expect(computer.profile.settings.volume).toBe(1);
});

test('the backup of a full history, and of the games that it refused, can be restored', async () => {
  for (const id of 'abcde') await computer.profile.saveGame(wonGame(id));
  expect(computer.profile.state.problem).toBe('history-full');
  const { value: path } = await computer.reset();
  expect([await computer.ids(), computer.profile.state.problem]).toEqual([[], null]);
  expect(await computer.transfers.restore(path)).toEqual({ ok: true, value: MOST_GAMES + 5 });
  expect(await (await computer.restart()).ids()).toHaveLength(MOST_GAMES + 5);
});

test.each([
  ['past its limit', historyOf(MOST_GAMES + 9), 'history-too-large'],
  ['from a newer version', '{"version":99}\n', 'history-too-new'],
])('a job on a history %s names that', async (_, text, kind) => {
  const path = await computer.backUp();
  const { transfers, folder } = await computer.restart((each) => each.write('games.jsonl', text));
  for (const job of ['backUp', 'exportHistory', 'resetRecords'])
    expect((await transfers[job](folder.file('out'))).reason).toEqual({ kind });
  expect((await transfers.restore(path)).reason).toEqual({ kind });
});
