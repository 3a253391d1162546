// What doors and tools are worth to a bot, in guesses. It finds out by cracking safes for practice.
import { isPlaying } from '../../src-shared/engine/board';
import { codeAt, codeCount } from '../../src-shared/engine/code';
import { playGuess } from '../../src-shared/engine/moves';
import { drawBelow, seededRandom } from '../../src-shared/engine/random';
import { poolAfter } from '../../src-shared/games/run-standing';
import { FLOORS, rulesOf, type Door } from '../../src-shared/heist/building';
import { withToolsThatAreDue, withToolUsed } from '../../src-shared/heist/kit';
import { parOf } from '../../src-shared/heist/route';
import { boardOf, doorText, type Safe } from '../../src-shared/heist/safe';
import { TOOLS, type Job } from '../../src-shared/heist/tools';
import { range, sum } from '../../src-shared/numbers';
import { meanOf } from '../../src-shared/profile/progress';
import type { ToolId } from '../../src-shared/run-ids';
import { moveAt } from './burglar';
import type { Guesser } from './guessers';

const POOL = 25;

function costOfOne(guesser: Guesser, door: Door, kit: readonly ToolId[], trial: number): number {
  const [rules, random] = [
    rulesOf(door),
    seededRandom(`practice ${doorText(rulesOf(door))} ${trial}`),
  ];
  const safe: Safe = {
    id: door[0],
    floor: 1,
    rules,
    code: codeAt(rules, drawBelow(random, codeCount(rules))),
    salt: trial,
    clues: [],
    par: parOf(rules),
    prize: { guesses: 0 },
    loot: { safe: 0, underPar: 0, spare: 0 },
  };
  let job: Job = withToolsThatAreDue({ safe, kit, pool: POOL, board: boardOf(safe, POOL) });
  while (isPlaying(job.board)) {
    const move = moveAt(job, guesser, true, random);
    if (!('kind' in move)) {
      const played = playGuess(job.board, move);
      if (!played.ok) throw new Error(`A guess was refused: ${played.reason.kind}`);
      job = withToolsThatAreDue({ ...job, board: played.value });
    } else if (move.kind === 'use-tool') job = withToolUsed(job, move.tool, move.target);
  }
  return POOL - poolAfter(job);
}

export const pairsIn = <T>(items: readonly T[]): [T, T][] =>
  items.flatMap((one, index) => items.slice(index + 1).map((other): [T, T] => [one, other]));

export interface Worth {
  /** What a safe takes from the pool on average. A tool that breaks is not counted. */
  readonly costOf: (door: Door, kit: readonly ToolId[]) => number;
  /** What a tool that breaks saves, if it is kept for this safe. */
  readonly onceAt: (door: Door, tool: ToolId) => number;
  /** What two tools save at a safe, beyond what each saves alone. */
  readonly together: (one: ToolId, other: ToolId) => number;
}

/** Pairs are tried on these, and taken to do as well elsewhere. */
const TRIAL_DOORS = FLOORS[1]?.doors ?? [];

/** Each figure is the mean of so many `trials`. */
export function worthTo(guesser: Guesser, trials: number): Worth {
  const figures = new Map<string, number>();
  function remembered(key: string, measure: () => number): number {
    const figure = figures.get(key) ?? measure();
    figures.set(key, figure);
    return figure;
  }
  const measured = (door: Door, ...kit: ToolId[]): number =>
    remembered([doorText(rulesOf(door)), ...kit].join(), () =>
      meanOf(range(trials).map((trial) => costOfOne(guesser, door, kit, trial))),
    );
  const saved = (door: Door, ...kit: ToolId[]): number => measured(door) - measured(door, ...kit);
  const together = (one: ToolId, other: ToolId): number =>
    remembered([one, other].sort().join(), () =>
      meanOf(
        TRIAL_DOORS.map((door) => saved(door, one, other) - saved(door, one) - saved(door, other)),
      ),
    );
  return {
    together,
    onceAt: (door, tool) => Math.max(saved(door, tool), TOOLS[tool].rescues ?? 0),
    costOf(door, kit) {
      const lasting = kit.filter((tool) => !TOOLS[tool].breaks);
      const alone = lasting.map((tool) => saved(door, tool));
      return measured(door) - sum(alone) - sum(pairsIn(lasting).map((pair) => together(...pair)));
    },
  };
}
