import { shallowRef } from 'vue';
import { HISTORY_PAGE, type HistoryPage } from '../../../src-shared/bridge';
import { isDuel } from '../../../src-shared/contests/duel';
import { isRun } from '../../../src-shared/contests/run';
import type { Game } from '../../../src-shared/engine/game';
import { MODES } from '../../../src-shared/mode-ids';
import { gameTitle } from '../../../src-shared/modes';
import { wrap } from '../../../src-shared/numbers';
import type { GameRecord } from '../../../src-shared/profile/record';
import type { Filter } from '../../../src-shared/profile/statistics';
import { withCommas } from '../../../src-shared/words';
import type { Block } from '../../model/view';
import type { Needs } from '../context';
import { scoreboardScreen } from '../duel/scoreboard-screen';
import { gradeInBackground } from '../game-view/grader';
import { caveatOf, dateOf, resultOf, shortDateOf } from '../game-view/record-words';
import { canBeRated } from '../game-view/rating';
import { backItem, link } from '../page/items';
import { text, type Item } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { waitingBlock } from '../page/progress';
import { takingsScreen } from '../run/takings-screen';
import type { Screen } from '../screen';
import type { StartNeeds } from '../starting/enter-game';
import { filterItems, filterSummary, resultFilterItem } from './filter-items';
import { recordScreen, type RecordNeeds } from './record-screen';

const HEADS = ['Date', 'Game', 'Result', 'Skill', 'Help'];

/** The column has room for about nine letters, so a longer title keeps its first word. */
function shortTitle(game: Game): string {
  const title = game.practice ? 'Practice' : gameTitle(game);
  return title.length > 10 ? (title.split(' ')[0] ?? title) : title;
}

function screenOf(context: RecordNeeds & StartNeeds, record: GameRecord): Screen {
  const { game } = record;
  if (isRun(game)) return takingsScreen(context, game);
  return isDuel(game) ? scoreboardScreen(context, game) : recordScreen(context, record);
}

export function historyScreen(context: RecordNeeds & StartNeeds & Needs<'gradings'>): Screen {
  const filter = shallowRef<Filter>({});
  const shown = shallowRef<HistoryPage & { page: number }>();
  const records = (): readonly GameRecord[] => shown.value?.records ?? [];
  const pageCount = (): number => Math.ceil((shown.value?.total ?? 0) / HISTORY_PAGE);
  const grader = gradeInBackground(context, () => records().map(({ game }) => game));

  async function load(page: number): Promise<void> {
    const found = await context.bridge.request('history', { page, filter: filter.value });
    shown.value = { ...found, page };
  }
  void load(0);

  const turnPage = (step: 1 | -1): Promise<void> =>
    load(wrap((shown.value?.page ?? 0) + step, pageCount()));

  function narrow(changes: Filter): void {
    filter.value = { ...filter.value, ...changes };
    screen.select(0);
    void load(0);
  }

  const filterScreen = (): Screen =>
    pageScreen(context, () => ({
      name: 'filter',
      title: 'Filter',
      emblem: 'book',
      blocks: [text(`Games that match: ${withCommas(shown.value?.total ?? 0)}.`)],
      items: [
        ...filterItems(filter.value, MODES, narrow),
        resultFilterItem(filter.value, narrow),
        backItem(context),
      ],
    }));

  function recordItem(record: GameRecord): Item {
    const { game } = record;
    const skill = grader.skillText(game);
    const rating = canBeRated(game) ? `, skill ${skill.replace('~', 'about ')}` : '';
    const title = gameTitle(game);
    return {
      ...link(context, title, () => screenOf(context, record)),
      value: `${resultOf(game)}${rating}${caveatOf(game)}, ${dateOf(record)}`,
      cells: [
        shortDateOf(record),
        shortTitle(game),
        resultOf(game),
        skill,
        game.assisted ? 'yes' : '',
      ],
      note: `${title}, ${dateOf(record)}`,
      adjust: (step) => void turnPage(step),
    };
  }

  const pageItem = (): Item => ({
    label: 'Page',
    value: `${withCommas((shown.value?.page ?? 0) + 1)} of ${withCommas(pageCount())}`,
    slides: true,
    // The last page is shorter, and the cursor must stay on this item.
    adjust: (step) => void turnPage(step).then(() => screen.select(records().length)),
  });

  function emptyBlock(): Block {
    if (!shown.value) return waitingBlock(context, 'Looking...');
    const isFiltered = Object.values<unknown>(filter.value).some((value) => value !== undefined);
    return text(isFiltered ? 'No game matches the filter.' : 'No finished games yet.');
  }

  const screen = pageScreen(context, () => ({
    name: 'history',
    title: 'History',
    emblem: 'book',
    ...(records().length > 0 ? { heads: HEADS } : { blocks: [emptyBlock()] }),
    items: [
      ...records().map(recordItem),
      ...(pageCount() > 1 ? [pageItem()] : []),
      { ...link(context, 'Filter', filterScreen), value: filterSummary(filter.value) },
      backItem(context),
    ],
  }));
  return { ...screen, onLeave: grader.stop };
}
