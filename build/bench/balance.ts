// How often bots finish a run, and what the doors and the tools are worth to them.
import type { RunGame } from '../../src-shared/games/game';
import { isCleared, jobOf, routeOf, runScore, visitsOf } from '../../src-shared/games/run-standing';
import { FLOORS } from '../../src-shared/heist/building';
import { doorText } from '../../src-shared/heist/safe';
import { RUN_GRADES, runSeedOf, type RunGrade } from '../../src-shared/heist/seed';
import { TOOLS } from '../../src-shared/heist/tools';
import { groupedBy } from '../../src-shared/lists';
import { range, sum } from '../../src-shared/numbers';
import { meanOf } from '../../src-shared/profile/progress';
import { TOOL_IDS } from '../../src-shared/run-ids';
import { playRun, type Burglar } from '../bots/burglar';
import { atRandom, byWorth, forGuesses } from '../bots/choosers';
import { COACH, FITTING, FORGETFUL } from '../bots/guessers';
import { pairsIn, worthTo, type Worth } from '../bots/worth';
import { report } from './report';

const RUNS = 2000;
const PRACTICE_SAFES = 200;

export const runsOf = (burglar: Burglar, count: number, grade: RunGrade = 1): RunGame[] =>
  range(count).map((index) => playRun(burglar, runSeedOf(`balance ${index}`, grade)));

/** From 0 to 1. */
export const finishRate = (runs: readonly RunGame[]): number =>
  runs.filter(isCleared).length / runs.length;

/** For each floor, the share of the runs to reach it that end there. */
export const caughtByFloor = (runs: readonly RunGame[]): number[] =>
  FLOORS.map((_, index) => {
    const reached = runs.filter((run) => jobOf(run).safe.floor > index);
    const caught = reached.filter((run) => !isCleared(run) && jobOf(run).safe.floor === index + 1);
    return caught.length / reached.length;
  });

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

const guessesOn = (runs: readonly RunGame[], floor: number): number =>
  meanOf(
    runs.map((run) =>
      sum(visitsOf(run).map(({ safe, cost }) => (safe.floor === floor ? cost : 0))),
    ),
  );

function reportOn(name: string, runs: readonly RunGame[], target = ''): void {
  const guesses = FLOORS.map((_, index) => guessesOn(runs.filter(isCleared), index + 1));
  const score = meanOf(runs.map(runScore)).toFixed(0);
  report(`Runs finished: ${name}`, `${percent(finishRate(runs))}, ${score} points`, target);
  report('  caught on each floor', caughtByFloor(runs).map(percent).join(', '), 'rising');
  report('  guesses on each floor of a win', guesses.map((each) => each.toFixed(1)).join(', '));
}

/** A tool is best in an offer if the bot that chooses well takes its door. */
function reportOnTools(runs: readonly RunGame[]): void {
  const offers = runs.flatMap((run) =>
    run.choices.flatMap((choice, index) => {
      const doors = routeOf(run).stops[index] ?? [];
      return doors.length > 1
        ? doors.map(({ prize }, door) => ({ tool: prize.tool, isBest: door === choice.door }))
        : [];
    }),
  );
  for (const [tool, own] of groupedBy(offers, (offer) => offer.tool)) {
    const share = percent(meanOf(own.map(({ isBest }) => Number(isBest))));
    report(
      `Best door: ${tool ?? 'guesses'}`,
      `${share} of ${own.length}`,
      tool && 'above 0, at most 33.3%',
    );
  }
}

function reportOnPairs({ together }: Worth): void {
  const BEST_PAIRS = 8;
  const pairs = pairsIn(TOOL_IDS.filter((tool) => !TOOLS[tool].breaks));
  for (const pair of pairs.sort((a, b) => together(...b) - together(...a)).slice(0, BEST_PAIRS))
    report(
      `Better together: ${pair.join(' and ')}`,
      `${together(...pair).toFixed(2)} guesses a safe`,
    );
}

/** The doors alone, without their codes or their prizes. */
export const distinctRoutes = (seeds: number): number =>
  new Set(
    range(seeds).map((index) =>
      routeOf({ seed: runSeedOf(`balance ${index}`) })
        .stops.map((doors) => doors.map(({ rules }) => doorText(rules)).sort())
        .join(' / '),
    ),
  ).size;

export function benchBalance(): void {
  const worth = worthTo(FITTING, PRACTICE_SAFES);
  const [anyDoor, bestDoor] = [atRandom, byWorth(worth)];
  reportOn(
    'two rows remembered',
    runsOf({ guesser: FORGETFUL, chooser: anyDoor }, RUNS),
    '5% to 15%',
  );
  reportOn(
    'any code that fits',
    runsOf({ guesser: FITTING, chooser: anyDoor }, RUNS),
    '35% to 55%',
  );
  reportOn('the coach', runsOf({ guesser: COACH, chooser: anyDoor }, RUNS), 'over 85%');
  reportOn(
    'any code, never taking a tool',
    runsOf({ guesser: FITTING, chooser: forGuesses }, RUNS),
  );
  for (const grade of RUN_GRADES) {
    const runs = runsOf({ guesser: FITTING, chooser: bestDoor }, RUNS, grade);
    reportOn(
      `any code, choosing well, at grade ${grade}`,
      runs,
      grade === 1 ? '15 points more' : '',
    );
    if (grade === 1) reportOnTools(runs);
  }
  reportOnPairs(worth);
  report('Different routes from 100 seeds', String(distinctRoutes(100)), '100');
}
