import { shallowRef, watch } from 'vue';
import { MODE_RULES } from '../../../src-shared/games/modes';
import { DEFAULT_MODE, MODES } from '../../../src-shared/mode-ids';
import { clamp, range, sum } from '../../../src-shared/numbers';
import type { Filter, Statistics } from '../../../src-shared/profile/statistics';
import { optimumMean } from '../../../src-shared/solver/openings';
import { plural, withCommas } from '../../../src-shared/words';
import type { Block } from '../../model/view';
import { gameInPlay } from '../context';
import { unaidedGamesLike } from '../game-view/result-view';
import { backItem, link } from '../page/items';
import { barsBlock, text, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { waitingBlock } from '../page/waiting-screens';
import type { Screen } from '../screen';
import { duration } from '../words';
import { filterItems, filterSummary } from './filter-items';

/** The last bar stands for that many guesses or more. */
const BARS = 9;

/** The mean of perfect play, if all the games that match can fairly be held to one. */
function optimumFor({ mode, board }: Filter): number | undefined {
  const modeRules = mode && MODE_RULES[mode];
  if (modeRules?.comparesWithOptimum === false) return undefined;
  const variant = board ?? modeRules?.fixedVariant;
  return variant ? optimumMean(variant) : undefined;
}

/** Only all the games are 100%, and only none is 0%. */
function percentWon({ played, won }: Statistics): number {
  const percent = Math.round((100 * won) / played);
  return won > 0 && won < played ? clamp(percent, 1, 99) : percent;
}

function meanRow({ meanGuesses }: Statistics, filter: Filter): string[] {
  const mean = meanGuesses?.toFixed(2) ?? '-';
  const optimum = optimumFor(filter);
  return optimum ? ['Mean / optimum', `${mean} / ${optimum.toFixed(2)}`] : ['Mean guesses', mean];
}

function statisticsBlocks(statistics: Statistics, filter: Filter): Block[] {
  const { played, won, streak, bestStreak, bestMs, distribution } = statistics;
  const wins = range(BARS).map((index) => {
    const isLast = index === BARS - 1;
    return {
      label: `${index + 1}${isLast ? '+' : ''}`,
      count: sum(distribution.slice(index, isLast ? undefined : index + 1)),
    };
  });
  const isMachines = filter.mode !== undefined && MODE_RULES[filter.mode].codemaker === 'player';
  const rows = [
    ['Played', withCommas(played)],
    [
      isMachines ? 'Machine won' : 'Won',
      played ? `${withCommas(won)} (${percentWon(statistics)}%)` : '0',
    ],
    meanRow(statistics, filter),
    ['Streak', withCommas(streak)],
    ['Best streak', withCommas(bestStreak)],
    ['Best time', bestMs === null ? '-' : duration(bestMs)],
  ];
  return [{ kind: 'table', rows }, barsBlock('Wins by guesses', wins)];
}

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
