// What a run says on the board.
import {
  hasFreeRow,
  hasNextSafe,
  isCleared,
  poolLeft,
  type RunGame,
} from '../../../src-shared/contests/run';
import { payForAGuessLeft, payoutsOf, runScore } from '../../../src-shared/contests/run-score';
import { safeAt } from '../../../src-shared/contests/safes';
import { guessCount, isGivenUp, rowsOf, statusOf } from '../../../src-shared/engine/game';
import type { Reading } from '../../../src-shared/engine/reading';
import { POOL, safeNumberOf, type RunTool } from '../../../src-shared/engine/run';
import { range } from '../../../src-shared/numbers';
import { symbolText } from '../../../src-shared/signs';
import { withCommas } from '../../../src-shared/words';
import type { ContestView, ResultView } from '../../model/board-view';

export const TOOL_NAMES: Record<RunTool, string> = {
  peek: 'PEEK',
  count: 'Count',
  'free-row': 'Free row',
};

export const readingWords = (reading: Reading): string =>
  reading.kind === 'peek'
    ? `Slot ${reading.slot + 1} holds ${symbolText(reading.found)}.`
    : `The code has ${reading.found ? `${reading.found} of` : 'no'} ${symbolText(reading.symbol)}.`;

/** What sets a safe apart, besides its size. */
export function twistOf(number: number): string {
  const { rules, lock } = safeAt(number);
  if (lock === 'puzzle') return 'Only one code fits its rows.';
  if (lock === 'devious') return 'Strict. Its code dodges. Row 1 is given.';
  if (rules.strict) return 'Strict: each guess must fit all marks.';
  return rules.repeats ? 'Symbols can repeat.' : 'No symbol is used twice.';
}

export const scoreFigure = (game: RunGame): readonly [string, string] => [
  game.practice ? 'Practice' : 'Score',
  withCommas(runScore(game)),
];

export function runView(game: RunGame): ContestView {
  const { rules, run, practice } = game;
  const { reading } = run;
  const rule = rules.strict ? 'Strict' : !rules.repeats && 'No repeats';
  const isPuzzle = safeAt(safeNumberOf(run)).lock === 'puzzle';
  return {
    safe: safeNumberOf(run),
    pool: { left: poolLeft(game), whole: POOL, isRowFree: hasFreeRow(game) },
    standing: [
      scoreFigure(game).join(' '),
      ...(practice && poolLeft(game) === POOL ? ['You know this seed'] : []),
      // On an empty board the goal says this.
      ...(rule && rowsOf(game).length > 0 ? [rule] : []),
      ...(isPuzzle ? ['One code fits'] : []),
    ],
    uncovered: range(rules.pegs).map((slot) =>
      reading?.kind === 'peek' && reading.slot === slot ? reading.found : null,
    ),
  };
}

function newsOf(game: RunGame): string[] {
  if (hasNextSafe(game) || isGivenUp(game)) return [];
  if (isCleared(game)) return ['All ten are cracked!'];
  return [
    poolLeft(game) === 0 && statusOf(game) === 'won'
      ? 'That was the last guess.'
      : 'The run is over.',
  ];
}

export function runResult(game: RunGame): Pick<ResultView, 'facts' | 'records'> {
  const payout = payoutsOf(game)[safeNumberOf(game.run) - 1];
  const earnings: [string, number][] = [
    ['The safe', payout?.forSafe ?? 0],
    [`Pool ${poolLeft(game)} x ${payForAGuessLeft(safeNumberOf(game.run))}`, payout?.forPool ?? 0],
    ['The count', payout?.forTool ?? 0],
  ];
  return {
    facts: [
      ['Guesses', String(guessCount(game))],
      ...earnings.flatMap(([name, points]) =>
        points > 0 ? [[name, `+${withCommas(points)}`] as const] : [],
      ),
      scoreFigure(game),
    ],
    records: newsOf(game),
  };
}
