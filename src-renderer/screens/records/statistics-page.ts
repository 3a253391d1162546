import { shallowRef, watch, type Ref } from 'vue';
import { VARIANT_NAMES, variantOf, VARIANTS } from '../../../src-shared/engine/rules';
import { MACHINE_IDS } from '../../../src-shared/machine-ids';
import { MODES } from '../../../src-shared/mode-ids';
import { descriptorOf } from '../../../src-shared/modes';
import { range, sum } from '../../../src-shared/numbers';
import type { Filter, Statistics } from '../../../src-shared/profile/statistics';
import { optimumMean } from '../../../src-shared/solver/openings';
import { machineById } from '../../machines';
import type { Block } from '../../model/view';
import { today } from '../../stores/dealing';
import { useGameStore } from '../../stores/game';
import { useNavigationStore } from '../../stores/navigation';
import { backItem, link, picker } from '../items';
import { text, type Item, type Page } from '../page';
import { duration, plural, withCommas } from '../words';
import { openHistory } from './history-pages';

const BARS = 9;

/** The optimum's mean is a fair yardstick only for a secret drawn at random on one known board. */
function meanBeside({ meanGuesses }: Statistics, { mode, board }: Filter): string[] {
  const mean = meanGuesses?.toFixed(2) ?? '-';
  const known = mode === 'classic' || mode === 'daily' ? 'classic' : board;
  const optimum = known && mode !== 'puzzle' && mode !== 'devious' ? optimumMean(known) : undefined;
  return optimum ? ['Mean / optimum', `${mean} / ${optimum.toFixed(2)}`] : ['Mean guesses', mean];
}

function figures(statistics: Statistics, filter: Filter): Block[] {
  const { played, won, streak, bestStreak, bestMs, distribution } = statistics;
  const counts = range(BARS).map((index) =>
    sum(distribution.slice(index, index < BARS - 1 ? index + 1 : undefined)),
  );
  const bars = counts.map((wins, index) => ({
    label: index < BARS - 1 ? String(index + 1) : `${BARS}+`,
    length: wins / Math.max(1, ...counts),
    value: withCommas(wins),
  }));
  const rows = [
    ['Played', withCommas(played)],
    ['Won', played ? `${withCommas(won)} (${Math.round((100 * won) / played)}%)` : '0'],
    meanBeside(statistics, filter),
    ['Streak', withCommas(streak)],
    ['Best streak', withCommas(bestStreak)],
    ['Best time', bestMs === null ? '-' : duration(bestMs)],
  ];
  return [
    { kind: 'table', rows },
    { kind: 'bars', caption: 'Wins by guesses taken', bars },
  ];
}

function filterItems(filter: Ref<Filter>): Item[] {
  const { mode, board, machine, assisted } = filter.value;
  function by<T>(
    key: keyof Filter,
    label: string,
    options: readonly T[],
    current: T | undefined,
    nameOf: (option: T) => string,
  ): Item {
    const choose = (option: T | undefined): void =>
      void (filter.value = { ...filter.value, [key]: option });
    return picker(
      label,
      [undefined, ...options],
      current,
      (option) => (option === undefined ? 'All' : nameOf(option)),
      choose,
    );
  }
  return [
    by('mode', 'Mode', MODES, mode, (name) => descriptorOf(name).name),
    by('board', 'Board', VARIANTS, board, (name) => VARIANT_NAMES[name]),
    by('machine', 'Machine', MACHINE_IDS, machine, (id) => machineById(id).name),
    by('assisted', 'Help', [false, true], assisted, (helped) => (helped ? 'Assisted' : 'Unaided')),
  ];
}

function summary(filter: Ref<Filter>): string {
  const chosen = new Set(
    filterItems(filter)
      .map(({ value }) => value)
      .filter((value) => value !== 'All'),
  );
  const words = [...chosen].join(', ') || 'All games';
  return words.length > 19 ? `${words.slice(0, 16)}...` : words;
}

/** It opens on unaided games like the one in hand. */
export function openStatistics(): void {
  const { mode, rules } = useGameStore().game;
  const hasOneBoard = mode === 'classic' || mode === 'daily' || mode === 'puzzle';
  const filter = shallowRef<Filter>({
    mode,
    board: hasOneBoard ? undefined : variantOf(rules),
    assisted: false,
  });
  const statistics = shallowRef<Statistics>();
  const assistedApart = shallowRef(0);
  const count = async (): Promise<void> => {
    const of = (wanted: Filter): Promise<Statistics> =>
      window.cabinet.request('statistics', { filter: wanted, today: today() });
    const shown = filter.value;
    statistics.value = await of(shown);
    assistedApart.value =
      shown.assisted === false ? (await of({ ...shown, assisted: true })).played : 0;
  };
  const filterPage = (): Page => ({
    screen: 'filter',
    title: 'Filter',
    blocks: [
      text(
        `${withCommas(statistics.value?.played ?? 0)} of your games match. Practice never counts.`,
      ),
    ],
    items: [...filterItems(filter), backItem()],
  });

  useNavigationStore().open(
    () => ({
      screen: statistics.value ? 'statistics' : 'thinking',
      title: 'Statistics',
      blocks: statistics.value ? figures(statistics.value, filter.value) : [text('Counting...')],
      items: [
        { ...link('Filter', filterPage), value: summary(filter) },
        { label: 'History', choose: openHistory },
        backItem(),
      ].map((item) => ({
        ...item,
        note: assistedApart.value ? `${plural(assistedApart.value, 'assisted game')} apart.` : '',
      })),
    }),
    watch(filter, count, { immediate: true }),
  );
}
