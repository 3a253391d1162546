import { expect, test } from 'vitest';
import { makeLine, recordsOf } from './history-lines';
import { courseStanding } from './records';
import { fixture, launchesIn } from './testing/launches';

let folder;
const { install, launch, cleanLaunch } = launchesIn((own) => (folder = own));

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
