// A run: a route of safes, one pool of guesses, and a kit of tools.
import { isPlaying, statusOf, type Board } from '../engine/board';
import { resigned } from '../engine/moves';
import {
  couldHaveWorked,
  guessesLeft,
  KIT_SIZE,
  withToolsThatAreDue,
  withToolUsed,
} from '../heist/kit';
import { boardOf, isBoardOf, type Safe } from '../heist/safe';
import { runSeedOf, type RunGrade } from '../heist/seed';
import { TOOLS, type Job } from '../heist/tools';
import { beginsWith } from '../lists';
import { sum } from '../numbers';
import type { ToolId } from '../run-ids';
import type { Choice, Dealt, RunGame } from './game';
import { plainRules, UNRATED, withLastBoard, type KindRules } from './kind-rules';
import {
  doorsAhead,
  gradeOf,
  isCleared,
  jobOf,
  poolAfter,
  routeOf,
  runScore,
  toolsAfter,
  visitsOf,
  wasGivenUp,
  type Visit,
} from './run-standing';

const openingBoard = (safe: Safe, { kit, pool }: Choice): Board =>
  withToolsThatAreDue({ safe, kit, pool, board: boardOf(safe, pool) }).board;

export function dealRun(text: string, grade?: RunGrade): Dealt<RunGame> {
  const seed = runSeedOf(text, grade);
  const { pool, stops } = routeOf({ seed });
  const [first, choice] = [stops[0]?.[0], { door: 0, kit: [], pool }];
  if (!first) throw new Error('A route has a first safe.');
  const board = openingBoard(first, choice);
  return { kind: 'run', seed, earlier: [], choices: [choice], isClosed: false, board };
}

/** Null if a tool has to be left behind, and this is not one that can be. */
export function kitToCarryOn(job: Job, leftBehind?: ToolId): ToolId[] | null {
  const tools = toolsAfter(job);
  const kit = tools.length > KIT_SIZE ? tools.filter((tool) => tool !== leftBehind) : tools;
  return kit.length > KIT_SIZE ? null : kit;
}

function withNextSafe(run: RunGame, door: number, leftBehind?: ToolId): RunGame {
  const [job, safe] = [jobOf(run), doorsAhead(run)[door]];
  const kit = kitToCarryOn(job, leftBehind);
  if (!safe || !kit) return run;
  const choice = { door, kit, pool: poolAfter(job) };
  const board = openingBoard(safe, choice);
  return { ...run, choices: [...run.choices, choice], earlier: withLastBoard(run), board };
}

const withJob = (run: RunGame, { board }: Job): RunGame =>
  board === run.board ? run : { ...run, board };

/** A safe that is still being played is given up. */
const closed = (run: RunGame, initials?: string): RunGame =>
  run.isClosed ? run : { ...run, board: resigned(run.board), isClosed: true, initials };

const isSoundJob = (job: Job): boolean =>
  isBoardOf(job.board, job.safe) && couldHaveWorked(job) && guessesLeft(job) >= 0;

/** Without its rows there is no telling what the tools saved, but none gives back more than was spent. */
function couldFollow({ safe, kit, pool, cost }: Visit, next: Choice): boolean {
  const mostSaved = kit.filter((id) => TOOLS[id].pays ?? TOOLS[id].guesses).length * cost;
  return (
    next.pool <= pool - cost + safe.prize.guesses + mostSaved &&
    next.kit.every((tool) => kit.includes(tool) || tool === safe.prize.tool)
  );
}

function follows(visit: Visit, next: Choice): boolean {
  if (!visit.board) return couldFollow(visit, next);
  const job = { ...visit, board: visit.board };
  const leftBehind = toolsAfter(job).find((tool) => !next.kit.includes(tool));
  return (
    statusOf(job.board) === 'won' &&
    isSoundJob(job) &&
    next.pool === poolAfter(job) &&
    next.kit.join() === kitToCarryOn(job, leftBehind)?.join()
  );
}

function isSound(run: RunGame): boolean {
  const { choices, earlier, board } = run;
  const visits = visitsOf(run);
  return (
    choices.length === earlier.length + 1 &&
    visits.length === choices.length &&
    choices[0]?.pool === routeOf(run).pool &&
    choices[0].kit.length === 0 &&
    !(run.isClosed && isPlaying(board)) &&
    visits.every((visit, index) => {
      const next = choices[index + 1];
      return next ? follows(visit, next) : isSoundJob(jobOf(run));
    })
  );
}

const choiceTexts = ({ choices }: RunGame): string[] =>
  choices.map(({ door, kit, pool }) => [door, pool, ...kit].join());

export const RUN: KindRules<RunGame> = {
  ...plainRules(),
  ...UNRATED,
  earlierBoards: ({ earlier }) => earlier,
  act(run, action) {
    if (action.kind === 'close-run') return closed(run, action.initials);
    if (action.kind === 'next-safe') return withNextSafe(run, action.door, action.leftBehind);
    if (action.kind !== 'use-tool') return run;
    return withJob(run, withToolUsed(jobOf(run), action.tool, action.target));
  },
  afterGuess: (run) => withJob(run, withToolsThatAreDue(jobOf(run))),
  isOver: ({ isClosed }) => isClosed,
  givenUp: (run) => closed(run),
  holdsBackRepeats: true,
  helpRefusal: () => ({ kind: 'no-help-in-run' }),
  choicesOf: (run) => ({ runGrade: gradeOf(run) ?? undefined }),
  savesEachMove: true,
  fingerprintOf: ({ seed }) => ({ key: `run ${seed}`, secret: '', seed }),
  isSound,
  couldBecome: (earlier, later) =>
    beginsWith(choiceTexts(later), choiceTexts(earlier)) &&
    (!earlier.isClosed ||
      (earlier.choices.length === later.choices.length && earlier.initials === later.initials)),
  endingOf(run) {
    const result = wasGivenUp(run) ? 'given-up' : isCleared(run) ? 'won' : 'lost';
    return { result, guesses: sum(visitsOf(run).map(({ cost }) => cost)) };
  },
  detailsOf: (run) => ({
    seed: run.seed,
    score: runScore(run),
    players: run.initials ? [{ name: run.initials }] : [],
  }),
};
