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
import type { BoardView, ResultView, Triumph } from '../../model/board-view';
import type { CarriedTool, SafeView } from '../../model/heist-view';
import { lockNames } from '../../model/lock-words';
import { say } from '../../model/say';
import type { Context } from '../context';
import { changesStanding } from '../game-view/lock-view';
import { link } from '../page/items';
import type { Presenter } from '../presenter';
import { wayOnScreen } from '../run/doors-screen';
import { bossOf, isAlarming, parWords, prizeWords, scoreFigure } from '../run/heist-views';
import { kitScreen } from '../run/kit-screen';
import { routeScreen } from '../run/route-screen';
import { endingScreen } from '../run/run-ending';
import { reviewRun } from '../run/safes-screen';
import { playFloorTune } from '../run/start-run';
import { toolGiftWords, toolWorkWords } from '../words';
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
    ? say.run.board.bossToCome(bossOf(boss))
    : lockNames(board.rules.locks) || (board.rules.repeats ? '' : say.run.board.noRepeats);
  const view = safeView(run, job);
  const score = view.loot.before;
  const practice = isFresh ? say.run.board.knownSeed : say.run.board.practiceScore({ score });
  const shownIn = (slot: number): number | null =>
    readingsOf(board).find((each) => each.kind === 'peek' && each.slot === slot)?.found ?? null;
  return {
    heading: say.run.safes[safe.id],
    data: { safe: safeNumberOf(run), pool: left, floor: safe.floor, kit: kit.join(' ') },
    safe: view,
    counter: say.run.board.counter({ count: left }).split('\n'),
    gauge: { left, whole: Math.max(routeOf(run).pool, job.pool, left) },
    ...(isPlaying(board) && { progress: say.run.board.progress({ count: left }) }),
    isLastTry: isPlaying(board) && left === 1 && !kit.some((tool) => TOOLS[tool].rescues),
    standing: [
      run.practice ? practice : say.run.board.score({ score }),
      ...(changes.length > 0 ? changes : [rule]),
      board.given.length === 1 && guessCount(board) === 0 ? say.run.board.givenRow : '',
    ].filter(Boolean),
    uncovered: range(board.rules.pegs).map(shownIn),
    aside: '',
  };
}

function newsOf(run: RunGame, job: Job): string[] {
  if (isGivenUp(run.board)) return [];
  if (isCleared(run)) return [say.run.result.lastSafe];
  if (!hasNextSafe(run)) return [lootOf(run) ? say.run.result.noGuessLeft : say.run.result.over];
  const { tool } = job.safe.prize;
  // The first safe had no door, to say what its prize does.
  if (tool && safeNumberOf(run) === 1) return [say.tools.byId[tool].rule];
  return paymentsFor(job).map(([id, guesses]) => toolGiftWords(id, guesses));
}

function factsOf(run: RunGame, { safe, board }: Job): ResultView['facts'] {
  const loot = lootOf(run);
  const spent = guessesSpent(board);
  const plus = (points = 0): string => (points > 0 ? `+${say.format.number(points)}` : '');
  const facts: ResultView['facts'] = [
    [
      parWords(safe) || say.run.result.took,
      spent === guessCount(board)
        ? say.common.guesses({ count: spent })
        : say.run.result.withTools({ count: spent }),
    ],
    [say.run.result.safe, plus(loot?.safe)],
    [say.run.result.underPar, plus(loot?.underPar)],
    [say.run.result.spare, plus(loot?.spare)],
    [say.run.result.prize, loot ? prizeWords(safe) : ''],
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

  return {
    ...plain,
    outcome: () =>
      wasGivenUp(run) ? say.results.outcomes.givenUp : say.format.number(runScore(run)),
    stake: () => (awaitsSigning(run) ? say.run.start.wouldLoseScore : say.run.start.wouldEnd),
    board: (saved) => boardParts(run, job, saved),
    rules: () => say.run.board.rules({ pegs: board.rules.pegs }),
    spokenStanding: () =>
      isPlaying(board)
        ? [
            ...latestWork(job).map(toolWorkWords),
            say.run.board.guessesLeft({ count: guessesLeft(job) }),
          ]
        : plain.spokenStanding(),
    marksSound: () => ({ isAlarmed: isAlarming(guessesLeft(job)), opensSafe: !isCleared(run) }),
    withheld: isPlaying(board) ? [] : ['hint'],
    hintKey: () =>
      isPlaying(board)
        ? link(
            context,
            { id: 'kit', label: say.choices.kit.label, note: say.run.board.openKit },
            () => kitScreen(context, job),
          )
        : null,
    onBegin: () => playFloorTune(context, 1),
    triumph: () => triumphOf(run, job),
    headline: losingWith(plain, board, say.run.result.caught),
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
