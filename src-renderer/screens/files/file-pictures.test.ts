// Whatever can be said of a file is painted whole.
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { LANGUAGE_IDS, loadCatalogue } from '../../../src-shared/languages';
import english from '../../../src-shared/languages/en';
import { DEFAULT_PREFERENCES } from '../../../src-shared/profile/settings';
import { accept, refuse } from '../../../src-shared/result';
import { dealt } from '../../../src-shared/testing/games';
import { say, speakFrom } from '../../model/say';
import { testContext } from '../../testing/context';
import { pageFaults } from '../../testing/page-faults';
import { visit } from '../../testing/visit';
import { filesScreen } from './files-screen';
import { noticeScreen, saveWarning } from './notice-screen';
import { restoreScreen } from './restore-screen';
import { unsavedScreen } from './unsaved-screen';

const FOLDER = 'C:\\Users\\Maksymiliana Wiśniewska-Muñoz\\AppData\\Roaming\\Codebreaker Cabinet';
const backupNamed = (ending) => `${FOLDER}\\backups\\codebreaker-backup-${ending}.json`;
const PATH = backupNamed('20260930T100000-rescue');
const MANY = 100_000;

const PROBLEMS = Object.keys(english.fileFaults.notSaving);
const FLAWS = [
  ...Object.keys(english.fileFaults.flaws),
  'unexpected',
  'no-value',
  'bad-value',
  'slot-shared',
].map((kind) => ({
  kind,
  line: MANY,
  field: 'games.machine-breaks.game.rules.symbols',
  text: '{"guess":"1122","exac...',
}));

const NOTICES = [
  ...['newer', 'unreadable', 'recovered', 'deleted', 'displaced', 'oversized'].map((kind) => ({
    kind,
  })),
  ...FLAWS.map((flaw) => ({ kind: 'damaged', flaw })),
].map((notice) => ({ ...notice, file: 'unfinished.json.last-good', keptAt: PATH, games: MANY }));

const REFUSALS = [
  ...Object.keys(english.fileFaults.refusals).map((kind) => ({ kind, flaw: FLAWS.at(-2) })),
  ...FLAWS.map((flaw) => ({ kind: 'game-damaged', number: MANY, flaw })),
  ...PROBLEMS.map((problem) => ({ kind: 'job-failed', problem })),
  ...PROBLEMS.map((problem) => ({ kind: 'write-failed', problem, path: PATH })),
];

async function outcomeOf(page, ...choices) {
  page.choose(...choices.map((id) => say.choices[id].label));
  await vi.waitFor(() => expect(page.name()).toBe('outcome'), { interval: 1 });
  return page.view();
}

describe.each(LANGUAGE_IDS)('in %s', (language) => {
  beforeEach(async () => speakFrom(await loadCatalogue(language)));

  test('every notice fits', () => {
    const views = NOTICES.map((notice) => noticeScreen(testContext(), notice).view());
    expect(pageFaults(...views)).toEqual([]);
  });

  test('every refusal fits', async () => {
    const views = [];
    for (const refusal of REFUSALS) {
      const context = testContext({ replies: { backUp: () => refuse(refusal) } });
      views.push(await outcomeOf(visit(context, filesScreen), 'save-backup'));
    }
    expect(pageFaults(...views)).toEqual([]);
  });

  test('the question before a reset fits, and so does its outcome', async () => {
    const page = visit(testContext({ replies: { resetRecords: () => accept(PATH) } }), filesScreen);
    page.choose(say.choices['reset-records'].label);
    expect(pageFaults(page.view(), await outcomeOf(page, 'reset-records'))).toEqual([]);
  });

  test.each([...PROBLEMS, null])('the question about unsaved games fits: %s', async (problem) => {
    const context = testContext({ replies: { saveElsewhere: () => accept(PATH) } });
    context.desktop.storage = { notices: [], problem };
    const page = visit(context, unsavedScreen);
    expect(pageFaults(page.view())).toEqual([]);
    if (!problem) return;
    expect(saveWarning(problem).length).toBeLessThanOrEqual(32);
    const outcome = await outcomeOf(page, 'save-elsewhere');
    page.send({ kind: 'menu' });
    expect(pageFaults(outcome, page.view())).toEqual([]);
  });

  test.each([
    { paths: [], unlisted: [] },
    { paths: [], unlisted: [FOLDER, '/home/player/Documents'] },
    {
      paths: ['100040-rescue', '100005-rescue', '090000-reset', '080000'].map((time) =>
        backupNamed(`20260930T${time}`),
      ),
      unlisted: [],
    },
  ])('the list of backups fits, whichever is selected: %#', async (found) => {
    const replies = { findBackups: () => found, countBackup: () => MANY / 10 };
    const page = visit(testContext({ replies }), restoreScreen);
    await new Promise((resolve) => setTimeout(resolve));
    const views = page.view().items.map((_, index) => {
      page.send({ kind: 'select', index });
      return page.view();
    });
    expect(pageFaults(...views)).toEqual([]);
  });

  test.each([1, MANY])('all that a restore can say of %d games fits', async (count) => {
    const first = dealt({ mode: 'set-code' });
    const leftOut = Object.keys(english.files.restore.leftOut).map((reason) => ({
      reason,
      count,
      first,
    }));
    const replies = {
      findBackups: () => ({ paths: [], unlisted: [] }),
      restore: () => ({ ...accept(MANY), leftOut }),
      start: () => ({ preferences: DEFAULT_PREFERENCES, savedGames: {} }),
    };
    const view = await outcomeOf(visit(testContext({ replies }), restoreScreen), 'choose-file');
    expect(view.blocks).toHaveLength(leftOut.length + 1);
    expect(pageFaults(view)).toEqual([]);
  });
});

test('an outcome that is showing follows a change of language', async () => {
  const page = visit(testContext({ replies: { backUp: () => accept(PATH) } }), filesScreen);
  await outcomeOf(page, 'save-backup');
  speakFrom(await loadCatalogue('pl'));
  expect(page.words()).toContain('Zapisano jako');
});
