import * as fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { ProfileFolder } from '../../build/drive/profile-folder';
import { withMove } from '../../src-shared/engine/board';
import { DEFAULT_TERMS } from '../../src-shared/games/duel';
import { savedGameOf } from '../../src-shared/play/saved-game';
import { encodeGame } from '../../src-shared/profile/game-codec';
import { DEFAULT_SETTINGS } from '../../src-shared/profile/settings';
import { statisticsOf } from '../../src-shared/profile/statistics';
import { missOf } from '../../src-shared/testing/contestant';
import { dealt, gameOf } from '../../src-shared/testing/games';
import { problemOf } from './files';
import { makeLine, recordsOf } from './history-lines';
import { MAX_DOCUMENT_BYTES, MAX_HISTORY_BYTES } from './limits';
import { Profile } from './profile';
import { courseStanding } from './records';
import { FIXTURES, wonGame } from './testing/computer';

const FILES = ['settings.json', 'unfinished.json', 'games.jsonl'];
const fixture = (name, version = 1) => fs.readFileSync(join(FIXTURES, `v${version}`, name), 'utf8');

let folder;
beforeEach(() => (folder = new ProfileFolder()));
afterEach(() => folder.remove());

function install(change = (text) => text, names = FILES) {
  for (const name of FILES)
    folder.write(name, names.includes(name) ? change(fixture(name)) : fixture(name));
}

/** Launches, lets `play` act, quits, and tells what the player had. */
async function launch(play = () => {}) {
  const profile = await Profile.open(folder.file(''));
  await play(profile);
  const statistics = statisticsOf(await profile.finishedGames(), {}, 0);
  await profile.close();
  return {
    settings: profile.settings,
    savedGames: profile.savedGames,
    statistics,
    ...profile.state,
  };
}

async function cleanLaunch() {
  install();
  return launch();
}

test('files of version 1 open whole', async () => {
  const { settings, savedGames, statistics, notices } = await cleanLaunch();
  expect({ version: 1, ...settings }).toMatchObject(JSON.parse(fixture('settings.json')));
  expect(savedGames.classic).toMatchObject({
    game: {
      board: {
        codemaker: { secret: [6, 1, 2, 6] },
        moves: [{ code: [1, 1, 2, 2] }, { code: [3, 3, 4, 4] }],
      },
    },
    draft: { slots: [5, 6, 0, 0], cursor: 2 },
  });
  expect(statistics).toMatchObject({ played: 3, won: 2, distribution: [0, 1, 1] });
  expect(notices).toEqual([]);
});

/** Before locks, a setup said `strict`, and Devious was only a mode. */
function withLocks(setups) {
  const entries = Object.entries(setups).map(
    ([
      mode,
      {
        rules: { strict, ...rules },
        ...setup
      },
    ]) => {
      const locks = [...(strict ? ['strict'] : []), ...(mode === 'devious' ? ['devious'] : [])];
      return [mode, { ...setup, rules: { locks, ...rules } }];
    },
  );
  return Object.fromEntries(entries);
}

test.each([
  [2, { gamepads: true, layout: 'large', knowsRules: false, keepsNotes: false }],
  [3, { layout: 'large', knowsRules: false, keepsNotes: false }],
  [4, { keepsNotes: false }],
  [5, {}],
  [6, {}],
  [7, {}],
  [8, {}],
  [9, {}],
])('settings of version %i open whole, and are written back whole', async (version, added) => {
  const stored = fixture('settings.json', version);
  folder.write('settings.json', stored);
  const { notices } = await launch((profile) => {
    for (const volume of [0, 3]) profile.changeSettings({ volume });
  });
  expect(notices).toEqual([]);
  expect(JSON.parse(folder.read('settings.json'))).toEqual({
    freePlay: 'boards',
    knownLocks: [],
    language: 'system',
    ...JSON.parse(stored),
    ...added,
    setups: withLocks(JSON.parse(stored).setups),
    // The system's numbers for two pads, which mean nothing after a restart.
    duelPads: undefined,
    version: 9,
    offersCourse: false,
  });
});

test.each([2, 3, 4])(
  'unfinished games of version %i open whole, and are written back the same',
  async (version) => {
    const stored = fixture('unfinished.json', version);
    folder.write('unfinished.json', stored);
    const { savedGames, notices } = await launch((profile) =>
      profile.saveGame(profile.savedGames.practice),
    );
    expect([Object.keys(savedGames).sort(), notices]).toEqual([
      ['classic', 'daily-spare', 'friend', 'practice'],
      [],
    ]);
    expect(JSON.parse(folder.read('unfinished.json'))).toEqual({
      ...JSON.parse(stored),
      version: 9,
    });
  },
);

test('a player from version 1 is no newcomer, and their history takes levels after its own lines', async () => {
  install();
  const levels = fixture('games.jsonl', 2);
  folder.write('games.jsonl', fixture('games.jsonl') + levels);
  const { settings, statistics, notices } = await launch(async (profile) => {
    expect(await courseStanding(profile.history)).toMatchObject({
      '1-2': { stars: 3 },
      '1-7': { stars: 1 },
    });
    const records = recordsOf(await profile.finishedGames()).slice(-2);
    expect(records.map((record) => `${makeLine(record)}\n`).join('')).toBe(
      levels.replaceAll('"version":2', '"version":6'),
    );
  });
  expect([settings.offersCourse, statistics.played, notices]).toEqual([false, 3, []]);
});

test('a level of version 5 opens with its wrong answers and notes, and is written back the same', async () => {
  const stored = fixture('unfinished.json', 5);
  folder.write('unfinished.json', stored);
  const { savedGames } = await launch((profile) => profile.saveGame(profile.savedGames.course));
  expect(savedGames.course.game).toMatchObject({ level: '1-2', wrongAnswers: 1 });
  expect(JSON.parse(folder.read('unfinished.json'))).toEqual({ ...JSON.parse(stored), version: 9 });
});

test('a practice game that version 1 kept in the Classic save slot is still there', async () => {
  install((text) => text.replace('"seed"', '"practice": true, "seed"'), ['unfinished.json']);
  expect(await launch()).toMatchObject({
    savedGames: { classic: { game: { practice: true } } },
    notices: [],
  });
});

describe('a file edited by hand reads like a clean one, and can be saved to', () => {
  const upperCase = (text) =>
    text.replace(/"\w+":|"(atari|worn|classic|resign)"/g, (word) => word.toUpperCase());
  test.each([
    ['byte-order mark', (text) => `\uFEFF${text}`],
    ['CRLF and blank lines', (text) => `\r\n${text.replaceAll('\n', ' \r\n\r\n')}`],
    ['no last newline', (text) => text.trimEnd()],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['UTF-16, big-endian', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['another letter case', upperCase],
    ['another time zone', (text) => text.replace('03T10:00:00.000Z', '02 23:00:00-11:00')],
  ])('%s', async (_, change) => {
    const clean = await cleanLaunch();
    install(change);
    expect(await launch()).toEqual(clean);
    await launch((profile) => profile.saveGame(wonGame('new')));
    expect(await launch()).toMatchObject({ statistics: { played: 4 }, notices: [] });
  });
});

test.each(['+11:00', '+1100', '+11', ' +11:00'])(
  'a game in the time zone "%s" takes its place in the history',
  async (zone) => {
    install((text) => text.replace('03T10:00:00.000Z', `01T20:00:00${zone}`));
    await launch(async (profile) => {
      const times = (await profile.finishedGames()).map(({ line }) => JSON.parse(line).finishedAt);
      expect(times).toEqual([
        `2026-12-01T20:00:00${zone}`,
        '2026-12-01T10:00:00.000Z',
        '2026-12-02T10:00:00.000Z',
      ]);
    });
  },
);

describe('a damaged file', () => {
  const DAMAGE = [
    ['empty', () => '', 'empty'],
    ['zero-filled', (text) => Buffer.alloc(text.length), 'zeros'],
    ['cut off', (text) => text.slice(0, -40), 'cut-off'],
    ['in UTF-16 with no byte-order mark', (text) => Buffer.from(text, 'utf16le'), 'zeros'],
    ['not ours', () => '[1, 2]\n', 'unexpected'],
    ['nested without end', () => '['.repeat(200_000), expect.stringMatching(/cut-off|unexpected/)],
  ];
  const cases = FILES.flatMap((name) => DAMAGE.map((damage) => [name, ...damage]));

  test.each(cases)('%s, %s, is set aside and told of once', async (name, _, change, kind) => {
    install(change, [name]);
    const flaw = expect.objectContaining({ kind });
    const { notices, problem } = await launch();
    const games = name === 'games.jsonl' ? expect.any(Number) : undefined;
    expect(notices).toEqual([
      { kind: 'damaged', file: name, keptAt: expect.any(String), games, flaw },
    ]);
    expect(fs.readFileSync(notices[0].keptAt).equals(Buffer.from(change(fixture(name))))).toBe(
      true,
    );
    expect(problem).toBeNull();
    expect((await launch()).notices).toEqual([]);
  });

  test('keeps its good fields', async () => {
    install(
      (text) => text.replace('"volume": 3', '"volume": "loud"').slice(0, -40),
      ['settings.json'],
    );
    expect((await launch()).settings).toMatchObject({
      preset: 'worn',
      fullscreen: true,
      volume: DEFAULT_SETTINGS.volume,
    });
  });

  test('keeps the moves before a cut', async () => {
    install((text) => text.slice(0, text.indexOf('344')), ['unfinished.json']);
    expect((await launch()).savedGames.classic.game.board.moves).toEqual([
      { kind: 'guess', code: [1, 1, 2, 2] },
    ]);
  });

  test.each(['daily', 'puzzle', 'course', 'run', 'duel'])(
    'keeps a game of %s that is cut among its moves',
    async (mode) => {
      const terms = { ...DEFAULT_TERMS, isDealt: true };
      const game = dealt({ mode, terms, level: '1-1' });
      const board = withMove(game.board, { kind: 'guess', code: missOf(game.board) });
      const stored = { version: 8, games: { [mode]: encodeGame({ ...game, board }) } };
      const text = JSON.stringify(stored);
      folder.write('unfinished.json', text.slice(0, text.indexOf('"moves":[') + 11));
      expect(Object.values((await launch()).savedGames)).toEqual([savedGameOf(game)]);
    },
  );

  test('keeps its good lines, even one joined to a torn one', async () => {
    const [first, second, third] = fixture('games.jsonl').split('\n');
    install(() => `${first}\n${first}\n${second.slice(0, 90)}\0\0\0${third}\n`, ['games.jsonl']);
    expect((await launch()).statistics).toMatchObject({ played: 2, won: 2 });
    expect(folder.read('games.jsonl')).toBe(`${first}\n${third}\n`);
  });

  test('is made good from the last good copy, wherever it was cut', async () => {
    const saved = savedGameOf(gameOf('1234', ['1111', '2222']));
    const before = await launch((profile) => {
      profile.changeSettings({ volume: 10, preset: 'off' });
      profile.saveGame(saved);
    });
    const texts = ['settings.json', 'unfinished.json'].map((name) => [name, folder.read(name)]);
    for (let length = 0; length < 560; length += 3) {
      for (const [name, text] of texts) folder.write(name, text.slice(0, length));
      const { settings, savedGames } = await launch();
      expect({ length, settings, savedGames }).toEqual({
        length,
        settings: before.settings,
        savedGames: before.savedGames,
      });
    }
  });

  test('is moved aside if it is past the size limit, or no file at all', async () => {
    folder.write('settings.json', ' '.repeat(MAX_DOCUMENT_BYTES + 1));
    fs.mkdirSync(folder.file('unfinished.json'));
    const { notices } = await launch();
    expect(notices.map(({ kind }) => kind).sort()).toEqual(['damaged', 'oversized']);
    expect(notices.every(({ keptAt }) => fs.existsSync(keptAt))).toBe(true);
  });
});

test.each(FILES)('a newer %s is never overwritten', async (name) => {
  install((text) => text.replace(/"version": ?1/, '"version":99'), [name]);
  const before = folder.read(name);
  const after = await launch((profile) => {
    profile.changeSettings({ volume: 9 });
    profile.saveGame(wonGame('new'));
  });
  expect(after).toMatchObject({ notices: [{ kind: 'newer', file: name }], problem: 'newer-file' });
  expect(folder.read(name)).toBe(before);
});

test('a history past its size limit is left alone, and refused', async () => {
  folder.write('games.jsonl', '');
  fs.truncateSync(folder.file('games.jsonl'), MAX_HISTORY_BYTES + 1);
  expect((await launch((profile) => profile.saveGame(wonGame('new')))).problem).toBe(
    'history-full',
  );
  expect(fs.statSync(folder.file('games.jsonl')).size).toBe(MAX_HISTORY_BYTES + 1);
});

test('a game that the history cannot take waits in the other file until it can', async () => {
  folder.write('games.jsonl', '{"version":99}\n');
  await launch((profile) => profile.saveGame(wonGame('waiting')));
  fs.rmSync(folder.file('games.jsonl'));
  await launch();
  expect(folder.read('games.jsonl').match(/"waiting"/g)).toHaveLength(1);
  expect(folder.read('unfinished.json')).not.toContain('waiting');
});

test('a game is saved without waiting for a long history to be read', async () => {
  const [line] = fixture('games.jsonl').split('\n');
  const lines = Array.from({ length: 500 }, (_, id) => line.replace('"a1"', `"${id}"`));
  folder.write('games.jsonl', ['torn', ...lines, ''].join('\n'));
  const after = await launch(async (profile) => {
    await profile.saveGame(wonGame('early'));
    // Reading it all would have mended the first line.
    expect(folder.read('games.jsonl')).toMatch(/^torn[^]*"early"/);
  });
  expect(after.statistics.played).toBe(501);
});

test('a zero-filled history comes back from its last good copy', async () => {
  install();
  for (const id of ['one', 'two']) {
    await launch(async (profile) => {
      await profile.finishedGames();
      await profile.saveGame(wonGame(id));
    });
  }
  folder.write('games.jsonl', Buffer.alloc(999));
  expect(await launch()).toMatchObject({
    statistics: { played: 5 },
    notices: [{ kind: 'damaged' }],
  });
});

describe('a finished game is recorded once', () => {
  test('if it is sent twice', async () => {
    await launch((profile) => [1, 2].forEach(() => profile.saveGame(wonGame('twice'))));
    await launch((profile) => profile.saveGame(wonGame('twice')));
    expect(folder.read('games.jsonl').match(/"twice"/g)).toHaveLength(1);
  });

  test('if a kill left it in both files', async () => {
    install((text) => text.replace('5d41402abc4b2a76', 'c3'), ['unfinished.json']);
    expect(await launch()).toMatchObject({ statistics: { played: 3 } });
    expect(JSON.parse(folder.read('unfinished.json')).games).toEqual({});
  });
});

test('a folder that takes no writes is reported, and caught up with by itself', async () => {
  // A file in the folder's place stops even root.
  const blocker = join(folder.path, 'data');
  fs.writeFileSync(blocker, '');
  await launch(async (profile) => {
    profile.changeSettings({ volume: 9 });
    for (const id of ['one', 'two']) profile.saveGame(wonGame(id));
    await vi.waitUntil(() => profile.state.problem, 20_000);
    expect(await profile.finishedGames()).toHaveLength(2);
    fs.rmSync(blocker);
    await vi.waitUntil(() => !profile.state.problem, 20_000);
    expect(folder.read('games.jsonl').trim().split('\n')).toHaveLength(2);
  });
  expect((await launch()).settings.volume).toBe(9);
});

test.each([
  ['ENOSPC', 'disk-full'],
  ['EROFS', 'read-only'],
  ['EACCES', 'read-only'],
  ['EIO', 'failed'],
])('the error %s is told as %s', (code, problem) => {
  expect(problemOf(Object.assign(new Error(), { code }))).toBe(problem);
});
