// Schemas for files that people may have edited by hand.
import * as v from 'valibot';

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Gives each key the spelling it has in `names`, whatever its letter case. */
export function respell(fields: Fields, names: readonly string[]): Fields {
  if (Object.keys(fields).every((key) => names.includes(key))) return fields;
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
  return v.pipe(
    v.custom<Fields>(isFields, 'Expected an object'),
    v.transform((fields): unknown => respell(fields, names)),
    v.object(entries),
  );
}

/** One of some lower-case words, in any letter case. */
export function word<const W extends readonly string[]>(words: W): Lenient<W[number]> {
  return v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(words));
}

export function whole(least: number, most: number): Lenient<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** What could be read of a file, and whether that was all of it. */
export interface Salvage<T> {
  readonly value: T;
  readonly intact: boolean;
}
