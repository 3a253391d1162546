import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { ProfileFolder } from '../../build/drive/profile-folder';
import { range } from '../../src-shared/numbers';
import { recordOf } from '../../src-shared/testing/games';
import { makeLine } from './history-lines';
import { canAppendUnread, endedLately } from './history-tail';

let folder;
beforeEach(() => (folder = new ProfileFolder()));
afterEach(() => folder.remove());

const historyOf = (games) =>
  range(games)
    .map((n) => `${makeLine(recordOf(`g${n}`, 3))}\r\n`)
    .join('');
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

describe.each([
  ['UTF-8', (text) => text, true],
  ['UTF-8 with a mark', (text) => `\uFEFF${text}`, true],
  ['UTF-16', utf16, false],
  ['big-endian UTF-16', (text) => utf16(text).swap16(), false],
  ['UTF-16 cut in mid-character', (text) => utf16(`${text}{`).subarray(0, -1), false],
])('a history in %s', (_, encode, takesAppends) => {
  const save = (games) => folder.write('games.jsonl', encode(historyOf(games))).file('games.jsonl');

  test.each([1, 2000])('of %i games shows its last one', async (games) => {
    expect(await endedLately(save(games), ['other', `g${games - 1}`])).toEqual([`g${games - 1}`]);
  });

  test('is appended to unread only if it is long, in UTF-8, and lacks the game', async () => {
    expect(await canAppendUnread(save(1), ['new'])).toBe(false);
    expect(await canAppendUnread(save(2000), ['g1999'])).toBe(false);
    expect(await canAppendUnread(save(2000), ['new'])).toBe(takesAppends);
  });
});

test('a game is found after the zeros that a power loss left', async () => {
  folder.write('games.jsonl', `\0\0\0${historyOf(1)}`);
  expect(await endedLately(folder.file('games.jsonl'), ['g0'])).toEqual(['g0']);
});

test('a game that a newer version recorded is found, and half a record is not', async () => {
  const [first, second] = historyOf(2).split('\n');
  folder.write(
    'games.jsonl',
    `${first.replace(/"version":\d+/, '"version":99')}\n${second.slice(0, 60)}`,
  );
  expect(await endedLately(folder.file('games.jsonl'), ['g0', 'g1'])).toEqual(['g0']);
});
