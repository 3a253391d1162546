export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? NaN;
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

export function report(name: string, figure: string, target = ''): void {
  console.log(`${name.padEnd(66)}${figure.padEnd(38)}${target}`.trimEnd());
}

export function ratio(ours: number, base: number, unit: string, digits = 0): string {
  return `${(ours / base).toFixed(2)}x (${ours.toFixed(digits)} / ${base.toFixed(digits)} ${unit})`;
}

/** Runs the jobs in turn, round after round, so that noise falls on all alike. */
export async function interleave<T>(rounds: number, jobs: (() => Promise<T>)[]): Promise<T[][]> {
  const results = jobs.map((): T[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) results[index]?.push(await job());
  }
  return results;
}
