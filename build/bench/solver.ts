import { CLASSIC_RULES, VARIANT_RULES } from '../../src-shared/engine/rules';
import { range } from '../../src-shared/numbers';
import { coldRunner } from './cold-runner';
import { LONG_GAMES } from './hard-games';
import { median, ratio, report } from './report';
import type { Job } from './solver-job';

/** One thread of the same kind of machine: mastermind-strategy, and Mike Magruder's Mastermind. */
const NATIVE_MS = { optimal: 235, knuth: 5600 };

export async function benchSolver(): Promise<void> {
  const run = await coldRunner();
  const medianMs = (job: Job, runs = 3): number => median(range(runs).map(() => run(job).ms));

  report(
    '4x6 optimal, whole search, to native',
    ratio(medianMs({ kind: 'optimal', rules: CLASSIC_RULES }, 7), NATIVE_MS.optimal, 'ms'),
    'must 4x, aim 1x',
  );
  report(
    '5x8 knuth, whole tree, to native',
    ratio(medianMs({ kind: 'knuth', rules: VARIANT_RULES.super }), NATIVE_MS.knuth, 'ms'),
    'must 4x, aim 1x',
  );
  const reviews = LONG_GAMES.map((question) => medianMs({ kind: 'lessons', question }));
  report(
    'Review of ten rows on 4x6, worst found',
    `${Math.max(...reviews).toFixed(0)} ms`,
    'must 1 s, aim 200 ms',
  );
}
