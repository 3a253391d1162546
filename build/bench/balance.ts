// How often bots finish a run.
import type { RunGame, RunTool } from '../../src-shared/games/game';
import { guessesBySafe, isCleared, runScore } from '../../src-shared/games/run';
import { range, sum } from '../../src-shared/numbers';
import { meanOf } from '../../src-shared/profile/progress';
import { report } from './report';
import { makeBots, playRun, type Bot } from './run-bots';

const RUNS = 2000;
const PLANS: readonly RunTool[][] = [
  ['free-row', 'peek'],
  ['free-row', 'count'],
  ['peek'],
  ['count'],
];

export const runsOf = (bot: Bot, count: number, preferred?: readonly RunTool[]): RunGame[] =>
  range(count).map((index) => playRun(bot, `balance ${index}`, preferred));

/** From 0 to 1. */
export const finishRate = (runs: readonly RunGame[]): number =>
  runs.filter(isCleared).length / runs.length;

function reportOn(name: string, runs: readonly RunGame[], target = ''): void {
  const [score, guesses] = [runScore, (run: RunGame) => sum(guessesBySafe(run))].map((of) =>
    meanOf(runs.map(of)).toFixed(0),
  );
  const figure = `${(100 * finishRate(runs)).toFixed(1)}%, ${score ?? ''} points, ${guesses ?? ''} guesses`;
  report(`Runs finished: ${name}`, figure, target);
}

export function benchBalance(): void {
  const { forgetful, fitting, coach } = makeBots();
  reportOn('its last two rows', runsOf(forgetful, RUNS), 'about 5%');
  reportOn('any code that fits', runsOf(fitting, RUNS), '25% to 50%');
  reportOn('the coach', runsOf(coach, RUNS), 'over 80%');
  for (const plan of PLANS)
    reportOn(`any code, taking ${plan.join(', then ')}`, runsOf(fitting, RUNS, plan));
}
