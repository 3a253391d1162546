// A run: ten safes, one pool of guesses, and a tool for each safe but the first.
import {
  guessCount,
  isGivenUp,
  isOnBoard,
  isPlaying,
  readingsOf,
  statusOf,
  type Board,
} from '../engine/board';
import type { Probe } from '../engine/fitting';
import { resigned, takeReading } from '../engine/moves';
import { beginsWith } from '../lists';
import { range, sum } from '../numbers';
import type { Dealt, Game, RunGame, RunTool } from './game';
import { plainRules, UNRATED, withLastBoard, type KindRules } from './kind-rules';
import { dealSafe, isShapedAsSafe, runSeedOf, SAFES } from './safes';

/** The guesses that a run has for all its safes. */
export const POOL = 35;

export const isRun = (game: Game): game is RunGame => game.kind === 'run';

/** Safes count from 1. */
export const safeNumberOf = ({ earlier }: RunGame): number => earlier.length + 1;

export const toolFor = (tools: readonly RunTool[], safe: number): RunTool | undefined =>
  tools[safe - 2];

const freeRowsAt = (tools: readonly RunTool[], safe: number): number =>
  Number(toolFor(tools, safe) === 'free-row');

/** What the first safe, the second... take from the pool, if they have these guesses. */
const drawnFromPool = (tools: readonly RunTool[], guesses: readonly number[]): number[] =>
  guesses.map((count, index) => Math.max(0, count - freeRowsAt(tools, index + 1)));

const poolAfter = (tools: readonly RunTool[], guesses: readonly number[]): number =>
  POOL - sum(drawnFromPool(tools, guesses));

/** The most guesses that a safe can take, after those before it have had these. */
export const triesAtSafe = (tools: readonly RunTool[], guesses: readonly number[]): number =>
  poolAfter(tools, guesses) + freeRowsAt(tools, guesses.length + 1);

/** At each safe so far, this one too. */
export const guessesBySafe = ({ earlier, board }: RunGame): number[] => [
  ...earlier.map(({ cost }) => cost),
  guessCount(board),
];

export const drawnBySafe = (run: RunGame): number[] => drawnFromPool(run.tools, guessesBySafe(run));

export const poolLeft = (run: RunGame): number => poolAfter(run.tools, guessesBySafe(run));

export const safesCracked = ({ earlier, board }: RunGame): number =>
  earlier.length + Number(statusOf(board) === 'won');

export const isCleared = (run: RunGame): boolean => safesCracked(run) === SAFES.length;

/** A safe that takes the pool's last guess is the run's last. */
const isBetweenSafes = (run: RunGame): boolean =>
  statusOf(run.board) === 'won' && !isCleared(run) && poolLeft(run) > 0;

export const hasNextSafe = (run: RunGame): boolean => isBetweenSafes(run) && !run.isClosed;

export const wasGivenUp = (run: RunGame): boolean =>
  isGivenUp(run.board) || (run.isClosed && isBetweenSafes(run));

/** It is over, and its score has yet to be entered. */
export const awaitsSigning = (run: RunGame): boolean =>
  !isPlaying(run.board) && !hasNextSafe(run) && !run.isClosed;

/** A free row saves a whole guess, and the other tools about half of one. */
const FREE_ROWS = 3;

export const freeRowsLeft = ({ tools }: RunGame): number =>
  FREE_ROWS - tools.filter((tool) => tool === 'free-row').length;

export const isOnOffer = (run: RunGame, tool: RunTool): boolean =>
  tool !== 'free-row' || freeRowsLeft(run) > 0;

export const hasFreeRow = (run: RunGame): boolean =>
  run.board.moves.length === 0 && toolFor(run.tools, safeNumberOf(run)) === 'free-row';

/** The tool that the player can still use on this safe. A free row uses itself. */
export function unusedTool(run: RunGame): Probe['kind'] | null {
  const tool = toolFor(run.tools, safeNumberOf(run));
  const isUnused = isPlaying(run.board) && readingsOf(run.board).length === 0;
  return isUnused && (tool === 'peek' || tool === 'count') ? tool : null;
}

/** Both are multiplied by the safe's number. */
const FOR_A_SAFE = 100;
const FOR_A_GUESS_LEFT = 10;

export const payForAGuessLeft = (safe: number): number => safe * FOR_A_GUESS_LEFT;

/** A count tells less than a PEEK, and pays for that once its safe is cracked. */
export const TOOL_BONUSES: Record<RunTool, number> = { peek: 0, count: 200, 'free-row': 0 };

export interface Payout {
  readonly forSafe: number;
  readonly forPool: number;
  readonly forTool: number;
}

/** What each cracked safe has paid. */
export function payoutsOf(run: RunGame): Payout[] {
  return range(safesCracked(run)).map((index) => {
    const safe = index + 1;
    const tool = toolFor(run.tools, safe);
    return {
      forSafe: safe * FOR_A_SAFE,
      forPool: payForAGuessLeft(safe) * poolAfter(run.tools, guessesBySafe(run).slice(0, safe)),
      forTool: tool ? TOOL_BONUSES[tool] : 0,
    };
  });
}

export const totalOf = ({ forSafe, forPool, forTool }: Payout): number =>
  forSafe + forPool + forTool;

export const runScore = (run: RunGame): number => sum(payoutsOf(run).map(totalOf));

export function dealRun(text: string): Dealt<RunGame> {
  const seed = runSeedOf(text);
  const board = dealSafe(seed, 1, POOL);
  return { kind: 'run', seed, earlier: [], tools: [], isClosed: false, board };
}

function withNextSafe(run: RunGame, tool: RunTool): RunGame {
  const tools = [...run.tools, tool];
  const board = dealSafe(run.seed, safeNumberOf(run) + 1, triesAtSafe(tools, guessesBySafe(run)));
  return { ...run, tools, earlier: withLastBoard(run), board };
}

/** A safe that is still being played is given up. */
const closed = (run: RunGame, initials?: string): RunGame =>
  run.isClosed ? run : { ...run, board: resigned(run.board), isClosed: true, initials };

function isSound(run: RunGame): boolean {
  const { earlier, tools, board } = run;
  const couldBeSafe = (each: Board, safe: number): boolean =>
    isShapedAsSafe(each, safe) &&
    readingsOf(each).every(({ kind }) => kind === toolFor(tools, safe));
  return (
    safeNumberOf(run) <= SAFES.length &&
    tools.length === earlier.length &&
    freeRowsLeft(run) >= 0 &&
    poolAfter(tools, guessesBySafe(run).slice(0, -1)) > 0 &&
    poolLeft(run) >= 0 &&
    !(run.isClosed && isPlaying(board)) &&
    couldBeSafe(board, safeNumberOf(run)) &&
    earlier.every(
      ({ board: past }, index) =>
        !past || (statusOf(past) === 'won' && couldBeSafe(past, index + 1)),
    )
  );
}

export const RUN: KindRules<RunGame> = {
  ...plainRules(),
  ...UNRATED,
  earlierBoards: ({ earlier }) => earlier,
  act(run, action) {
    if (action.kind === 'close-run') return closed(run, action.initials);
    if (action.kind === 'next-safe' && hasNextSafe(run) && isOnOffer(run, action.tool))
      return withNextSafe(run, action.tool);
    if (
      action.kind === 'probe' &&
      unusedTool(run) === action.probe.kind &&
      isOnBoard(run.board, action.probe)
    )
      return { ...run, board: takeReading(run.board, action.probe) };
    return run;
  },
  isOver: ({ isClosed }) => isClosed,
  givenUp: (run) => closed(run),
  holdsBackRepeats: true,
  helpRefusal: () => ({ kind: 'no-help-in-run' }),
  savesEachMove: true,
  fingerprintOf: ({ seed }) => ({ key: `run ${seed}`, secret: '', seed }),
  isSound,
  couldBecome: (earlier, later) =>
    beginsWith(later.tools, earlier.tools) &&
    (!earlier.isClosed ||
      (safeNumberOf(earlier) === safeNumberOf(later) && earlier.initials === later.initials)),
  endingOf(run) {
    const result = wasGivenUp(run) ? 'given-up' : isCleared(run) ? 'won' : 'lost';
    return { result, guesses: sum(guessesBySafe(run)) };
  },
  detailsOf: (run) => ({
    seed: run.seed,
    score: runScore(run),
    players: run.initials ? [{ name: run.initials }] : [],
  }),
};
