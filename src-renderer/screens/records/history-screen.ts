import { shallowRef } from 'vue';
import { HISTORY_PAGE, type HistoryPage } from '../../../src-shared/bridge';
import { MODES } from '../../../src-shared/mode-ids';
import { wrap } from '../../../src-shared/numbers';
import type { GameRecord } from '../../../src-shared/profile/record';
import type { Filter } from '../../../src-shared/profile/statistics';
import { MODE_LOOKS } from '../../model/mode-looks';
import { say } from '../../model/say';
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
import { caveatsOf, dateOf, shortDateOf } from './record-screen';

const EVERY_GAME: Scope = { modes: MODES, prefersMainModes: false };

/** A history that cannot be read just now must not pass for an empty one. */
export const isUnreadable = ({ desktop }: Needs<'desktop'>): boolean =>
  desktop.storage.problem === 'unreadable';

const COLUMNS = ['date', 'game', 'result', 'skill'] as const;

export function historyScreen(context: StartNeeds & Needs<'gradings'>): Screen {
  const mayLackGames = isUnreadable(context);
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
      title: say.choices.filter.label,
      emblem: 'book',
      blocks: [
        {
          kind: 'figures',
          figures: [[say.records.filter.matching, say.format.number(shown.value?.total ?? 0)]],
        },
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
    const rating =
      rated.length > 0 ? [say.records.history.skill({ skill: grader.skillInWords(rated) })] : [];
    const { title, shortTitle = title, outcome, recordScreen } = context.present(game);
    return {
      ...link(context, { id: `game-${game.id}`, label: title }, () => recordScreen(record)),
      value: [outcome(), ...rating, ...caveatsOf(game), dateOf(record)].join(', '),
      emblem: MODE_LOOKS[game.mode].emblem,
      cells: [
        shortDateOf(record),
        game.practice ? say.results.practice : shortTitle,
        outcome(),
        game.assisted ? say.records.history.help : grader.skillText(rated),
      ],
      note: `${title}, ${dateOf(record)}`,
      adjust: (step) => void turnPage(step),
    };
  }

  const pageItem = (): Item => ({
    ...named('page'),
    value: say.records.history.page({ page: (shown.value?.page ?? 0) + 1, count: pageCount() }),
    slides: true,
    // The last page is shorter, and the cursor must stay on this item.
    adjust: (step) => void turnPage(step).then(() => screen.select(records().length)),
  });

  function filterItem(): Item {
    const value = filterSummary(filter.value, EVERY_GAME);
    return { ...link(context, 'filter', filterScreen), value, note: value };
  }

  function emptyBlock(): Block {
    if (!shown.value) return waitingBlock(context, say.pages.looking);
    const isFiltered = Object.values<unknown>(filter.value).some((value) => value !== undefined);
    if (isFiltered) return text(say.records.history.noMatch);
    return text(mayLackGames ? say.records.unreadable : say.records.history.empty);
  }

  const screen = pageScreen(context, () => ({
    name: 'history',
    title: say.choices.history.label,
    emblem: 'book',
    ...(records().length > 0
      ? { heads: COLUMNS.map((id) => say.records.history.heads[id]) }
      : { blocks: [emptyBlock()] }),
    items: [
      ...records().map(recordItem),
      ...(pageCount() > 1 ? [pageItem()] : []),
      filterItem(),
      backItem(context),
    ],
  }));
  return { ...screen, questions: grader.questions };
}
