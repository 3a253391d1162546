// A bot that plays a whole run, through the same function as a person does.
import { guessCount, isPlaying } from '../../src-shared/engine/board';
import type { Code } from '../../src-shared/engine/code';
import { readingsIn } from '../../src-shared/engine/fitting';
import { lockProblem } from '../../src-shared/engine/moves';
import { seededRandom, type Random } from '../../src-shared/engine/random';
import { spaceOf, type Values } from '../../src-shared/engine/space';
import type { KindAction, RunGame } from '../../src-shared/games/game';
import { deal, defaultSetup } from '../../src-shared/games/modes';
import { hasNextSafe, isRun, jobOf, routeOf } from '../../src-shared/games/run-standing';
import { guessesLeft, useProblem } from '../../src-shared/heist/kit';
import { freshTargets, TOOLS, type Job } from '../../src-shared/heist/tools';
import { groupedBy } from '../../src-shared/lists';
import { sum } from '../../src-shared/numbers';
import type { ActiveAction } from '../../src-shared/play/actions';
import { activeOf } from '../../src-shared/play/active-game';
import { savedGameOf } from '../../src-shared/play/saved-game';
import { updateActive } from '../../src-shared/play/update-active';
import type { ToolId } from '../../src-shared/run-ids';
import { sample } from '../../src-shared/solver/estimate';
import type { Guesser } from './guessers';

/** It picks a door, and a tool to leave behind. */
export type Chooser = (run: RunGame, random: Random) => KindAction;

export interface Burglar {
  readonly guesser: Guesser;
  readonly chooser: Chooser;
}

const CODES_WEIGHED = 60;

/** The target that leaves the fewest codes, and the share of them that it leaves on average. */
function bestAim(job: Job, id: ToolId, believed: Values): { target: number; share: number } {
  const { rules } = job.board;
  const { looks } = TOOLS[id];
  const codes = Array.from(sample(believed, CODES_WEIGHED), (code) => spaceOf(rules).codeOf(code));
  return freshTargets(job, TOOLS[id])
    .map((target) => {
      const looking = looks?.(job, target) ?? (() => []);
      const foundIn = (code: Code): string =>
        readingsIn(code, looking)
          .map(({ found }) => found)
          .join();
      const piles = groupedBy(codes, foundIn);
      return { target, share: sum(piles.map(([, { length }]) => (length / codes.length) ** 2)) };
    })
    .reduce((best, aim) => (aim.share < best.share ? aim : best));
}

/** A free look must leave at most this share of the codes, and one with a price must do better than a guess would. */
const WORTH_USING = { free: 0.6, priced: 0.12 };
/** A free look is worth most when it can settle the code. */
const FEW_CODES = 30;

/** `isLastSafe` is the last chance for a tool that breaks. */
function toolToUse(job: Job, believed: Values, isLastSafe: boolean): KindAction | null {
  for (const tool of job.kit.filter((id) => !useProblem(job, id))) {
    const { breaks, guesses } = TOOLS[tool];
    const isTime = breaks
      ? isLastSafe || guessesLeft(job) === 1 - (guesses ?? 0)
      : guesses !== undefined || believed.length <= FEW_CODES || guessCount(job.board) >= 2;
    if (!isTime) continue;
    const { target, share } = bestAim(job, tool, believed);
    if (
      share <= (guesses && !breaks ? WORTH_USING.priced : WORTH_USING.free) &&
      believed.length > 1
    )
      return { kind: 'use-tool', tool, target };
  }
  return null;
}

/** A first guess that fits, and that sets off the tools which reward few symbols. */
function openingFor({ kit, board }: Job, believed: Values): Code | undefined {
  const symbols = kit.includes('gloves') ? 1 : kit.includes('wax') ? 2 : 0;
  if (symbols === 0 || guessCount(board) > 0) return undefined;
  const isEven = (code: Code): boolean =>
    groupedBy(code, (symbol) => symbol).every(
      ([, { length }]) => length >= Math.floor(code.length / symbols),
    );
  return Array.from(believed, (value) => spaceOf(board.rules).codeOf(value)).find(
    (code) =>
      new Set(code).size === symbols &&
      isEven(code) &&
      !lockProblem(board.rules, board.given, code),
  );
}

/** What it does next at a safe: it uses a tool, or makes a guess. */
export function moveAt(
  job: Job,
  guesser: Guesser,
  isLastSafe: boolean,
  random: Random,
): KindAction | Code {
  const believed = guesser.believes(job.board);
  return (
    toolToUse(job, believed, isLastSafe) ??
    openingFor(job, believed) ??
    guesser.guess(job.board, believed, random)
  );
}

function actionsOf({ guesser, chooser }: Burglar, run: RunGame, random: Random): ActiveAction[] {
  const isLastSafe = run.choices.length === routeOf(run).stops.length;
  const move = hasNextSafe(run)
    ? chooser(run, random)
    : moveAt(jobOf(run), guesser, isLastSafe, random);
  if ('kind' in move) return [{ kind: 'by-kind', action: move }];
  const typed = move.map((symbol): ActiveAction => ({ kind: 'type', symbol }));
  return [{ kind: 'place-cursor', slot: 0 }, ...typed, { kind: 'submit' }];
}

/** Slow enough that no press is taken for a bounce. */
const PRESS_MS = 1000;

/** Gives the run as it ends. */
export function playRun(burglar: Burglar, seed: string): RunGame {
  const random = seededRandom(`bot ${seed}`);
  let active = activeOf(savedGameOf(deal('bot', defaultSetup('run'), seed, 0)));
  let now = 0;
  function act(action: ActiveAction): void {
    active = updateActive(active, action, (now += PRESS_MS)).state;
  }
  for (;;) {
    const { game } = active.saved;
    if (!isRun(game)) throw new Error('That is no run.');
    if (!isPlaying(game.board) && !hasNextSafe(game)) return game;
    actionsOf(burglar, game, random).forEach(act);
    // Where a row may have lied, the coach can mean to repeat it.
    if (active.heldBackAt !== null) act({ kind: 'submit' });
    if (active.saved.game === game) throw new Error(`The bot is stuck in the run ${game.seed}.`);
  }
}
