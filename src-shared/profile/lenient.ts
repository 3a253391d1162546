// Schemas for files that people may have edited by hand.
import * as v from 'valibot';

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Gives each key the spelling it has in `names`, whatever its letter case. */
export function respell(fields: Fields, names: readonly string[]): Fields {
  const spelling = (key: string): string =>
    names.find((name) => name.toLowerCase() === key.trim().toLowerCase()) ?? key;
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [spelling(key), value]));
}

type Lenient<T> = v.GenericSchema<unknown, T>;

/** An object whose keys may be in any letter case. */
export function caseless<const E extends v.ObjectEntries>(
  entries: E,
): Lenient<v.InferOutput<v.ObjectSchema<E, undefined>>> {
  const names = Object.keys(entries);
  const known = new Set(['version', ...names]);
  const isSpelled = (fields: Fields): boolean => {
    for (const key in fields) if (!known.has(key)) return false;
    return true;
  };
  return v.pipe(
    v.custom<Fields>(isFields, 'Expected an object'),
    v.transform((fields): unknown => (isSpelled(fields) ? fields : respell(fields, names))),
    v.object(entries),
  );
}

/** One of some lower-case words, in any letter case. */
export function word<const W extends readonly string[]>(words: W): Lenient<W[number]> {
  // A long history is nearly all spelled right, so that is tried first.
  return v.union([
    v.picklist(words),
    v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(words)),
  ]);
}

export function whole(least: number, most: number): Lenient<number> {
  const fits = (value: unknown): boolean =>
    typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
  return v.custom<number>(fits, `Expected a whole number from ${least} to ${most}`);
}

/** What could be read of a file, and whether that was all of it. */
export interface Salvage<T> {
  readonly value: T;
  readonly intact: boolean;
}
