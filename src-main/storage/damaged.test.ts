import * as fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { withMove } from '../../src-shared/engine/board';
import { DEFAULT_TERMS } from '../../src-shared/games/duel';
import { savedGameOf } from '../../src-shared/play/saved-game';
import { encodeGame } from '../../src-shared/profile/game-codec';
import { DEFAULT_SETTINGS } from '../../src-shared/profile/settings';
import { missOf } from '../../src-shared/testing/contestant';
import { dealt, gameOf } from '../../src-shared/testing/games';
import { MAX_DOCUMENT_BYTES } from './limits';
import { FILES, fixture, launchesIn } from './testing/launches';

let folder;
const { install, launch } = launchesIn((own) => (folder = own));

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
