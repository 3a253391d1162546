import {
  guessCount,
  isGivenUp,
  isPlaying,
  readingsOf,
  rowsOf,
  statusOf,
} from '../../../src-shared/engine/board';
import type { RunGame } from '../../../src-shared/games/game';
import {
  awaitsSigning,
  hasFreeRow,
  hasNextSafe,
  isCleared,
  payForAGuessLeft,
  payoutsOf,
  POOL,
  poolLeft,
  runScore,
  safeNumberOf,
  unusedTool,
  wasGivenUp,
} from '../../../src-shared/games/run';
import { safeAt } from '../../../src-shared/games/safes';
import { range } from '../../../src-shared/numbers';
import { withCommas } from '../../../src-shared/words';
import type { BoardView, ResultView } from '../../model/board-view';
import { LOCK_WORDS } from '../../model/lock-words';
import type { Context } from '../context';
import { codeWords } from '../game-view/plain-board-view';
import { choice, link } from '../page/items';
import type { Presenter } from '../presenter';
import { goOnWithRun } from '../run/after-safe';
import { highScoresScreen } from '../run/high-scores-screen';
import { probeScreen } from '../run/probe-screen';
import { scoreFigure, TOOL_NAMES, twistOf } from '../run/run-words';
import { reviewRun, safesScreen } from '../run/safes-screen';
import { losingWith, plainPresenter } from './plain';

function boardParts(run: RunGame): Partial<BoardView> {
  const { board, practice } = run;
  const { rules } = board;
  const [safe, pool] = [safeNumberOf(run), poolLeft(run)];
  const [reading] = readingsOf(board);
  const rule = rules.locks[0] ? LOCK_WORDS[rules.locks[0]].name : !rules.repeats && 'No repeats';
  const freeRow = hasFreeRow(run) ? '. This row is free.' : '';
  return {
    heading: `Safe ${safe}`,
    data: { safe, pool },
    goal: `${safeAt(safe).name}. ${twistOf(safe)}`,
    counter: ['Pool', `${pool}${hasFreeRow(run) ? '+1' : ''}`],
    gauge: { left: pool, whole: POOL },
    ...(isPlaying(board) && { progress: `Guesses in the pool: ${pool}${freeRow}` }),
    isLastTry: isPlaying(board) && guessCount(board) === board.tries - 1,
    standing: [
      scoreFigure(run).join(' '),
      ...(practice && pool === POOL ? ['You know this seed'] : []),
      // On an empty board the goal says this.
      ...(rule && rowsOf(board).length > 0 ? [rule] : []),
      ...(safeAt(safe).kind === 'puzzle' ? ['One code fits'] : []),
    ],
    uncovered: range(rules.pegs).map((slot) =>
      reading?.kind === 'peek' && reading.slot === slot ? reading.found : null,
    ),
    aside: '',
  };
}

function newsOf(run: RunGame): string[] {
  if (hasNextSafe(run) || isGivenUp(run.board)) return [];
  if (isCleared(run)) return ['All ten are cracked!'];
  const tookLastGuess = poolLeft(run) === 0 && statusOf(run.board) === 'won';
  return [tookLastGuess ? 'That was the last guess.' : 'The run is over.'];
}

function factsOf(run: RunGame): ResultView['facts'] {
  const payout = payoutsOf(run)[safeNumberOf(run) - 1];
  const earnings: [string, number][] = [
    ['The safe', payout?.forSafe ?? 0],
    [`Pool ${poolLeft(run)} x ${payForAGuessLeft(safeNumberOf(run))}`, payout?.forPool ?? 0],
    ['The count', payout?.forTool ?? 0],
  ];
  return [
    ['Guesses', String(guessCount(run.board))],
    ...earnings.flatMap(([name, points]) =>
      points > 0 ? [[name, `+${withCommas(points)}`] as const] : [],
    ),
    scoreFigure(run),
  ];
}

export function runPresenter(context: Context, run: RunGame): Presenter {
  const plain = plainPresenter(context, run);
  const { board } = run;
  const tool = unusedTool(run);
  const goOn = (): void => goOnWithRun(context, run);
  return {
    ...plain,
    outcome: () => (wasGivenUp(run) ? 'Gave up' : withCommas(runScore(run))),
    stake: () =>
      awaitsSigning(run)
        ? 'Your run is over, but its score has yet to be entered. Starting another leaves it out of the high scores.'
        : 'Your run is under way. Starting another ends it, with no place in the high scores.',
    board: () => boardParts(run),
    rules: () => `Find the ${codeWords(board)}. Each guess drains the pool, and earns marks:`,
    spokenStanding: () =>
      isPlaying(board) ? [`${poolLeft(run)} left in the pool.`] : plain.spokenStanding(),
    withheld: tool ? [] : ['hint'],
    hintKey: () =>
      tool &&
      link(context, { id: tool, label: TOOL_NAMES[tool], note: 'use your tool' }, () =>
        probeScreen(context, tool),
      ),
    triumph: () => (isCleared(run) ? 3 : plain.triumph()),
    headline: losingWith(plain, board, 'Pool empty.'),
    result: () => ({ facts: factsOf(run), records: newsOf(run) }),
    endChoices: (next) =>
      run.isClosed
        ? [next, link(context, 'high-scores', () => highScoresScreen(context, run))]
        : [choice(hasNextSafe(run) ? 'next-safe' : 'final-score', goOn)],
    openReview: isPlaying(board) || hasNextSafe(run) ? null : () => reviewRun(context, run),
    recordScreen: () => safesScreen(context, run),
  };
}
