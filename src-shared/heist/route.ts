// The route that a seed gives. A change to anything here changes the runs that players have shared.
import { codeAt, codeCount } from '../engine/code';
import { SALTS } from '../engine/deal';
import { drawBelow, seededRandom, shuffled, type Random } from '../engine/random';
import type { Rules } from '../engine/rules';
import { sum } from '../numbers';
import { TOOL_IDS, type ToolId } from '../run-ids';
import { FIRST_SAFES, FLOORS, rulesOf, type Door, type Floor } from './building';
import coachMeans from './coach-means.json' with { type: 'json' };
import { doorText, isBoss, type Prize, type Route, type Safe } from './safe';
import { gradeOfSeed, type RunGrade } from './seed';
import { TOOLS } from './tools';

/** In guesses: what a run starts with, and the least that a door pays that has no tool. */
const POOL = 21;
const DOOR_PAYS = 2;

interface GradeRules {
  /** The guesses that each boss pays less. */
  readonly bossesKeep: number;
  readonly mostDoors: number;
  /** The points that the last boss pays more. */
  readonly bonus: number;
}

export const GRADES: Readonly<Record<RunGrade, GradeRules>> = {
  1: { bossesKeep: 0, mostDoors: 3, bonus: 0 },
  2: { bossesKeep: 2, mostDoors: 3, bonus: 2000 },
  3: { bossesKeep: 3, mostDoors: 2, bonus: 5000 },
};

/** In points. All but the last are multiplied by the floor. */
const POINTS = { safe: 100, boss: 300, underPar: 100, spare: 200 };

/** One choice in this many has only two doors. */
const TWO_DOORS_ODDS = 5;

const MEANS: Readonly<Record<string, number>> = coachMeans;

/** What the coach takes on average, rounded up. */
export const parOf = (rules: Rules): number => Math.ceil(MEANS[doorText(rules)] ?? NaN);

/** One that shows something and lasts, so that it is worth having alone. */
const canComeFirst = (tool: ToolId): boolean => !!TOOLS[tool].looks && !TOOLS[tool].breaks;

interface Dealer {
  readonly random: Random;
  readonly grade: RunGrade;
  /** No tool is offered twice in a run. */
  readonly toolsLeft: ToolId[];
}

/** `--game` deals a code by the first number of a sequence. These come later in theirs, so no seed there shows one. */
function dealSafe({ random, grade }: Dealer, door: Door, floor: number, prize: Prize): Safe {
  const rules = rulesOf(door);
  const isLast = isBoss({ rules }) && floor === FLOORS.length;
  return {
    id: door[0],
    floor,
    rules,
    code: codeAt(rules, drawBelow(random, codeCount(rules))),
    salt: drawBelow(random, SALTS),
    clues: [],
    par: parOf(rules),
    prize,
    loot: {
      safe:
        floor * (isBoss({ rules }) ? POINTS.boss : POINTS.safe) +
        (isLast ? GRADES[grade].bonus : 0),
      underPar: floor * POINTS.underPar,
      spare: isLast ? POINTS.spare : 0,
    },
  };
}

const areAlike = ([safe, lock]: Door, [otherSafe, otherLock]: Door): boolean =>
  safe === otherSafe || lock === otherLock;

/** No two doors have the same safe or the same lock. One pays guesses, and the others tools. */
function dealChoice(dealer: Dealer, doorsLeft: Door[], floor: number): Safe[] {
  const { random, toolsLeft, grade } = dealer;
  const most = drawBelow(random, TWO_DOORS_ODDS) === 0 ? 2 : GRADES[grade].mostDoors;
  const doors: Door[] = [];
  for (const door of doorsLeft)
    if (doors.length < most && !doors.some((other) => areAlike(door, other))) doors.push(door);
  const tools = toolsLeft.splice(0, doors.length - 1);
  const guesses = DOOR_PAYS + sum(tools.map((tool) => TOOLS[tool].raisesPay ?? 0));
  const safes = doors.map((door, index) => {
    doorsLeft.splice(doorsLeft.indexOf(door), 1);
    const tool = tools[index];
    return dealSafe(dealer, door, floor, tool ? { guesses: 0, tool } : { guesses });
  });
  return shuffled(safes, random);
}

function dealFirstSafe(dealer: Dealer): Safe[] {
  const { random, toolsLeft } = dealer;
  const [tool] = toolsLeft.splice(toolsLeft.findIndex(canComeFirst), 1);
  return shuffled(FIRST_SAFES, random)
    .slice(0, 1)
    .map((safe) => dealSafe(dealer, [safe], 1, { guesses: 0, tool }));
}

function dealFloor(dealer: Dealer, plan: Floor, floor: number): Safe[][] {
  const { bossesKeep } = GRADES[dealer.grade];
  const doorsLeft = shuffled(plan.doors, dealer.random);
  const choice = (): Safe[] => dealChoice(dealer, doorsLeft, floor);
  const guesses = Math.max(0, plan.bossPays - bossesKeep);
  const bosses = shuffled(plan.bosses, dealer.random).slice(0, 1);
  return [
    floor === 1 ? dealFirstSafe(dealer) : choice(),
    choice(),
    bosses.map((boss) => dealSafe(dealer, [boss], floor, { guesses })),
  ];
}

export function dealRoute(seed: string): Route {
  const random = seededRandom(`route ${seed}`);
  const grade = gradeOfSeed(seed);
  const dealer = { random, grade, toolsLeft: shuffled(TOOL_IDS, random) };
  return {
    pool: POOL,
    stops: FLOORS.flatMap((plan, index) => dealFloor(dealer, plan, index + 1)),
  };
}
