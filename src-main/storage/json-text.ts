// JSON as people leave it: with comments, a comma too many or too few, or pasted from a web page.
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { excerptOf, type Flaw, type Salvage } from '../../src-shared/profile/flaw';

/** A string is matched only so that nothing inside it is. */
const STRING_OR_PADDING = /("(?:[^"\\\r\n]|\\.)*"?)|```\w*|[^\S\r\n ]/g;

/** Blanks a Markdown fence, and spaces that JSON does not know, such as the no-break space. */
export const withoutPadding = (text: string): string =>
  text.replace(STRING_OR_PADDING, (_, quoted: string | undefined) => quoted ?? ' ');

export const lineBreaksIn = (text: string): number => text.match(/\r\n?|\n/g)?.length ?? 0;

/** Names what is wrong with `rest`, the text from where it stopped making sense. */
export function flawAtStartOf(rest: string, line: number, isUnclosed: boolean): Flaw {
  const [restOfLine = ''] = rest.split(/[\r\n]/, 1);
  if (restOfLine.includes('\0')) return { kind: 'zeros', line };
  if (/[“”„]/.test(restOfLine)) return { kind: 'curly-quotes', line };
  return isUnclosed
    ? { kind: 'cut-off', line }
    : { kind: 'unexpected', line, text: excerptOf(rest) };
}

function parseLoosely(text: string, firstLine: number): Salvage<unknown> {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  const first = errors.find(({ error }) => printParseErrorCode(error) !== 'CommaExpected');
  if (!first) return { value };
  const rest = text.slice(first.offset);
  const line = firstLine + lineBreaksIn(text.slice(0, first.offset));
  const isUnclosed = rest === '' || printParseErrorCode(first.error).startsWith('UnexpectedEnd');
  return { value, flaw: flawAtStartOf(rest, line, isUnclosed) };
}

/** Undefined unless the text is JSON to the letter. This is many times quicker than `parseJson`. */
export function parseStrictly(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Reads as far as the text makes sense, so a cut-off file gives the fields before the cut. */
export function parseJson(text: string, firstLine = 1): Salvage<unknown> {
  const value = parseStrictly(text);
  if (value !== undefined) return { value };
  if (text.trim() === '') return { value, flaw: { kind: 'empty' } };
  try {
    // A number at the very end may be the start of a longer one, and so may a word with no closing quote.
    const whole = text.replace(/(?<=[:,[]\s{0,9})(-?\d{1,20}|"[\w.@-]{1,40})\0*$/, '');
    return parseLoosely(withoutPadding(whole).trimEnd(), firstLine);
  } catch {
    // Nested too deeply to be ours.
    return { value, flaw: flawAtStartOf(text, firstLine, false) };
  }
}
