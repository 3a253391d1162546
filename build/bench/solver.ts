import { execSync } from 'node:child_process';
import { range } from '../../src-shared/numbers';
import { coldRunner } from './cold-runner';
import { LONG_GAMES } from './hard-games';
import { interleave, median, ratio, report } from './report';

const SEARCHES = [
  {
    name: '4x6 optimal, whole search',
    rounds: 21,
    options: '--strategy optimal',
    target: 'must 0.8x, aim 0.6x',
  },
  {
    name: '5x8 knuth, whole tree',
    rounds: 7,
    options: '--pegs 5 --symbols 8 --strategy knuth',
    target: 'must 1x, aim 0.7x',
  },
];

/** By the solver's own clock, which starts after it is bundled and loaded. */
function timeSolve(checkout: string, options: string): Promise<number> {
  const line = execSync(`npm run -s solve -- ${options}`, { cwd: checkout, encoding: 'utf8' });
  return Promise.resolve((JSON.parse(line) as { ms: number }).ms);
}

/** `checkouts` are this one, and perhaps another to compare it with. */
export async function benchSolver(checkouts: string[]): Promise<void> {
  for (const { name, rounds, options, target } of SEARCHES) {
    const times = await interleave(
      rounds,
      checkouts.map((each) => () => timeSolve(each, options)),
    );
    const [ours = NaN, theirs] = times.map(median);
    if (theirs === undefined) report(name, `${ours} ms`);
    else report(name, ratio(ours, theirs, 'ms'), target);
  }

  const run = await coldRunner();
  const reviews = LONG_GAMES.map((question) =>
    median(range(3).map(() => run({ kind: 'lessons', question }).ms)),
  );
  report(
    'Review of ten rows on 4x6, worst found',
    `${Math.max(...reviews).toFixed(0)} ms`,
    'must 1 s, aim 200 ms',
  );
}
