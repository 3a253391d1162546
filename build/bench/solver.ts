import { execFileSync } from 'node:child_process';
import { range } from '../../src-shared/numbers';
import { bundleProgram } from '../tasks/build';
import { median, ratio, report } from './report';
import type { Job } from './solver-job';

/** One thread of the same kind of machine: mastermind-strategy, and Mike Magruder's Mastermind. */
const NATIVE_MS = { optimal: 235, knuth: 5600 };

/** Games on the 4x6 board that leave the most codes past the stored openings, or the fewest symmetries. */
const WEAK_GAMES = [
  '3456 1111 2222',
  '1345 1111 2222',
  '2345 1111 2222',
  '3145 1111 1112',
  '3245 1111 1112',
  '1345 1112 1112 1111',
  '3415 1112 2222',
  '3415 1122 1111',
  '3425 1111 1122',
  '4415 1123 1111',
];
const LARGE_GAMES: [Job['rules'], string][] = [
  [{ pegs: 6, symbols: 10 }, '490417 111111 123456 778899 001122 345678 940471 409147 490471'],
  [{ pegs: 6, symbols: 10 }, '135790 123456 789012 246813 975310 357901'],
  [{ pegs: 6, symbols: 10, repeats: false }, '490217 123456 789012 345678 940271 409127'],
  [{ pegs: 6, symbols: 6 }, '654321 112233 445566 123456 563412'],
  [{ pegs: 5, symbols: 8 }, '84726 11234 55678 26718 47286'],
  [{ symbols: 10, repeats: false }, '9072 1234 5678 7290'],
  [{ pegs: 3, symbols: 10 }, '907 111 234'],
];

const beginningsOf = (game: string): string[] =>
  game.split(' ').map((_, index, codes) => codes.slice(0, index + 1).join(' '));

export async function benchSolver(): Promise<void> {
  const program = await bundleProgram('solver-job', 'build/bench/solver-job.ts');
  const run = (job: Job): { ms: number; megabytes: number } =>
    JSON.parse(
      execFileSync(process.execPath, [program, JSON.stringify(job)], { encoding: 'utf8' }),
    ) as ReturnType<typeof run>;
  const medianMs = (job: Job, runs = 3): number => median(range(runs).map(() => run(job).ms));
  const worst = (jobs: Job[]): string => {
    const [slowest] = jobs.map((job) => ({ job, ms: medianMs(job) })).sort((a, b) => b.ms - a.ms);
    return `${slowest?.ms.toFixed(0) ?? ''} ms (${slowest?.job.game?.slice(0, 26) ?? ''})`;
  };

  report(
    '4x6 optimal, whole search, to native',
    ratio(medianMs({ kind: 'optimal' }, 7), NATIVE_MS.optimal, 'ms'),
    'must 4x, aim 1x',
  );
  const knuth = medianMs({ kind: 'knuth', rules: { pegs: 5, symbols: 8 } });
  report(
    '5x8 knuth, whole tree, to native',
    ratio(knuth, NATIVE_MS.knuth, 'ms'),
    'must 4x, aim 1x',
  );
  report(
    'Hint on 4x6, worst found',
    worst(WEAK_GAMES.map((game) => ({ kind: 'hint', game }))),
    'must 300 ms, aim 50 ms',
  );

  const dragOut = (game: string): string =>
    `${game} ${'1111 '.repeat(10)}`.split(' ').slice(0, 11).join(' ');
  const reviews = ['2345', ...WEAK_GAMES].map((game): Job => ({
    kind: 'review',
    game: dragOut(game),
  }));
  report('Review of ten rows on 4x6, worst found', worst(reviews), 'must 1 s, aim 200 ms');

  const hints = LARGE_GAMES.flatMap(([rules, game]) =>
    beginningsOf(game).map((begun) => run({ kind: 'hint', rules, game: begun })),
  );
  const most = (name: 'ms' | 'megabytes'): string =>
    Math.max(...hints.map((hint) => hint[name])).toFixed(0);
  report(
    'Hint on boards up to 6x10, worst found',
    `${most('ms')} ms, ${most('megabytes')} MB`,
    'must 2 s and 200 MB, aim 500 ms',
  );
}
