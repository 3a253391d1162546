// The kit at work on one safe: what it finds, and what it costs and saves.
import { guessCount, isGivenUp, isPlaying, statusOf, withMove, type Board } from '../engine/board';
import { readingsOn } from '../engine/moves';
import { sum } from '../numbers';
import type { Refusal } from '../refusals';
import { TOOL_IDS, type ToolId } from '../run-ids';
import { freshTargets, guessesSpent, TOOLS, toolsThatWorked, type Job } from './tools';

export const KIT_SIZE = 3;

const timesWorked = ({ board }: Job, tool: ToolId): number =>
  toolsThatWorked(board).filter((each) => each === tool).length;

/** The guesses that this safe can take in all, as things stand. */
export function triesAt(pool: number, board: Board): number {
  const rescued = sum(toolsThatWorked(board).map((tool) => TOOLS[tool].rescues ?? 0));
  return pool + rescued + guessCount(board) - guessesSpent(board);
}

export const guessesLeft = ({ pool, board }: Job): number =>
  triesAt(pool, board) - guessCount(board);

export function isSpent(job: Job, id: ToolId): boolean {
  const { worksOften, usedOn, guesses } = TOOLS[id];
  const extra = usedOn && !guesses ? sum(job.kit.map((tool) => TOOLS[tool].extraUses ?? 0)) : 0;
  return !worksOften && timesWorked(job, id) > extra;
}

/** Why the player cannot use a tool of their kit now, or null if they can. */
export function useProblem(job: Job, id: ToolId): Refusal | null {
  const { usedOn, guesses = 0 } = TOOLS[id];
  if (!usedOn) return { kind: 'tool-works-alone' };
  if (isSpent(job, id)) return { kind: 'tool-is-spent' };
  if (usedOn === 'row' && guessCount(job.board) === 0) return { kind: 'tool-needs-row' };
  if (freshTargets(job, TOOLS[id]).length === 0) return { kind: 'tool-has-no-news' };
  return guessesLeft(job) + guesses > 0 ? null : { kind: 'tool-too-dear' };
}

export function isDue(job: Job, id: ToolId): boolean {
  const { rescues, isDue } = TOOLS[id];
  return !isSpent(job, id) && (rescues ? guessesLeft(job) === 0 : isDue?.(job) === true);
}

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
  const tool = TOOLS[id];
  const isAimed =
    (tool.usedOn !== 'slot' && tool.usedOn !== 'symbol') ||
    freshTargets(job, tool).includes(target);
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

export const unbrokenTools = (job: Job): ToolId[] =>
  job.kit.filter((id) => !TOOLS[id].breaks || timesWorked(job, id) === 0);

/** The guesses that each tool pays for a cracked safe. One that rescues does so if there would be none to go on with. */
export function paymentsFor(job: Job): [ToolId, number][] {
  const earned = job.kit
    .map((id): [ToolId, number] => [id, TOOLS[id].pays?.(job) ?? 0])
    .filter(([, guesses]) => guesses > 0);
  const isEmpty = earned.length === 0 && guessesLeft(job) + job.safe.prize.guesses === 0;
  const rescuer = unbrokenTools(job).find((id) => TOOLS[id].rescues);
  return isEmpty && rescuer ? [[rescuer, TOOLS[rescuer].rescues ?? 0]] : earned;
}
