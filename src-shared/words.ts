// Plain English, for the reasoner and the screens alike.

const LOCALE = 'en-GB';

export const capitalised = (words: string): string =>
  words.charAt(0).toUpperCase() + words.slice(1);

/** 1296 is "1,296". */
export const withCommas = (count: number): string => count.toLocaleString(LOCALE);

/** The first use of Intl takes some milliseconds, which a launch should not pay. */
function whenNeeded<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

const pluralRules = whenNeeded(() => new Intl.PluralRules(LOCALE));
const LIST_FORMATS = {
  and: whenNeeded(() => new Intl.ListFormat(LOCALE, { type: 'conjunction' })),
  or: whenNeeded(() => new Intl.ListFormat(LOCALE, { type: 'disjunction' })),
};

/** The form of a word that goes with this count. */
export const formFor = (count: number, one: string, many = `${one}s`): string =>
  pluralRules().select(count) === 'one' ? one : many;

/** "1 code", "1,296 codes". */
export const plural = (count: number, one: string, many?: string): string =>
  `${withCommas(count)} ${formFor(count, one, many)}`;

/** "a", "a and b", "a, b and c". */
export const listed = (parts: readonly string[], joint: 'and' | 'or' = 'and'): string =>
  LIST_FORMATS[joint]().format(parts);
