// Numbers, plurals and lists, as a language writes them. `Intl` knows the rules.

export type Joint = 'and' | 'or';

/** The arguments of a message that only counts something. */
export interface Count {
  readonly count: number;
}

/** A word or a sentence in each of a language's plural forms, such as `{ one: 'code', other: 'codes' }`. */
export type Forms<Form extends Intl.LDMLPluralRule> = Readonly<Record<Form, string>>;

/** What the screens need for a value that stands alone, as in a table. */
export interface Formats {
  /** 1296 is "1,296". With `decimals`, it has just that many. */
  readonly number: (value: number, decimals?: number) => string;
  /** 0.25 is "25%". */
  readonly percent: (share: number) => string;
  /** "a", "a and b", "a, b and c". */
  readonly listed: (parts: readonly string[], joint?: Joint) => string;
  /** `time` is in milliseconds since 1970. */
  readonly date: (time: number, style: Intl.DateTimeFormatOptions) => string;
}

export interface Grammar<Form extends Intl.LDMLPluralRule> extends Formats {
  /** The form that goes with this count. */
  readonly formFor: (count: number, forms: Forms<Form>) => string;
  /** "1 code", "1,296 codes". */
  readonly counted: (count: number, forms: Forms<Form>) => string;
}

/** Each formatter takes some milliseconds to make, which a launch should not pay. */
function whenNeeded<Options, Formatter>(
  make: (options: Options) => Formatter,
): (options: Options) => Formatter {
  const made = new Map<string, Formatter>();
  return (options) => {
    const key = JSON.stringify(options);
    const formatter = made.get(key) ?? make(options);
    made.set(key, formatter);
    return formatter;
  };
}

/**
 * `forms` names the plural forms that every counted word must have. The first also serves for
 * fractions and millions, where a language has a form for those.
 */
export function grammarOf<const Form extends Intl.LDMLPluralRule>(
  locale: string,
  forms: readonly [Form, ...Form[]],
): Grammar<Form> {
  const plurals = whenNeeded((type: Intl.PluralRuleType) => new Intl.PluralRules(locale, { type }));
  const numbers = whenNeeded(
    (style: Intl.NumberFormatOptions) => new Intl.NumberFormat(locale, style),
  );
  const lists = whenNeeded((type: Intl.ListFormatType) => new Intl.ListFormat(locale, { type }));
  const dates = whenNeeded(
    (style: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat(locale, style),
  );

  const number: Formats['number'] = (value, decimals) =>
    numbers({ minimumFractionDigits: decimals, maximumFractionDigits: decimals }).format(value);

  function formFor(count: number, words: Forms<Form>): string {
    const due = plurals('cardinal').select(count);
    return words[forms.find((form) => form === due) ?? forms[0]];
  }

  return {
    number,
    formFor,
    counted: (count, words) => `${number(count)} ${formFor(count, words)}`,
    percent: (share) => numbers({ style: 'percent' }).format(share),
    listed: (parts, joint) => lists(joint === 'or' ? 'disjunction' : 'conjunction').format(parts),
    date: (time, style) => dates(style).format(time),
  };
}

export const capitalised = (words: string): string =>
  words.charAt(0).toUpperCase() + words.slice(1);
