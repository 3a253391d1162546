import * as fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { SEEDED } from '../../src-shared/testing/arbitraries';
import { findLines, recordsOf } from './history-lines';
import { dailyStanding } from './records';
import { Computer, FIXTURES, historyOf, wonGame } from './testing/computer';

const fixture = (path) => fs.readFileSync(join(FIXTURES, path), 'utf8');
const CLEAN = {
  'settings.json': fixture('v7/settings.json'),
  'unfinished.json': fixture('v7/unfinished.json'),
  'games.jsonl': [1, 2, 3, 4].map((version) => fixture(`v${version}/games.jsonl`)).join(''),
  'backup.json': fixture('v1/backup.json'),
};

let computer;
beforeEach(() => (computer = new Computer()));
afterEach(() => computer.remove());

/** All that the player has, after a launch on this one file, or a restore of it. */
async function open(name, content) {
  await computer.remove();
  computer = new Computer();
  computer.folder.write(name, content);
  const { profile, transfers } = await computer.start();
  const restored = name === 'backup.json' && (await transfers.restore(computer.folder.file(name)));
  await profile.mendFiles();
  const { settings, savedGames, state } = profile;
  return { restored, settings, savedGames, games: recordsOf(profile.history.entries), ...state };
}

const fullWidth = (word) =>
  word.replace(/[a-z]/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0));
const KEYWORD = /(?<="(?:machine|mode)": ?")[a-z-]+/g;

describe.each(Object.keys(CLEAN))('%s reads like a clean one', (name) => {
  test.each([
    ['an extra key', (text) => text.replaceAll('"version"', '"my note": "hello", "version"')],
    ['comments', (text) => `// mine {\n/* "and\nmore */${text.replaceAll('\n', ' // "a\n')}`],
    ['trailing commas', (text) => text.replace(/(?<=["\d\]}e])(?=\s*[\]}])/g, ',')],
    ['a comma left out', (text) => text.replace(/(?<="version": ?\d),/, ' ')],
    ['a Markdown fence', (text) => `\`\`\`json\n${text}\`\`\`\n`],
    ['no-break spaces', (text) => `\u00a0${text.replace(/(?<!"seed": ?"[^\n]*) /g, '\u00a0')}`],
    ['numbers as text', (text) => text.replace(/(?<=": ?|^ +|\[)(\d+)(?=[,\]}\n])/gm, '"$1"')],
    ['true and false as text', (text) => text.replace(/true|false/g, '"$&"')],
    [
      'null for a field left out',
      (text) =>
        text
          .replaceAll('"moves"', '"slips":null,"moves"')
          .replace(/"slips":null,(?=.*"level")|(?<="slips":\d.*)"slips":null,/g, ''),
    ],
    ['full-width letters', (text) => text.replace(KEYWORD, fullWidth)],
    ['a full stop after a word', (text) => text.replace(KEYWORD, '$&.')],
  ])('with %s', async (_, change) => {
    const clean = await open(name, CLEAN[name]);
    expect([clean.notices, clean.restored.reason]).toEqual([[], undefined]);
    expect(await open(name, change(CLEAN[name]))).toEqual(clean);
  });
});

const linesIn = (text) => text.trim().split('\n');
const valuesIn = (text) => linesIn(text).map((line) => JSON.parse(line));
const LAYOUTS = [
  ['one array on one line', (text) => JSON.stringify(valuesIn(text))],
  ['an indented array', (text) => JSON.stringify(valuesIn(text), null, 4)],
  [
    'indented games',
    (text) =>
      valuesIn(text)
        .map((game) => JSON.stringify(game, null, 2))
        .join('\n'),
  ],
  ['lines that end in commas', (text) => text.replaceAll('\n', ',\n')],
  ['lines with old Mac endings', (text) => text.replaceAll('\n', '\r')],
  ['games with nothing between', (text) => text.replaceAll('\n', '')],
];

test.each(LAYOUTS)('a history of %s is read whole, and written back plain', async (_, change) => {
  // Long enough to be read in several pieces.
  const plain = CLEAN['games.jsonl'] + historyOf(1500);
  expect((await open('games.jsonl', change(plain))).notices).toEqual([]);
  expect(computer.folder.read('games.jsonl')).toBe(plain);
  await computer.profile.saveGame(wonGame('next'));
  expect(await (await computer.restart()).ids()).toHaveLength(linesIn(plain).length + 1);
});

test('it makes no difference where the pieces of a text are cut', async () => {
  const plain = CLEAN['games.jsonl'];
  const layouts = fc.constantFrom((text) => text, ...LAYOUTS.map(([, change]) => change));
  const property = fc.asyncProperty(
    layouts,
    fc.integer({ min: 7, max: 400 }),
    async (change, size) => {
      const text = `\`\`\`json\r\n/* {"id": 1} */ // {}\r\n${change(plain)}\n\`\`\``;
      const pieces = text.match(new RegExp(`[^]{1,${size}}`, 'g'));
      expect(await findLines(pieces, () => true)).toEqual(linesIn(plain));
    },
  );
  await fc.assert(property, { ...SEEDED, numRuns: 40 });
});

test('a daily in full-width letters is found as one', async () => {
  const daily = JSON.parse(CLEAN['backup.json']).games.find(({ mode }) => mode === 'daily');
  await open('games.jsonl', JSON.stringify({ ...daily, mode: fullWidth('daily') }));
  expect((await dailyStanding(computer.profile.history, daily.day)).game.id).toBe(daily.id);
});

test('a seed keeps its own spaces and signs', async () => {
  const seed = 'a\u00a0b ```c // {ｄ},';
  const game = { ...valuesIn(CLEAN['games.jsonl'])[0], seed, pegs: '4' };
  const { games } = await open('games.jsonl', `${JSON.stringify(game).slice(0, -1)},}`);
  expect(games[0].game.board.codemaker.seed).toBe(seed);
});

test('a setting that is null reads as one that is left out', async () => {
  const withVolume = (text) => CLEAN['settings.json'].replace('"volume": 3,', text);
  const read = await open('settings.json', withVolume('"volume": null,'));
  expect(read).toEqual(await open('settings.json', withVolume('')));
  expect([read.notices, read.settings.volume]).toEqual([[], 6]);
});

test('a key among the save slots that holds no game is passed over', async () => {
  const edited = CLEAN['unfinished.json'].replace(
    '"games": {',
    '$& "note": "mine", "classic": null,',
  );
  expect(await open('unfinished.json', edited)).toEqual(
    await open('unfinished.json', CLEAN['unfinished.json']),
  );
});

test.each([
  [
    'settings.json',
    '"volume": 3',
    '"volume": 11',
    { kind: 'bad-value', field: 'volume', text: '11' },
  ],
  [
    'settings.json',
    '"width": 1000',
    '"width": "1,000"',
    { kind: 'bad-value', field: 'window.width', text: '"1,000"' },
  ],
  [
    'settings.json',
    '"curvature": 2',
    '"curvature": NaN',
    { kind: 'unexpected', line: 9, text: 'NaN,' },
  ],
  ['settings.json', '"worn"', '“worn”', { kind: 'curly-quotes', line: 8 }],
  ['unfinished.json', '"pegs"', '"legs"', { kind: 'no-value', field: 'games.run.pegs' }],
  [
    'games.jsonl',
    '"id":"b2","mode":"classic"',
    '"id":"b2","mode":"chess"',
    { kind: 'bad-value', line: 2, field: 'mode', text: '"chess"' },
  ],
  [
    'games.jsonl',
    '"secret":"6436"',
    '"secret":6436',
    { kind: 'bad-value', line: 1, field: 'secret', text: '6436' },
  ],
  ['games.jsonl', '"secret":"6436"', '"secret":"6437"', { kind: 'impossible-game', line: 1 }],
  [
    'games.jsonl',
    '\n',
    '\nMy best games:\n',
    { kind: 'unexpected', line: 2, text: 'My best games:' },
  ],
])('in %s, %j changed to %j is named', async (name, from, to, flaw) => {
  const { notices } = await open(name, CLEAN[name].replace(from, to));
  expect(notices.map((notice) => notice.flaw)).toEqual([flaw]);
});

test('of an indented history, only the damaged game is lost', async () => {
  const indented = JSON.stringify(valuesIn(historyOf(5)), null, 2);
  const { games, notices } = await open('games.jsonl', indented.replace('"g1",', '"g1", ['));
  expect([games.map(({ game }) => game.id), notices.length]).toEqual([['g0', 'g2', 'g3', 'g4'], 1]);
});

test("a fault after a backup's games is given its line in the file", async () => {
  const text = `{"games": [\n${linesIn(historyOf(3)).join(',\n')}\n],\n"kind": oops}`;
  expect((await open('backup.json', text)).restored.reason).toEqual({
    kind: 'broken-json',
    flaw: { kind: 'unexpected', line: 6, text: 'oops}' },
  });
});
