import { execFileSync } from 'node:child_process';
import { bundleProgram } from '../tasks/build';
import type { Job } from './solver-job';

export interface Cost {
  readonly ms: number;
  readonly megabytes: number;
}

/** Gives a function that does a job in a process of its own, with nothing compiled or worked out yet. */
export async function coldRunner(executable = process.execPath): Promise<(job: Job) => Cost> {
  const program = await bundleProgram('solver-job', 'build/bench/solver-job.ts');
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  return (job) =>
    JSON.parse(
      execFileSync(executable, [program, JSON.stringify(job)], { encoding: 'utf8', env }),
    ) as Cost;
}
