// Schemas for files that people may have edited by hand.
import * as v from 'valibot';
import { excerptOf, type Flaw } from './flaw';

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** No-break spaces and full-width letters become ordinary ones. */
const tidy = (text: string): string => text.normalize('NFKC').trim();

/** The form in which keys and keywords are compared. */
export const asKeyword = (text: string): string => tidy(text).toLowerCase().replace(/\.$/, '');

/** Gives each key the spelling it has in `names`, whatever its letter case. */
export function respell(fields: Fields, names: readonly string[]): Fields {
  const spelling = (key: string): string => {
    if (names.includes(key)) return key;
    const keyword = asKeyword(key);
    return names.find((name) => name.toLowerCase() === keyword) ?? key;
  };
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [spelling(key), value]));
}

type Lenient<T> = v.GenericSchema<unknown, T>;

/** `"3"` is 3, and `"True"` is true. */
function unquoted(text: string): unknown {
  const keyword = asKeyword(text);
  if (keyword === 'true' || keyword === 'false') return keyword === 'true';
  return /^-?\d+(\.0+)?$/.test(keyword) ? Number(keyword) : text;
}

/** The value as it stands if the schema takes that, and otherwise as it was most likely meant. */
export function asMeant(schema: v.GenericSchema, value: unknown): unknown {
  const fits = (reading: unknown): boolean => v.is(schema, reading);
  if (fits(value)) return value;
  if (value === null) return fits(undefined) ? undefined : value;
  const readings = [tidy, unquoted].map((read) => {
    const readText = (item: unknown): unknown => (typeof item === 'string' ? read(item) : item);
    return Array.isArray(value) ? value.map(readText) : readText(value);
  });
  return readings.find((reading) => reading !== value && fits(reading)) ?? value;
}

/** An object whose keys may be in any letter case, and whose values are taken as they were meant. */
export function caseless<const E extends v.ObjectEntries>(
  entries: E,
): Lenient<v.InferOutput<v.ObjectSchema<E, undefined>>> {
  const names = Object.keys(entries);
  const known = new Set(['version', ...names]);
  const isSpelled = (fields: Fields): boolean => {
    for (const key in fields) if (!known.has(key)) return false;
    return true;
  };
  const exact = v.object(entries);
  const allAsMeant = (fields: Fields): Fields =>
    Object.fromEntries(
      Object.entries(entries)
        .map(([name, schema]) => [name, asMeant(schema, fields[name])] as const)
        .filter(([, value]) => value !== undefined),
    );
  return v.pipe(
    v.custom<Fields>(isFields, 'Expected an object'),
    v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
      const fields = isSpelled(value) ? value : respell(value, names);
      let result = v.safeParse(exact, fields);
      if (!result.success) result = v.safeParse(exact, allAsMeant(fields));
      if (result.success) return result.output;
      addIssue({ path: result.issues[0].path });
      return NEVER;
    }),
  );
}

/** Text of digits, letters and ordinary spaces. */
export const plainText: Lenient<string> = v.custom<string>(
  (value) => typeof value === 'string' && /^[ -~]*$/.test(value),
);

/** One of some lower-case words, in any letter case. */
export function word<const W extends readonly string[]>(words: W): Lenient<W[number]> {
  // A long history is nearly all spelled right, so that is tried first.
  return v.union([
    v.picklist(words),
    v.pipe(v.string(), v.transform(asKeyword), v.picklist(words)),
  ]);
}

export function whole(least: number, most: number): Lenient<number> {
  const fits = (value: unknown): boolean =>
    typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
  return v.custom<number>(fits, `Expected a whole number from ${least} to ${most}`);
}

/** The first field that the schema does not take. `place` is the names of the fields that it lies within. */
export function flawIn(
  schema: v.GenericSchema,
  value: unknown,
  ...place: string[]
): Flaw | undefined {
  const [issue] = v.safeParse(schema, value).issues ?? [];
  if (!issue) return undefined;
  const steps = issue.path ?? [];
  const field = [...place, ...steps.map(({ key }) => String(key))].join('.');
  const found = steps.length > 0 ? steps.at(-1)?.value : value;
  if (found === undefined) return { kind: 'no-value', field };
  return { kind: 'bad-value', field, text: excerptOf(JSON.stringify(found)) };
}
