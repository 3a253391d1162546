// The route that a seed gives. A change to anything here changes the runs that players have shared.
import { codeAt, codeCount } from '../engine/code';
import { SALTS } from '../engine/deal';
import { drawBelow, seededRandom, shuffled, type Random } from '../engine/random';
import type { Rules } from '../engine/rules';
import { groupedBy } from '../lists';
import { sum } from '../numbers';
import { TOOL_IDS, type ToolId } from '../run-ids';
import { FIRST_SAFES, FLOORS, rulesOf, type Door, type Floor } from './building';
import coachMeans from './coach-means.json' with { type: 'json' };
import { doorText, isBoss, type Prize, type Route, type Safe } from './safe';
import { gradeOfSeed, type RunGrade } from './seed';
import { TOOLS } from './tools';

interface GradeRules {
  readonly pool: number;
  /** The guesses that each boss pays less. */
  readonly bossesKeep: number;
  readonly locksEveryDoor: boolean;
}

const GRADES: Record<RunGrade, GradeRules> = {
  1: { pool: 20, bossesKeep: 0, locksEveryDoor: false },
  2: { pool: 20, bossesKeep: 1, locksEveryDoor: true },
  3: { pool: 20, bossesKeep: 3, locksEveryDoor: true },
};

/** In points, at the first grade. All but the last are multiplied by the floor. */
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
      safe: grade * floor * (isBoss({ rules }) ? POINTS.boss : POINTS.safe),
      underPar: grade * floor * POINTS.underPar,
      spare: isBoss({ rules }) && floor === FLOORS.length ? grade * POINTS.spare : 0,
    },
  };
}

/** Each door is to another kind of safe. One pays guesses, and the others tools. */
function dealChoice(dealer: Dealer, doorsLeft: Door[], floor: number, pays: number): Safe[] {
  const { random, toolsLeft } = dealer;
  const count = drawBelow(random, TWO_DOORS_ODDS) === 0 ? 2 : 3;
  const unlike = groupedBy(doorsLeft, ([safe]) => safe).flatMap(([, alike]) => alike.slice(0, 1));
  const tools = toolsLeft.splice(0, count - 1);
  const guesses = pays + sum(tools.map((tool) => TOOLS[tool].raisesPay ?? 0));
  const safes = unlike.slice(0, count).map((door, index) => {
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
  const { locksEveryDoor, bossesKeep } = GRADES[dealer.grade];
  const doors = plan.doors.filter(([, lock]) => lock !== undefined || !locksEveryDoor);
  const doorsLeft = shuffled(doors, dealer.random);
  const choice = (): Safe[] => dealChoice(dealer, doorsLeft, floor, plan.doorPays);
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
    pool: GRADES[grade].pool,
    stops: FLOORS.flatMap((plan, index) => dealFloor(dealer, plan, index + 1)),
  };
}
