import {
  guessCount,
  isGivenUp,
  isPlaying,
  readingsOf,
  toolMovesOf,
  type ToolMove,
} from '../../../src-shared/engine/board';
import type { RunGame } from '../../../src-shared/games/game';
import {
  awaitsSigning,
  bossOn,
  hasNextSafe,
  isCleared,
  jobOf,
  payoutsOf,
  routeOf,
  runScore,
  safeNumberOf,
  totalOf,
  wasGivenUp,
} from '../../../src-shared/games/run-standing';
import {
  guessesLeft,
  isSpent,
  paymentsFor,
  unbrokenTools,
  useProblem,
} from '../../../src-shared/heist/kit';
import { isBoss, type Loot } from '../../../src-shared/heist/safe';
import { guessesSpent, TOOLS, type Job } from '../../../src-shared/heist/tools';
import { range } from '../../../src-shared/numbers';
import type { SavedGame } from '../../../src-shared/play/saved-game';
import type { ToolId } from '../../../src-shared/run-ids';
import { withCommas } from '../../../src-shared/words';
import type { BoardView, ResultView, Triumph } from '../../model/board-view';
import type { CarriedTool, SafeView } from '../../model/heist-view';
import { lockNames } from '../../model/lock-words';
import { say } from '../../model/say';
import type { Context } from '../context';
import { changesStanding } from '../game-view/lock-view';
import { codeWords } from '../game-view/plain-board-view';
import { link } from '../page/items';
import type { Presenter } from '../presenter';
import { wayOnScreen } from '../run/doors-screen';
import { bossWords, isAlarming, parWords, prizeWords, scoreFigure } from '../run/heist-views';
import { kitScreen } from '../run/kit-screen';
import { routeScreen } from '../run/route-screen';
import { endingScreen } from '../run/run-ending';
import { reviewRun } from '../run/safes-screen';
import { playFloorTune } from '../run/start-run';
import { toolWorkWords } from '../words';
import { losingWith, plainPresenter } from './plain';

/** What the tools have done since the last guess. */
const latestWork = ({ board }: Job): ToolMove[] =>
  toolMovesOf(board).filter(({ afterGuesses }) => afterGuesses === guessCount(board));

function stateOf(job: Job, tool: ToolId): CarriedTool['state'] {
  if (!useProblem(job, tool)) return 'ready';
  if (latestWork(job).some((move) => move.tool === tool)) return 'working';
  return isSpent(job, tool) ? 'spent' : 'idle';
}

/** Undefined until the safe is cracked. */
const lootOf = (run: RunGame): Loot | undefined => payoutsOf(run)[safeNumberOf(run) - 1];

function safeView(run: RunGame, job: Job): SafeView {
  const [loot, score] = [lootOf(run), runScore(run)];
  return {
    safe: job.safe.id,
    isBoss: isBoss(job.safe),
    par: parWords(job.safe),
    kit: job.kit.map((tool) => ({ tool, state: stateOf(job, tool) })),
    isAlarmed: isAlarming(guessesLeft(job)),
    loot: { before: score - (loot ? totalOf(loot) : 0), after: score },
  };
}

/** It leaves out the safe's prize, which would give a win away before its marks have landed. */
function boardParts(run: RunGame, job: Job, saved: SavedGame): Partial<BoardView> {
  const { board, safe } = job;
  const [left, kit, changes] = [guessesLeft(job), unbrokenTools(job), changesStanding(saved)];
  const isFresh = safeNumberOf(run) === 1 && guessCount(board) === 0;
  // No door has shown the first boss yet.
  const boss = safeNumberOf(run) === 1 && bossOn(run, 1);
  const rule = boss
    ? bossWords(boss, 'Later')
    : lockNames(board.rules.locks) || (board.rules.repeats ? '' : 'No repeats');
  const view = safeView(run, job);
  const score = withCommas(view.loot.before);
  const shownIn = (slot: number): number | null =>
    readingsOf(board).find((each) => each.kind === 'peek' && each.slot === slot)?.found ?? null;
  return {
    heading: say.run.safes[safe.id],
    data: { safe: safeNumberOf(run), pool: left, floor: safe.floor, kit: kit.join(' ') },
    safe: view,
    counter: [String(left), 'left'],
    gauge: { left, whole: Math.max(routeOf(run).pool, job.pool, left) },
    ...(isPlaying(board) && { progress: `Guesses left: ${left}` }),
    isLastTry: isPlaying(board) && left === 1 && !kit.some((tool) => TOOLS[tool].rescues),
    standing: [
      run.practice && isFresh ? 'Practice: a known seed' : `${scoreFigure(run)[0]} ${score}`,
      ...(changes.length > 0 ? changes : [rule]),
      board.given.length === 1 && guessCount(board) === 0 ? 'Row 1 is a gift' : '',
    ].filter(Boolean),
    uncovered: range(board.rules.pegs).map(shownIn),
    aside: '',
  };
}

function newsOf(run: RunGame, job: Job): string[] {
  if (isGivenUp(run.board)) return [];
  if (isCleared(run)) return ['That was the last safe!'];
  if (!hasNextSafe(run))
    return [lootOf(run) ? 'No guess is left, so the run ends here.' : 'The run is over.'];
  const { tool } = job.safe.prize;
  // The first safe had no door, to say what its prize does.
  if (tool && safeNumberOf(run) === 1) return [say.tools.byId[tool].rule];
  return paymentsFor(job).map(
    ([id, guesses]) => `${say.tools.byId[id].name}: +${say.common.guesses({ count: guesses })}`,
  );
}

function factsOf(run: RunGame, { safe, board }: Job): ResultView['facts'] {
  const loot = lootOf(run);
  const spent = guessesSpent(board);
  const plus = (points = 0): string => (points > 0 ? `+${withCommas(points)}` : '');
  const facts: ResultView['facts'] = [
    [
      parWords(safe) || 'It took',
      spent === guessCount(board) ? say.common.guesses({ count: spent }) : `${spent} with tools`,
    ],
    ['The safe', plus(loot?.safe)],
    ['Under par', plus(loot?.underPar)],
    ['To spare', plus(loot?.spare)],
    ['Prize', loot ? prizeWords(safe) : ''],
    ...(loot ? [] : [scoreFigure(run)]),
  ];
  return facts.filter(([, value]) => value !== '');
}

/** The whole show is kept for the last safe, and a good one for a boss or for beating par. */
function triumphOf(run: RunGame, { safe }: Job): Triumph {
  if (isCleared(run)) return 4;
  return isBoss(safe) || (lootOf(run)?.underPar ?? 0) > 0 ? 2 : 1;
}

export function runPresenter(context: Context, run: RunGame): Presenter {
  const plain = plainPresenter(context, run);
  const { board } = run;
  const job = jobOf(run);
  const kitName = { id: 'kit', label: 'Kit', note: 'open your kit' };
  return {
    ...plain,
    outcome: () => (wasGivenUp(run) ? 'Gave up' : withCommas(runScore(run))),
    stake: () =>
      awaitsSigning(run)
        ? 'Your run is over, but its score has yet to be entered. Starting another leaves it out of the high scores.'
        : 'Your run is under way. Starting another ends it, with no place in the high scores.',
    board: (saved) => boardParts(run, job, saved),
    rules: () =>
      `Find the ${codeWords(board)}. Each try spends one of your guesses, and earns marks:`,
    spokenStanding: () =>
      isPlaying(board)
        ? [
            ...latestWork(job).map(toolWorkWords),
            `${say.common.guesses({ count: guessesLeft(job) })} left.`,
          ]
        : plain.spokenStanding(),
    marksSound: () => ({ isAlarmed: isAlarming(guessesLeft(job)), opensSafe: !isCleared(run) }),
    withheld: isPlaying(board) ? [] : ['hint'],
    hintKey: () =>
      isPlaying(board) ? link(context, kitName, () => kitScreen(context, job)) : null,
    onBegin: () => playFloorTune(context, 1),
    triumph: () => triumphOf(run, job),
    headline: losingWith(plain, board, 'Caught!'),
    result: () => ({ facts: factsOf(run, job), records: newsOf(run, job) }),
    endChoices(next) {
      if (run.isClosed) return [next, link(context, 'route', () => routeScreen(context, run))];
      return hasNextSafe(run)
        ? [link(context, 'next-safe', () => wayOnScreen(context, run))]
        : [link(context, 'final-score', () => endingScreen(context, run))];
    },
    openReview: isPlaying(board) || hasNextSafe(run) ? null : () => reviewRun(context, run),
    recordScreen: () => routeScreen(context, run),
  };
}
