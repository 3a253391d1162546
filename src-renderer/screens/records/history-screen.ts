import { shallowRef } from 'vue';
import { HISTORY_PAGE, type HistoryPage } from '../../../src-shared/bridge';
import { MODES } from '../../../src-shared/mode-ids';
import { wrap } from '../../../src-shared/numbers';
import type { GameRecord } from '../../../src-shared/profile/record';
import type { Filter } from '../../../src-shared/profile/statistics';
import { withCommas } from '../../../src-shared/words';
import { MODE_LOOKS } from '../../model/mode-looks';
import type { Block } from '../../model/view';
import { named } from '../choices';
import type { Needs } from '../context';
import { graderOf, ratedBoards } from '../game-view/grader';
import { backItem, link } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { waitingBlock } from '../page/waiting-screens';
import type { Item, Screen } from '../screen';
import type { StartNeeds } from '../starting/offer-game';
import { filterItems, filterSummary, resultFilterItem, type Scope } from './filter-items';
import { caveatOf, dateOf, shortDateOf } from './record-screen';

const EVERY_GAME: Scope = { modes: MODES };

/** A history that cannot be read just now must not pass for an empty one. */
export const whyNoGames = ({ desktop }: Needs<'desktop'>, ifEmpty: string): string =>
  desktop.storage.problem === 'unreadable'
    ? 'A saved file could not be read, so your games may be missing here. Look again in a moment.'
    : ifEmpty;

const HEADS = ['Date', 'Game', 'Result', 'Skill', 'Help'];

export function historyScreen(context: StartNeeds & Needs<'gradings'>): Screen {
  const noGames = whyNoGames(context, 'No finished games yet.');
  const filter = shallowRef<Filter>({});
  const shown = shallowRef<HistoryPage & { page: number }>();
  const records = (): readonly GameRecord[] => shown.value?.records ?? [];
  const pageCount = (): number => Math.ceil((shown.value?.total ?? 0) / HISTORY_PAGE);
  const grader = graderOf(context, () => records().flatMap(({ game }) => ratedBoards(game)));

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
      blocks: [
        { kind: 'figures', figures: [['Games that match', withCommas(shown.value?.total ?? 0)]] },
      ],
      items: [
        ...filterItems(filter.value, EVERY_GAME, narrow),
        resultFilterItem(filter.value, narrow),
        backItem(context),
      ],
    }));

  function recordItem(record: GameRecord): Item {
    const { game } = record;
    const rated = ratedBoards(game);
    const rating = rated.length > 0 ? `, skill ${grader.skillText(rated, 'about ')}` : '';
    const { title, shortTitle = title, outcome, recordScreen } = context.present(game);
    return {
      ...link(context, { id: `game-${game.id}`, label: title }, () => recordScreen(record)),
      value: `${outcome()}${rating}${caveatOf(game)}, ${dateOf(record)}`,
      emblem: MODE_LOOKS[game.mode].emblem,
      cells: [
        shortDateOf(record),
        game.practice ? 'Practice' : shortTitle,
        outcome(),
        grader.skillText(rated),
        game.assisted ? 'yes' : '',
      ],
      note: `${title}, ${dateOf(record)}`,
      adjust: (step) => void turnPage(step),
    };
  }

  const pageItem = (): Item => ({
    ...named('page'),
    value: `${withCommas((shown.value?.page ?? 0) + 1)} of ${withCommas(pageCount())}`,
    slides: true,
    // The last page is shorter, and the cursor must stay on this item.
    adjust: (step) => void turnPage(step).then(() => screen.select(records().length)),
  });

  function filterItem(): Item {
    const value = filterSummary(filter.value, EVERY_GAME);
    return { ...link(context, 'filter', filterScreen), value, note: value };
  }

  function emptyBlock(): Block {
    if (!shown.value) return waitingBlock(context, 'Looking...');
    const isFiltered = Object.values<unknown>(filter.value).some((value) => value !== undefined);
    return text(isFiltered ? 'No game matches the filter.' : noGames);
  }

  const screen = pageScreen(context, () => ({
    name: 'history',
    title: 'History',
    emblem: 'book',
    ...(records().length > 0 ? { heads: HEADS } : { blocks: [emptyBlock()] }),
    items: [
      ...records().map(recordItem),
      ...(pageCount() > 1 ? [pageItem()] : []),
      filterItem(),
      backItem(context),
    ],
  }));
  return { ...screen, questions: grader.questions };
}
