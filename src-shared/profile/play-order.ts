import { range } from '../numbers';

/** 1 January 2026, in Unix time. No game was played before the first daily. */
const EARLIEST_MS = 1_767_225_600_000;

/**
 * Sorts games, given as they were recorded, by when they ended. A time that cannot be true came from
 * a wrong clock, so such a game stays just before the one that was recorded next.
 */
export function inPlayOrder<T extends { readonly finishedAtMs: number }>(
  recorded: readonly T[],
  nowMs: number,
): T[] {
  const times = new Float64Array(recorded.length);
  for (let index = recorded.length - 1; index >= 0; index--) {
    const time = recorded[index]?.finishedAtMs ?? NaN;
    times[index] = time >= EARLIEST_MS && time <= nowMs ? time : (times[index + 1] ?? nowMs);
  }
  return range(recorded.length)
    .sort((a, b) => (times[a] ?? 0) - (times[b] ?? 0))
    .map((index) => recorded[index] as T);
}
