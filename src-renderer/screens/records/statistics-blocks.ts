import { MODE_RULES } from '../../../src-shared/games/modes';
import { clamp, range, sum } from '../../../src-shared/numbers';
import type { Filter, Statistics } from '../../../src-shared/profile/statistics';
import { optimumMean } from '../../../src-shared/solver/openings';
import { withCommas } from '../../../src-shared/words';
import type { Block } from '../../model/view';
import { barsBlock } from '../page/page';
import { duration } from '../words';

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

export function statisticsBlocks(statistics: Statistics, filter: Filter): Block[] {
  const { played, won, streak, bestStreak, bestMs, distribution } = statistics;
  const wins = range(BARS).map((index) => {
    const isLast = index === BARS - 1;
    return {
      label: `${index + 1}${isLast ? '+' : ''}`,
      count: sum(distribution.slice(index, isLast ? undefined : index + 1)),
    };
  });
  const isMachines =
    filter.mode !== undefined && MODE_RULES[filter.mode].withoutSecret === 'player';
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
