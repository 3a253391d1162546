// The pages of the Records at their fullest, in each language.
import { beforeEach, describe, expect, test } from 'vitest';
import { LEVELS } from '../../../src-shared/course/levels';
import { STRENGTHS } from '../../../src-shared/engine/board';
import { NAMED_VARIANTS, VARIANT_RULES } from '../../../src-shared/engine/rules';
import { kindOf } from '../../../src-shared/games/kinds';
import { LANGUAGE_IDS, loadCatalogue } from '../../../src-shared/languages';
import { LOCK_IDS } from '../../../src-shared/lock-ids';
import { MODES } from '../../../src-shared/mode-ids';
import { range } from '../../../src-shared/numbers';
import { statisticsOf } from '../../../src-shared/profile/statistics';
import { TECHNIQUE_IDS } from '../../../src-shared/reasoning/technique';
import { duellists, playTurns } from '../../../src-shared/testing/contestant';
import { dealt, gameOf } from '../../../src-shared/testing/games';
import { playerOf } from '../../../src-shared/testing/pupil';
import { speakFrom } from '../../model/say';
import { testContext } from '../../testing/context';
import { LARGEST, missedGame, won } from '../../testing/gallery';
import { pageFaults } from '../../testing/page-faults';
import { visit } from '../../testing/visit';
import { historyScreen } from './history-screen';
import { recordScreen } from './record-screen';
import { skillScreen } from './skill-screen';
import { statisticsScreen } from './statistics-screen';

const answered = () => new Promise((resolve) => setTimeout(resolve));
const givenUp = (game) => kindOf(game).givenUp(game);
const recordOf = (game) => ({
  game,
  machine: 'spectrum',
  finishedAt: '2026-09-28T12:00:00.000Z',
  elapsedMs: 3_599_000,
});

const LONG_WIN = { ...won(missedGame(LARGEST, 19)), assisted: true };
const EVERY_NAME = [
  ...MODES.filter((mode) => mode !== 'course').map((mode) => dealt({ mode, day: 1000 })),
  playerOf(LEVELS.at(-1).id).game,
  ...NAMED_VARIANTS.map((variant) => dealt({ mode: 'boards', rules: VARIANT_RULES[variant] })),
  ...LOCK_IDS.map((lock) =>
    dealt({ mode: 'boards', rules: { ...VARIANT_RULES.classic, locks: [lock] } }),
  ),
  { ...gameOf('1234'), practice: true },
].map(givenUp);
const LOST_DUELS = STRENGTHS.map((rival) => playTurns(duellists({ rival, rounds: 1 }), 9, 2).game);

async function opened(screenOf, replies) {
  const page = visit(testContext({ replies }), screenOf);
  await answered();
  return page;
}

/** Steps through every option of each filter, and paints the filter's page and the one under it. */
async function filterFaults(page) {
  const under = page.top();
  const index = page.view().items.findIndex(({ id }) => id === 'filter');
  page.send({ kind: 'select', index }, { kind: 'choose', index });
  const faults = [];
  for (const [picker, { value: first, adjustable }] of page.view().items.entries()) {
    if (!adjustable) continue;
    do {
      page.send({ kind: 'adjust', index: picker, step: 1 });
      await answered();
      faults.push(...pageFaults(page.view()), ...pageFaults(under.view()));
    } while (page.view().items[picker].value !== first);
  }
  return [...new Set(faults)];
}

describe.each(LANGUAGE_IDS)('in %s', (language) => {
  beforeEach(async () => speakFrom(await loadCatalogue(language)));

  test("History has room for any game's name beside the longest results", async () => {
    const faults = [];
    for (const game of EVERY_NAME) {
      const records = [game, LONG_WIN, ...LOST_DUELS].map(recordOf);
      const page = await opened(historyScreen, { history: () => ({ total: 100_000, records }) });
      faults.push(...pageFaults(page.view()));
    }
    expect([...new Set(faults)]).toEqual([]);
  });

  test('a past game can be read', () => {
    const games = [
      LONG_WIN,
      missedGame(LARGEST, 20),
      { ...missedGame(VARIANT_RULES.super, 12), practice: true },
    ];
    const views = games.map((game) =>
      visit(testContext(), (context) => recordScreen(context, recordOf(game))).view(),
    );
    expect(pageFaults(...views)).toEqual([]);
  });

  test('the statistics can be read under every filter', async () => {
    const figures = { ...statisticsOf([], {}, 0), played: 10_000, won: 9999, meanGuesses: 10.5 };
    const page = await opened(statisticsScreen, {
      statistics: () => figures,
      history: () => ({ total: 20_000, records: [] }),
    });
    expect(await filterFaults(page)).toEqual([]);
  });

  test('so can an empty History, and empty statistics', async () => {
    const replies = {
      statistics: () => statisticsOf([], {}, 0),
      history: () => ({ total: 0, records: [] }),
    };
    expect(pageFaults((await opened(statisticsScreen, replies)).view())).toEqual([]);
    expect(await filterFaults(await opened(historyScreen, replies))).toEqual([]);
  });

  test('the page of skill can name any technique, and the tape that teaches it', () => {
    function viewOf(count, misses, weakQuestions = 0) {
      const grading = { skill: 100, isExact: true, misses, weakQuestions };
      const recent = {
        boards: () => range(count).map(() => LONG_WIN.board),
        gradings: () => range(count).map(() => grading),
        gradingOf: () => grading,
        isDone: () => true,
        meanText: () => '100',
      };
      return visit(testContext(), (context) => skillScreen(context, recent)).view();
    }
    const views = [
      ...TECHNIQUE_IDS.map((technique, index) =>
        viewOf(index % 2 ? 30 : 2, [{ rowIndex: 1, technique }]),
      ),
      viewOf(30, [], 4),
      viewOf(1, []),
      viewOf(0, []),
    ];
    expect([...new Set(pageFaults(...views))]).toEqual([]);
  });
});
