// How a run stands: where it has got to, what is in hand, and what it has scored.
import { guessCount, isGivenUp, isPlaying, statusOf } from '../engine/board';
import { guessesLeft, KIT_SIZE, paymentsFor, unbrokenTools } from '../heist/kit';
import { dealRoute } from '../heist/route';
import { isBoss, type Loot, type Route, type Safe } from '../heist/safe';
import { gradeOfSeed, type RunGrade } from '../heist/seed';
import { guessesSpent, TOOLS, type Job } from '../heist/tools';
import { sum } from '../numbers';
import type { ToolId } from '../run-ids';
import type { Choice, EarlierBoard, Game, RunGame } from './game';

export const isRun = (game: Game): game is RunGame => game.kind === 'run';

/** Every key that is pressed asks about the same routes many times. This is a page of History and more. */
const ROUTES_KEPT = 100;
const dealtRoutes = new Map<string, Route>();

export function routeOf({ seed, ownRoute }: Pick<RunGame, 'seed' | 'ownRoute'>): Route {
  const known = ownRoute ?? dealtRoutes.get(seed);
  if (known) return known;
  if (dealtRoutes.size >= ROUTES_KEPT) dealtRoutes.clear();
  const route = dealRoute(seed);
  dealtRoutes.set(seed, route);
  return route;
}

/** Null for a run that is listed apart. */
export const gradeOf = ({ seed, ownRoute }: RunGame): RunGrade | null =>
  ownRoute ? null : gradeOfSeed(seed);

/** A safe that the run has reached. Its `cost` is the rows that were played there. */
export interface Visit extends Choice, EarlierBoard {
  readonly safe: Safe;
}

/** The first safe first. A choice of a door that is not there is left out. */
export function visitsOf(run: RunGame): Visit[] {
  const { stops } = routeOf(run);
  const latest = { cost: guessCount(run.board), board: run.board };
  return run.choices.flatMap((choice, index) => {
    const safe = stops[index]?.[choice.door];
    return safe ? { ...choice, ...(run.earlier[index] ?? latest), safe } : [];
  });
}

/** What counts against the safe's par. */
export const spentOn = ({ board, cost }: EarlierBoard): number =>
  board ? guessesSpent(board) : cost;

/** The safe that is being cracked, or was last. */
export function jobOf(run: RunGame): Job {
  const visit = visitsOf(run).at(-1);
  if (!visit) throw new Error('A run is always at a safe.');
  return { ...visit, board: run.board };
}

/** Safes count from 1. */
export const safeNumberOf = ({ choices }: RunGame): number => choices.length;

const isCracked = ({ board }: Pick<Job, 'board'>): boolean => statusOf(board) === 'won';

/** With all that the safe pays, once it is cracked. */
export function poolAfter(job: Job): number {
  const paid = job.safe.prize.guesses + sum(paymentsFor(job).map(([, guesses]) => guesses));
  return guessesLeft(job) + (isCracked(job) ? paid : 0);
}

/** A prize can make it one more than can be carried on. */
export function toolsAfter(job: Job): ToolId[] {
  if (!isCracked(job)) return unbrokenTools(job);
  const { tool } = job.safe.prize;
  const broken = paymentsFor(job).flatMap(([id]) => (TOOLS[id].breaks ? id : []));
  return [...unbrokenTools(job).filter((id) => !broken.includes(id)), ...(tool ? [tool] : [])];
}

/** Null if a tool has to be left behind, and this is not one that can be. */
export function kitToCarryOn(job: Job, leftBehind?: ToolId): ToolId[] | null {
  const tools = toolsAfter(job);
  const kit = tools.length > KIT_SIZE ? tools.filter((tool) => tool !== leftBehind) : tools;
  return kit.length > KIT_SIZE ? null : kit;
}

export const poolLeft = (run: RunGame): number => poolAfter(jobOf(run));

export const safesCracked = (run: RunGame): number => run.earlier.length + Number(isCracked(run));

export const isCleared = (run: RunGame): boolean => safesCracked(run) === routeOf(run).stops.length;

/** A safe that takes the last guess, and pays none, is the run's last. */
const isBetweenSafes = (run: RunGame): boolean =>
  isCracked(run) && !isCleared(run) && poolLeft(run) > 0;

export const hasNextSafe = (run: RunGame): boolean => isBetweenSafes(run) && !run.isClosed;

/** None unless the run is between two safes. */
export const doorsAhead = (run: RunGame): readonly Safe[] =>
  hasNextSafe(run) ? (routeOf(run).stops[run.choices.length] ?? []) : [];

/** A run of ten safes has none before its last floor. */
export const bossOn = (run: RunGame, floor: number): Safe | undefined =>
  routeOf(run)
    .stops.flat()
    .find((safe) => safe.floor === floor && isBoss(safe));

export const wasGivenUp = (run: RunGame): boolean =>
  isGivenUp(run.board) || (run.isClosed && isBetweenSafes(run));

/** It is over, and its score has yet to be entered. */
export const awaitsSigning = (run: RunGame): boolean =>
  !isPlaying(run.board) && !hasNextSafe(run) && !run.isClosed;

/** The points that each cracked safe has paid. */
export function payoutsOf(run: RunGame): Loot[] {
  const visits = visitsOf(run);
  return visits.slice(0, safesCracked(run)).map((visit, index) => {
    const [{ safe }, next] = [visit, visits[index + 1]];
    const spare = (next ? next.pool : poolLeft(run)) - safe.prize.guesses;
    return {
      safe: safe.loot.safe,
      underPar: safe.loot.underPar * Math.max(0, (safe.par ?? 0) - spentOn(visit)),
      spare: safe.loot.spare * spare,
    };
  });
}

export const totalOf = ({ safe, underPar, spare }: Loot): number => safe + underPar + spare;

export const runScore = (run: RunGame): number => sum(payoutsOf(run).map(totalOf));
