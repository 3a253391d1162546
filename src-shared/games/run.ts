// A run: a route of safes, one pool of guesses, and a kit of tools.
import type { Board } from '../engine/board';
import { resigned } from '../engine/moves';
import { withToolsThatAreDue, withToolUsed } from '../heist/kit';
import { boardOf, type Safe } from '../heist/safe';
import { runSeedOf, type RunGrade } from '../heist/seed';
import type { Job } from '../heist/tools';
import { beginsWith } from '../lists';
import { sum } from '../numbers';
import type { ToolId } from '../run-ids';
import type { Choice, Dealt, RunGame } from './game';
import { plainRules, UNRATED, withLastBoard, type KindRules } from './kind-rules';
import { isSoundRun } from './run-soundness';
import {
  doorsAhead,
  gradeOf,
  isCleared,
  jobOf,
  kitToCarryOn,
  poolAfter,
  routeOf,
  runScore,
  visitsOf,
  wasGivenUp,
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
  isSound: isSoundRun,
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
