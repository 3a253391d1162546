import { shallowRef, watch } from 'vue';
import type { Game } from '../../../src-shared/games/game';
import { MODE_RULES, type ModeRules } from '../../../src-shared/games/modes';
import { MODES, type Mode } from '../../../src-shared/mode-ids';
import { clamp, range, sum } from '../../../src-shared/numbers';
import type { Filter, Statistics } from '../../../src-shared/profile/statistics';
import { optimumMean } from '../../../src-shared/solver/openings';
import { listed, plural, withCommas } from '../../../src-shared/words';
import { say } from '../../model/say';
import type { Block } from '../../model/view';
import { gameInPlay } from '../context';
import { unaidedGamesLike } from '../game-view/result-view';
import { backItem, link } from '../page/items';
import { barsBlock, text, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { waitingBlock } from '../page/waiting-screens';
import type { Screen } from '../screen';
import { duration } from '../words';
import { filterItems, filterSummary, type Scope } from './filter-items';

/** The last bar stands for that many guesses or more. */
const BARS = 9;

/** The mean of perfect play, if all the games that match can fairly be held to one. */
function optimumFor({ mode, board, lock }: Filter): number | undefined {
  const modeRules = mode && MODE_RULES[mode];
  const mayBeLocked = lock ? lock !== 'none' : !modeRules || modeRules.flags.includes('lock');
  if (mayBeLocked || modeRules?.comparesWithOptimum === false) return undefined;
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

const modesCounted = (how: ModeRules['statistics']): Mode[] =>
  MODES.filter((mode) => MODE_RULES[mode].statistics === how);

const COUNTED_GAMES: Scope = {
  modes: MODES.filter((mode) => MODE_RULES[mode].statistics !== 'none'),
  usualModes: 'Main modes',
};

function scopeWords(): string {
  const names = modesCounted('overall').map((mode) => say.modes.byId[mode].name);
  return `Main modes: ${listed(names)}. Practice never counts.`;
}

const NOTHING_COUNTED =
  'No game counts here yet. Runs, duels and levels have trophies of their own.';

/** From the games most like this one to the least. The page opens on the first that any game matches. */
function filtersToOpenOn(game: Game): Filter[] {
  const alike = unaidedGamesLike(game);
  return [
    ...(alike ? [alike, { ...alike, assisted: undefined }] : []),
    {},
    ...modesCounted('apart').map((mode) => ({ mode })),
  ];
}

interface Count {
  readonly filter: Filter;
  readonly statistics: Statistics;
  /** How many History lists under the same filter. */
  readonly inHistory: number;
  /** The games that are left out only because they were assisted. */
  readonly assistedApart: number;
}

const countWords = ({ statistics, inHistory }: Count): string =>
  `Counted: ${withCommas(statistics.played)} of ${plural(inHistory, 'matching game')}.`;

const countBlock = ({ statistics, inHistory }: Count): Block => ({
  kind: 'figures',
  figures: [
    ['Games that match', withCommas(inHistory)],
    ['Counted', withCommas(statistics.played)],
  ],
});

function noteOn(count: Count): string {
  if (count.assistedApart > 0) return `${plural(count.assistedApart, 'assisted game')} apart.`;
  return count.inHistory > count.statistics.played ? countWords(count) : '';
}

export function statisticsScreen(
  context: PageNeeds<'play' | 'bridge' | 'today' | 'desktop'>,
): Screen {
  const { bridge, today } = context;
  /** Undefined until the player chooses one. */
  const chosen = shallowRef<Filter>();
  const count = shallowRef<Count>();
  const filter = (): Filter => chosen.value ?? count.value?.filter ?? {};

  const request = (wanted: Filter): Promise<Statistics> =>
    bridge.request('statistics', { filter: wanted, today: today() });

  async function openingFilter(): Promise<Filter> {
    for (const each of filtersToOpenOn(gameInPlay(context)))
      if ((await request(each)).played > 0) return each;
    return {};
  }

  async function countAgain(): Promise<void> {
    const asked = chosen.value;
    const wanted = asked ?? (await openingFilter());
    const [statistics, history, assisted] = await Promise.all([
      request(wanted),
      bridge.request('history', { page: 0, filter: wanted }),
      wanted.assisted === false ? request({ ...wanted, assisted: true }) : null,
    ]);
    const assistedApart = assisted?.played ?? 0;
    if (asked === chosen.value)
      count.value = { filter: wanted, statistics, inHistory: history.total, assistedApart };
  }
  const stopWatching = watch([today, chosen], countAgain, { immediate: true });

  const filterScreen = (): Screen =>
    pageScreen(context, () => ({
      name: 'filter',
      title: 'Filter',
      emblem: 'cup',
      blocks: [
        count.value ? countBlock(count.value) : waitingBlock(context, 'Counting...'),
        text(scopeWords(), 'quiet'),
      ],
      items: [
        ...filterItems(filter(), COUNTED_GAMES, (changes) => {
          chosen.value = { ...filter(), ...changes };
        }),
        backItem(context),
      ],
    }));

  function blocks(): Block[] {
    if (!count.value) return [waitingBlock(context, 'Counting...')];
    const { statistics, filter: counted } = count.value;
    const hasNothingToShow = statistics.played === 0 && !chosen.value;
    return hasNothingToShow ? [text(NOTHING_COUNTED)] : statisticsBlocks(statistics, counted);
  }

  const screen = pageScreen(context, () => {
    const shown = blocks();
    const note = count.value ? noteOn(count.value) : '';
    const value = count.value ? filterSummary(filter(), COUNTED_GAMES) : '';
    return {
      name: count.value ? 'figures' : 'thinking',
      title: 'Statistics',
      emblem: 'chart',
      blocks: shown,
      exhibit: shown.some(({ kind }) => kind === 'table') ? { kind: 'statistics' } : undefined,
      items: [
        { ...link(context, 'filter', filterScreen), note, value },
        { ...backItem(context), note },
      ],
    };
  });
  return { ...screen, onLeave: stopWatching };
}
