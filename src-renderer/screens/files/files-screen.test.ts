import { afterEach, expect, test, vi } from 'vitest';
import { MACHINE_IDS } from '../../../src-shared/machine-ids';
import { savedGameOf } from '../../../src-shared/play/saved-game';
import { DEFAULT_PREFERENCES } from '../../../src-shared/profile/settings';
import { accept, refuse } from '../../../src-shared/result';
import { dealt, gameOf } from '../../../src-shared/testing/games';
import { machineById } from '../../machines';
import { paint } from '../../machines/machine';
import { testContext } from '../../testing/context';
import { pictureFaults } from '../../testing/picture-faults';
import { after, LATER } from '../../testing/views';
import { visit } from '../../testing/visit';
import { gameInPlay } from '../context';
import { filesScreen } from './files-screen';
import { noticeScreen } from './notice-screen';
import { fileRefusalWords } from './refusal-words';
import { restoreScreen } from './restore-screen';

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
    'It could not be done: the history would pass its size limit.',
  ],
  [
    { kind: 'write-failed', path: '/a.csv', problem: 'read-only' },
    '/a.csv could not be written: the folder is read-only.',
  ],
  [{ kind: 'game-damaged', number: 4 }, 'Game 4 in it is damaged.'],
  [{ kind: 'busy' }, 'The game is still busy with another file.'],
  [{ kind: 'history-incomplete' }, 'The history cannot be read in full by this version.'],
  [{ kind: 'backup-gone' }, 'That backup is no longer there.'],
  [{ kind: 'cannot-open' }, 'The file cannot be opened.'],
  [{ kind: 'too-large' }, 'It is far too large to be a backup.'],
  [{ kind: 'empty' }, 'The file is empty.'],
  [{ kind: 'not-json' }, 'It is not a JSON file.'],
  [{ kind: 'broken-json' }, 'It is cut off or damaged, and is not valid JSON.'],
  [{ kind: 'not-a-backup' }, 'It is not a backup of this game.'],
  [{ kind: 'too-new' }, 'It comes from a newer version of the game.'],
  [{ kind: 'settings-missing' }, 'Its settings are missing.'],
  [{ kind: 'games-missing' }, 'Its list of games is missing.'],
  [{ kind: 'settings-damaged' }, 'Its settings are damaged.'],
  [{ kind: 'unfinished-damaged' }, 'Its unfinished games are damaged.'],
])('the refusal %j is put into words', (refusal, words) => {
  expect(fileRefusalWords(refusal)).toBe(words);
});

test("a restore takes up the backup's settings and games", async () => {
  const context = testContext({
    replies: {
      findBackups: () => ['/documents/codebreaker-backup-20260930T100000.json'],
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
    '20260929T230000': 500,
    'before the move': 0,
  };
  const pathOf = (ending) => `/documents/codebreaker-backup-${ending}.json`;
  const replies = {
    findBackups: () => Object.keys(games).map(pathOf),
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
  const list = visit(testContext({ replies: { findBackups: () => [] } }), restoreScreen);
  await vi.waitFor(() => expect(list.words()).toContain('No backup was found in Documents'));
});

test.each([
  [{ kind: 'recovered', games: 495 }, /lacked 495 games.*whole again/s],
  [{ kind: 'deleted', keptAt: '/backups/one.json' }, /was gone.*\/backups\/one\.json/s],
  [{ kind: 'damaged', keptAt: '/old.jsonl', games: 5 }, /now holds 5 games.*\/old\.jsonl/s],
])('the notice %j says what became of the games', (notice, words) => {
  const open = (context) => noticeScreen(context, { file: 'games.jsonl', ...notice });
  expect(visit(testContext(), open).words()).toMatch(words);
});

test.each(MACHINE_IDS)(
  'all that a restore can have to say fits one page of the %s',
  async (machine) => {
    const reasons = [
      'ended-differently',
      'over-here',
      'played-differently',
      'slot-taken',
      'over-there',
      'now-practice',
    ];
    const first = dealt({ mode: 'machine-breaks' });
    const context = testContext({
      replies: {
        findBackups: () => [],
        restore: () => ({
          ...accept(100_000),
          leftOut: reasons.map((reason) => ({ reason, count: 1, first })),
        }),
        start: () => ({ preferences: DEFAULT_PREFERENCES, savedGames: {} }),
      },
    });
    const files = visit(context, restoreScreen);
    files.choose('Choose');
    await vi.waitFor(() => expect(files.words()).toContain('Now practice: 1 Machine breaks game'));
    expect(pictureFaults(machine, paint(machineById(machine), files.view(), after(LATER)))).toEqual(
      [],
    );
  },
);
