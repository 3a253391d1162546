import { readFileSync } from 'node:fs';
import ts from 'typescript';

export const SOUND_SESSION = {
  id: 'a',
  mode: 'classic',
  pegs: 4,
  symbols: 6,
  repeats: true,
  tries: 10,
  secret: '1234',
  seed: '',
  moves: [],
  draft: '....',
  cursor: 0,
};
const NOT_NULL = ['now', {}, undefined];
const NOT_SHORT_TEXT = [null, 7, 'x'.repeat(1001)];
const NOT_A_SAVE = [null, {}, { ask: 'no' }, { ask: false, path: 'elsewhere.json' }];

/** For each request, messages that its schema must refuse. */
export const MALFORMED = {
  start: NOT_NULL,
  savePreferences: [
    null,
    { volume: 11 },
    { volume: undefined },
    { window: {} },
    { saveSlot: 'daily' },
    { setups: { boards: { rules: {}, grade: 'easy', strength: 'simple' } } },
  ],
  saveGame: [
    null,
    { ...SOUND_SESSION, secret: '1237' },
    { ...SOUND_SESSION, moves: ['1234', '1234'] },
    { ...SOUND_SESSION, day: 1 },
    { ...SOUND_SESSION, table: 'puzzle' },
  ],
  statistics: [null, { filter: { machine: 'c64' }, today: 1 }, { filter: {} }],
  history: [
    null,
    0,
    ...[-1, 0.5, '0'].map((page) => ({ page, filter: {} })),
    { page: 0 },
    { page: 0, filter: { won: 'yes' } },
  ],
  recentGames: NOT_NULL,
  gradings: NOT_NULL,
  keepGrading: [
    null,
    ['key'],
    ['key', { skill: 101, isExact: true, misses: [], weakQuestions: 0 }],
  ],
  courseStanding: NOT_NULL,
  contestStanding: NOT_NULL,
  dailyStanding: [null, 'today', 1e9, NaN],
  hasPlayed: [null, '2G98DE', { key: 'key' }, { key: 'key', secret: '.*' }],
  exportHistory: NOT_A_SAVE,
  backUp: NOT_A_SAVE,
  saveElsewhere: NOT_A_SAVE,
  resetRecords: NOT_NULL,
  findBackups: NOT_NULL,
  countBackup: [null, 7, ['backup.json']],
  restore: [undefined, 7, ['backup.json']],
  copy: NOT_SHORT_TEXT,
  paste: NOT_NULL,
  dismissNotice: NOT_NULL,
  setFullscreen: [null, 'yes', 1],
  showLanguage: ['de', '../en', null],
  padActivity: NOT_NULL,
  quit: NOT_NULL,
  quitUnsaved: NOT_NULL,
};

/** From the contract itself, so that a new request fails the test until it has malformed messages. */
export function requestNames() {
  const path = 'src-shared/bridge.ts';
  const { statements } = ts.createSourceFile(
    path,
    readFileSync(path, 'utf8'),
    ts.ScriptTarget.Latest,
  );
  return statements
    .find(({ name }) => name?.text === 'Requests')
    .members.map(({ name }) => name.text);
}
