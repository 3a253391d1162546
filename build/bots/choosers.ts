// Ways to choose a door, and a tool to leave behind. They see only what a player is shown.
import { drawBelow } from '../../src-shared/engine/random';
import {
  doorsAhead,
  jobOf,
  kitToCarryOn,
  routeOf,
  toolsAfter,
} from '../../src-shared/games/run-standing';
import { FLOORS, type Door } from '../../src-shared/heist/building';
import { KIT_SIZE } from '../../src-shared/heist/kit';
import { isBoss, type Safe } from '../../src-shared/heist/safe';
import { TOOLS } from '../../src-shared/heist/tools';
import { sum } from '../../src-shared/numbers';
import { meanOf } from '../../src-shared/profile/progress';
import type { ToolId } from '../../src-shared/run-ids';
import type { Chooser } from './burglar';
import type { Worth } from './worth';

export const atRandom: Chooser = (run, random) => {
  const tools = toolsAfter(jobOf(run));
  const door = drawBelow(random, doorsAhead(run).length);
  return { kind: 'next-safe', door, leftBehind: tools[drawBelow(random, KIT_SIZE + 1)] };
};

/** It takes every door of guesses, and so makes do with its first tool. */
export const forGuesses: Chooser = (run) => ({
  kind: 'next-safe',
  door: Math.max(
    0,
    doorsAhead(run).findIndex(({ prize }) => !prize.tool),
  ),
});

const doorOf = (safe: Safe): Door => (isBoss(safe) ? [safe.id] : [safe.id, safe.rules.locks[0]]);

/** A boss is known. Any other safe may be any that its floor can hold. */
const doorsExpectedAt = ([safe]: readonly Safe[]): readonly Door[] =>
  safe && isBoss(safe) ? [doorOf(safe)] : (FLOORS[(safe?.floor ?? 1) - 1]?.doors ?? []);

/** The guesses that it expects the rest of the run to take by this door, less the door's prize. */
function costBy(
  worth: Worth,
  safe: Safe,
  kit: readonly ToolId[],
  later: readonly (readonly Door[])[],
): number {
  const lastDoor = later.at(-1)?.[0] ?? doorOf(safe);
  const costOfRest = (tools: readonly ToolId[]): number =>
    sum(later.map((doors) => meanOf(doors.map((door) => worth.costOf(door, tools))))) -
    sum(tools.filter((tool) => TOOLS[tool].breaks).map((tool) => worth.onceAt(lastDoor, tool)));
  const tools = safe.prize.tool ? [...kit, safe.prize.tool] : kit;
  const kits = tools.length > KIT_SIZE ? tools.map((_, left) => tools.toSpliced(left, 1)) : [tools];
  return worth.costOf(doorOf(safe), kit) - safe.prize.guesses + Math.min(...kits.map(costOfRest));
}

/** It takes the way that should leave it the most guesses at the end. */
export const byWorth =
  (worth: Worth): Chooser =>
  (run) => {
    const job = jobOf(run);
    const tools = toolsAfter(job);
    const later = routeOf(run)
      .stops.slice(run.choices.length + 1)
      .map(doorsExpectedAt);
    const ways = (tools.length > KIT_SIZE ? tools : [undefined]).flatMap((leftBehind) =>
      doorsAhead(run).map((safe, door) => ({
        door,
        leftBehind,
        cost: costBy(worth, safe, kitToCarryOn(job, leftBehind) ?? [], later),
      })),
    );
    const { door, leftBehind } = ways.reduce((best, way) => (way.cost < best.cost ? way : best));
    return { kind: 'next-safe', door, leftBehind };
  };
