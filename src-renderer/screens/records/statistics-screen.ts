import { shallowRef, watch } from 'vue';
import { MODE_RULES } from '../../../src-shared/games/modes';
import { DEFAULT_MODE, MODES } from '../../../src-shared/mode-ids';
import type { Filter, Statistics } from '../../../src-shared/profile/statistics';
import { plural, withCommas } from '../../../src-shared/words';
import { gameInPlay } from '../context';
import { unaidedGamesLike } from '../game-view/result-view';
import { backItem, link } from '../page/items';
import { text, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { waitingBlock } from '../page/waiting-screens';
import type { Screen } from '../screen';
import { filterItems, filterSummary } from './filter-items';
import { statisticsBlocks } from './statistics-blocks';

const COUNTED_MODES = MODES.filter((mode) => MODE_RULES[mode].statistics !== 'none');

export function statisticsScreen(
  context: PageNeeds<'play' | 'bridge' | 'today' | 'desktop'>,
): Screen {
  const filter = shallowRef<Filter>(
    unaidedGamesLike(gameInPlay(context)) ?? { mode: DEFAULT_MODE, assisted: false },
  );
  const statistics = shallowRef<Statistics>();
  /** The games that are left out only because they were assisted. */
  const assistedApart = shallowRef(0);

  const request = (wanted: Filter): Promise<Statistics> =>
    context.bridge.request('statistics', { filter: wanted, today: context.today() });

  async function count(wanted: Filter): Promise<void> {
    filter.value = wanted;
    statistics.value = await request(wanted);
    assistedApart.value =
      wanted.assisted === false ? (await request({ ...wanted, assisted: true })).played : 0;
  }
  const stopWatching = watch(context.today, () => void count(filter.value), { immediate: true });

  const filterScreen = (): Screen =>
    pageScreen(context, () => ({
      name: 'filter',
      title: 'Filter',
      emblem: 'cup',
      blocks: [
        statistics.value
          ? text(`Games that match: ${withCommas(statistics.value.played)}. Practice never counts.`)
          : waitingBlock(context, 'Counting...'),
      ],
      items: [
        ...filterItems(
          filter.value,
          COUNTED_MODES,
          (changes) => void count({ ...filter.value, ...changes }),
        ),
        backItem(context),
      ],
    }));

  const screen = pageScreen(context, () => {
    const note = assistedApart.value
      ? `${plural(assistedApart.value, 'assisted game')} apart.`
      : '';
    return {
      name: statistics.value ? 'figures' : 'thinking',
      title: 'Statistics',
      emblem: 'chart',
      blocks: statistics.value
        ? statisticsBlocks(statistics.value, filter.value)
        : [waitingBlock(context, 'Counting...')],
      items: [
        { ...link(context, 'filter', filterScreen), note, value: filterSummary(filter.value) },
        { ...backItem(context), note },
      ],
    };
  });
  return { ...screen, onLeave: stopWatching };
}
