// Whether a run that was read from a file could have been played.
import { isPlaying, rewound, statusOf } from '../engine/board';
import { guessesLeft, isDue, useProblem } from '../heist/kit';
import { isBoardOf } from '../heist/safe';
import { TOOLS, type Job } from '../heist/tools';
import { sum } from '../numbers';
import type { Choice, RunGame } from './game';
import {
  jobOf,
  kitToCarryOn,
  poolAfter,
  routeOf,
  toolsAfter,
  visitsOf,
  type Visit,
} from './run-standing';

/** Whether each tool could have worked when it did. */
const couldHaveWorked = (job: Job): boolean =>
  job.board.moves.every((move, index, moves) => {
    if (move.kind !== 'tool') return true;
    const then = { ...job, board: rewound(job.board, index) };
    const sinceGuess = moves.slice(
      then.board.moves.findLastIndex(({ kind }) => kind === 'guess') + 1,
      index,
    );
    const isRepeat = sinceGuess.some((each) => each.kind === 'tool' && each.tool === move.tool);
    const wasInTurn = !useProblem(then, move.tool) || (isDue(then, move.tool) && !isRepeat);
    return job.kit.includes(move.tool) && wasInTurn;
  });

const isSoundJob = (job: Job): boolean =>
  isBoardOf(job.board, job.safe) && couldHaveWorked(job) && guessesLeft(job) >= 0;

/** Without its rows there is no telling what the tools saved, but none gives back more than one guess a row, besides a rescue. */
function couldFollow({ safe, kit, pool, cost }: Visit, next: Choice): boolean {
  const mostSaved = sum(
    kit
      .map((id) => TOOLS[id])
      .map(({ pays, guesses, rescues = 0 }) => ((pays ?? guesses) ? cost : rescues)),
  );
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

export function isSoundRun(run: RunGame): boolean {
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
