import { afterEach, expect, test, vi } from 'vitest';
import { savedGameOf } from '../../../src-shared/play/saved-game';
import { DEFAULT_PREFERENCES } from '../../../src-shared/profile/settings';
import { accept, refuse } from '../../../src-shared/result';
import { gameOf } from '../../../src-shared/testing/games';
import { testContext } from '../../testing/context';
import { visit } from '../../testing/visit';
import { gameInPlay } from '../context';
import { filesScreen } from './files-screen';
import { noticeScreen } from './notice-screen';
import { fileRefusalWords } from './refusal-words';
import { restoreScreen } from './restore-screen';
import { unsavedScreen } from './unsaved-screen';

const found = (...paths) => ({ paths, unlisted: [] });

test.each([
  ['keyboard', true],
  ['pad', false],
])('a backup by %s asks where: %s', async (device, ask) => {
  const context = testContext({ replies: { backUp: () => refuse({ kind: 'busy' }) } });
  context.input.device = device;
  const files = visit(context, filesScreen);
  files.choose('Save a backup');
  expect(context.bridge.request).toHaveBeenCalledWith('backUp', { ask });
  await vi.waitFor(() =>
    expect(files.view()).toMatchObject({
      title: 'Nothing changed',
      blocks: [{ text: 'The game is still busy with another file.' }],
    }),
  );
});

test.each([
  [{ kind: 'job-failed', problem: 'disk-full' }, 'It could not be done: the disk is full.'],
  [
    { kind: 'job-failed', problem: 'history-full' },
    'It could not be done: the history would be too large. Its limit is 256 MB.',
  ],
  [
    { kind: 'write-failed', path: '/a.csv', problem: 'read-only' },
    '/a.csv could not be written: the folder is read-only.',
  ],
  [
    {
      kind: 'game-damaged',
      number: 4,
      flaw: { kind: 'bad-value', line: 9, field: 'pegs', text: 'null' },
    },
    'Game 4 in it is damaged. Line 9: "pegs" cannot be null.',
  ],
  [{ kind: 'busy' }, 'The game is still busy with another file.'],
  [{ kind: 'history-too-large' }, 'The history is too large to read. Its limit is 256 MB.'],
  [
    { kind: 'history-too-new' },
    'The history has games from a newer version, which this one cannot read.',
  ],
  [{ kind: 'backup-gone' }, 'That backup is no longer there.'],
  [{ kind: 'cannot-open' }, 'The file cannot be opened.'],
  [{ kind: 'too-large' }, 'It is far too large to be a backup.'],
  [{ kind: 'empty' }, 'The file is empty.'],
  [{ kind: 'not-json' }, 'It is not a JSON file.'],
  [
    { kind: 'broken-json', flaw: { kind: 'unexpected', line: 3, text: 'NaN,' } },
    'It is not valid JSON. Line 3: JSON cannot have this here: NaN,',
  ],
  [{ kind: 'not-a-backup' }, 'It is not a backup of this game.'],
  [{ kind: 'too-new' }, 'It comes from a newer version of the game.'],
  [{ kind: 'settings-missing' }, 'Its settings are missing.'],
  [{ kind: 'games-missing' }, 'Its list of games is missing.'],
  [
    { kind: 'settings-damaged', flaw: { kind: 'no-value', field: 'window.width' } },
    'Its settings are damaged. "window.width" is missing.',
  ],
  [
    { kind: 'unfinished-damaged', flaw: { kind: 'impossible-game' } },
    'Its unfinished games are damaged. A game could not have been played that way.',
  ],
])('the refusal %j is put into words', (refusal, words) => {
  expect(fileRefusalWords(refusal)).toBe(words);
});

test("a restore takes up the backup's settings and games", async () => {
  const context = testContext({
    replies: {
      findBackups: () => found('/documents/codebreaker-backup-20260930T100000.json'),
      restore: () => ({
        ...accept(2),
        leftOut: [
          { reason: 'slot-taken', count: 1, first: { ...gameOf('1234'), mode: 'devious' } },
        ],
      }),
      start: () => ({
        preferences: { ...DEFAULT_PREFERENCES, volume: 2 },
        savedGames: { classic: savedGameOf(gameOf('4321', [], { id: 'restored' })) },
      }),
    },
  });
  const files = visit(context, restoreScreen);
  await vi.waitFor(() => files.choose('2026-'));
  await vi.waitFor(() => expect(files.words()).toContain('with 2 finished games'));
  expect(files.words()).toContain('Left out: 1 Devious game under way, as you have your own.');
  expect([context.preferences.current.volume, gameInPlay(context).id]).toEqual([2, 'restored']);
});

afterEach(() => vi.unstubAllEnvs());

test('backups are listed by local time and their number of games', async () => {
  vi.stubEnv('TZ', 'Asia/Kolkata');
  const games = {
    '20260930T100040': 5,
    '20260930T100005': 1200,
    '20260929T230000-reset': 500,
    '20260929T230000': 500,
    'before the move': 0,
  };
  const pathOf = (ending) => `/documents/codebreaker-backup-${ending}.json`;
  const replies = {
    findBackups: () => found(...Object.keys(games).map(pathOf)),
    countBackup: (path) => Object.entries(games).find(([ending]) => pathOf(ending) === path)[1],
  };
  const list = visit(testContext({ replies }), restoreScreen);
  await vi.waitFor(() =>
    expect(
      list
        .view()
        .items.slice(1, -1)
        .map(({ label, value }) => `${label}, ${value}`),
    ).toEqual([
      '2026-09-30 15:30:40, 5 games',
      '2026-09-30 15:30:05, 1,200',
      'Reset 09-30 04:30, 500 games',
      '2026-09-30 04:30, 500 games',
      'before the move, 0 games',
    ]),
  );
});

test('a job shows its progress, and takes no press until it is done', async () => {
  let finish;
  const context = testContext({
    replies: { backUp: () => new Promise((resolve) => (finish = resolve)) },
  });
  const files = visit(context, filesScreen);
  files.choose('Save a backup');
  files.send({ kind: 'fire' }, { kind: 'menu' }, { kind: 'fire' });
  context.desktop.progress = { task: 'writing-file', share: 0.4 };
  expect(files.view()).toMatchObject({ name: 'working', blocks: [{ bars: [{ value: '40%' }] }] });
  finish(accept('/documents/backup.json'));
  await vi.waitFor(() => files.choose('Back'));
  expect([files.name(), context.bridge.request.mock.calls.length]).toEqual(['files', 1]);
});

test('with no backup to list, the page says where it looked', async () => {
  const list = visit(testContext({ replies: { findBackups: () => found() } }), restoreScreen);
  await vi.waitFor(() => expect(list.words()).toContain('No backup was found in Documents'));
});

test.each([
  [{ kind: 'recovered', games: 495 }, /lacked 495 games.*whole again/s],
  [{ kind: 'unreadable' }, /cannot be read just now.*left as it is/s],
  [{ kind: 'damaged', keptAt: '/old.jsonl', flaw: { kind: 'zeros', line: 1 } }, /Line 1: .*UTF-16/],
  [{ kind: 'deleted', keptAt: '/backups/one.json' }, /was gone.*\/backups\/one\.json/s],
  [{ kind: 'damaged', keptAt: '/old.jsonl', games: 5 }, /now holds 5 games.*\/old\.jsonl/s],
])('the notice %j says what became of the games', (notice, words) => {
  const open = (context) => noticeScreen(context, { file: 'games.jsonl', ...notice });
  expect(visit(testContext(), open).words()).toMatch(words);
});

test('a folder that could not be looked into is named', async () => {
  const findBackups = () => ({ paths: [], unlisted: ['/documents'] });
  const list = visit(testContext({ replies: { findBackups } }), restoreScreen);
  await vi.waitFor(() => expect(list.words()).toContain('Cannot look in /documents'));
});

test('a job that fails in a way that nobody foresaw still says so', async () => {
  vi.spyOn(console, 'error').mockImplementationOnce(() => {});
  const backUp = () => Promise.reject(new Error('No dialog'));
  const files = visit(testContext({ replies: { backUp } }), filesScreen);
  files.choose('Save a backup');
  await vi.waitFor(() => expect(files.words()).toContain('It could not be done'));
});

test('quitting with unsaved games offers to save them elsewhere, until that has worked', async () => {
  const results = [refuse({ kind: 'job-failed', problem: 'disk-full' }), accept('/stick/b.json')];
  const context = testContext({ replies: { saveElsewhere: () => results.shift() } });
  context.desktop.storage = { notices: [], problem: 'disk-full' };
  const question = visit(context, unsavedScreen);
  for (const outcome of ['It could not be done', '/stick/b.json']) {
    expect(question.words()).toContain('not saved: the disk is full');
    question.choose('Save them elsewhere');
    await vi.waitFor(() => expect(question.words()).toContain(outcome));
    question.choose('Back');
  }
  expect(question.words()).toContain('are in a backup');
  question.choose('Exit');
  expect(context.bridge.request).toHaveBeenLastCalledWith('quitUnsaved', null);
});
