// The kit at work on one safe: what it finds, and what it costs and saves.
import {
  guessCount,
  isGivenUp,
  isOnBoard,
  isPlaying,
  rewound,
  statusOf,
  withMove,
  type Board,
} from '../engine/board';
import { readingsOn } from '../engine/moves';
import { sum } from '../numbers';
import type { Refusal } from '../refusals';
import { TOOL_IDS, type ToolId } from '../run-ids';
import { TOOLS, type Job } from './tools';

export const KIT_SIZE = 3;

const toolsThatWorked = ({ moves }: Board): ToolId[] =>
  moves.flatMap((move) => (move.kind === 'tool' ? move.tool : []));

const timesWorked = ({ board }: Job, tool: ToolId): number =>
  toolsThatWorked(board).filter((each) => each === tool).length;

/** The guesses that this safe can take in all, as things stand. */
export const triesAt = (pool: number, board: Board): number =>
  pool + sum(toolsThatWorked(board).map((tool) => TOOLS[tool].guesses ?? 0));

export const guessesLeft = ({ pool, board }: Job): number =>
  triesAt(pool, board) - guessCount(board);

export function isSpent(job: Job, id: ToolId): boolean {
  const { worksOften, usedOn, breaks } = TOOLS[id];
  const extra = usedOn && !breaks ? sum(job.kit.map((tool) => TOOLS[tool].extraUses ?? 0)) : 0;
  return !worksOften && timesWorked(job, id) > extra;
}

/** Why the player cannot use a tool of their kit now, or null if they can. */
export function useProblem(job: Job, id: ToolId): Refusal | null {
  const { usedOn, guesses = 0 } = TOOLS[id];
  if (!usedOn) return { kind: 'tool-works-alone' };
  if (isSpent(job, id)) return { kind: 'tool-is-spent' };
  if (usedOn === 'row' && guessCount(job.board) === 0) return { kind: 'tool-needs-row' };
  return guessesLeft(job) + guesses > 0 ? null : { kind: 'tool-too-dear' };
}

const isDue = (job: Job, id: ToolId): boolean =>
  !isSpent(job, id) && TOOLS[id].isDue?.(job, guessesLeft(job)) === true;

/** A tool that looks and finds nothing has not worked. */
function withWorkOf(job: Job, tool: ToolId, target = 0): Job {
  const looking = TOOLS[tool].looks?.(job, target);
  const readings = looking ? readingsOn(job.board, looking) : [];
  if (looking && readings.length === 0) return job;
  const board = withMove(job.board, { kind: 'tool', tool, readings });
  return { ...job, board: { ...board, tries: triesAt(job.pool, board) } };
}

/** The same job, if the tool cannot be used so. */
export function withToolUsed(job: Job, id: ToolId, target = 0): Job {
  const { usedOn } = TOOLS[id];
  const isAimed =
    (usedOn !== 'slot' || isOnBoard(job.board, { kind: 'peek', slot: target })) &&
    (usedOn !== 'symbol' || isOnBoard(job.board, { kind: 'count', symbol: target }));
  const canUse = job.kit.includes(id) && isPlaying(job.board) && !useProblem(job, id);
  return canUse && isAimed ? withWorkOf(job, id, target) : job;
}

/** Those that give a guess back come first, and one that would break last of them, since it may not be needed. */
const turnOf = (id: ToolId): number => (TOOLS[id].looks ? 2 : Number(TOOLS[id].breaks === true));

const IN_TURN = TOOL_IDS.toSorted((a, b) => turnOf(a) - turnOf(b));

/** Lets the tools that work by themselves do so. Nothing is shown once the guesses have run out. */
export function withToolsThatAreDue(job: Job): Job {
  if (statusOf(job.board) === 'won' || isGivenUp(job.board)) return job;
  return IN_TURN.filter((id) => job.kit.includes(id)).reduce((now, id) => {
    const hasReason = !TOOLS[id].looks || guessesLeft(now) > 0;
    return hasReason && isDue(now, id) ? withWorkOf(now, id) : now;
  }, job);
}

/** The guesses that each tool pays for a cracked safe. */
export const paymentsFor = (job: Job): [ToolId, number][] =>
  job.kit
    .map((id): [ToolId, number] => [id, TOOLS[id].pays?.(job) ?? 0])
    .filter(([, guesses]) => guesses > 0);

export const unbrokenTools = (job: Job): ToolId[] =>
  job.kit.filter((id) => !TOOLS[id].breaks || timesWorked(job, id) === 0);

/** For a board from a file: whether each tool could have worked when it did. */
export const couldHaveWorked = (job: Job): boolean =>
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
