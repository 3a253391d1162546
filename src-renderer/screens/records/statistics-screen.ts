import { shallowRef, watch } from 'vue';
import type { Game } from '../../../src-shared/games/game';
import { MODE_RULES, type ModeRules } from '../../../src-shared/games/modes';
import { MODES, type Mode } from '../../../src-shared/mode-ids';
import { clamp, range, sum } from '../../../src-shared/numbers';
import type { Filter, Statistics } from '../../../src-shared/profile/statistics';
import { optimumMean } from '../../../src-shared/solver/openings';
import { say } from '../../model/say';
import type { Block } from '../../model/view';
import { gameInPlay } from '../context';
import { streakName, unaidedGamesLike } from '../game-view/result-view';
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
function shareWon({ played, won }: Statistics): number {
  return won > 0 && won < played ? clamp(won / played, 0.01, 0.99) : won / played;
}

function meanRow({ meanGuesses }: Statistics, filter: Filter): string[] {
  const mean = meanGuesses === null ? '-' : say.format.number(meanGuesses, 2);
  const optimum = optimumFor(filter);
  return optimum
    ? [say.records.statistics.meanAndOptimum, `${mean} / ${say.format.number(optimum, 2)}`]
    : [say.records.statistics.mean, mean];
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
  const isRobots = filter.mode !== undefined && MODE_RULES[filter.mode].codemaker === 'player';
  const rows = [
    [say.records.statistics.played, say.format.number(played)],
    [
      isRobots ? say.records.statistics.robotWon : say.records.statistics.won,
      played ? `${say.format.number(won)} (${say.format.percent(shareWon(statistics))})` : '0',
    ],
    meanRow(statistics, filter),
    [streakName(filter.mode), say.format.number(streak)],
    [say.records.statistics.bestStreak, say.format.number(bestStreak)],
    [say.records.statistics.bestTime, bestMs === null ? '-' : duration(bestMs)],
  ];
  return [{ kind: 'table', rows }, barsBlock(say.records.statistics.chart, wins)];
}

const modesCounted = (how: ModeRules['statistics']): Mode[] =>
  MODES.filter((mode) => MODE_RULES[mode].statistics === how);

const COUNTED_GAMES: Scope = {
  modes: MODES.filter((mode) => MODE_RULES[mode].statistics !== 'none'),
  prefersMainModes: true,
};

function scopeWords(): string {
  const names = modesCounted('overall').map((mode) => say.modes.byId[mode].name);
  return say.records.filter.scope({ names });
}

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

const countBlock = ({ statistics, inHistory }: Count): Block => ({
  kind: 'figures',
  figures: [
    [say.records.filter.matching, say.format.number(inHistory)],
    [say.records.filter.counted, say.format.number(statistics.played)],
  ],
});

function noteOn({ statistics, inHistory, assistedApart }: Count): string {
  if (assistedApart > 0) return say.records.statistics.assistedLeftOut({ count: assistedApart });
  const count = inHistory - statistics.played;
  return count > 0 ? say.records.statistics.leftOut({ count }) : '';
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
      title: say.choices.filter.label,
      emblem: 'cup',
      blocks: [
        count.value ? countBlock(count.value) : waitingBlock(context, say.records.counting),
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
    if (!count.value) return [waitingBlock(context, say.records.counting)];
    const { statistics, filter: counted } = count.value;
    const hasNothingToShow = statistics.played === 0 && !chosen.value;
    return hasNothingToShow
      ? [text(say.records.statistics.empty)]
      : statisticsBlocks(statistics, counted);
  }

  const screen = pageScreen(context, () => {
    const shown = blocks();
    const note = count.value ? noteOn(count.value) : '';
    const value = count.value ? filterSummary(filter(), COUNTED_GAMES) : '';
    return {
      name: count.value ? 'figures' : 'thinking',
      title: say.choices.statistics.label,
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
