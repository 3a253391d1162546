// A game code while it is being typed.
import { LONGEST_CODE, tidyGameCode } from '../../../src-shared/engine/game-code';
import type { CodeParser } from './code-kinds';

interface Keystroke {
  readonly character: string;
  /** The key has both a digit and the dash, and was pressed where a dash may stand. */
  readonly mayBeDash: boolean;
}
export type TypedCode = readonly Keystroke[];

/** One more than any code has, so that a code which is too long is refused, not cut to fit. */
const MOST_CHARACTERS = LONGEST_CODE + 1;
/** How many keystrokes come before a dash: as in ABC-DEF-GHJ-KMN, with or without its earlier dashes. */
const DASH_PLACES = [3, 6, 7, 9, 10, 11];

export function withText(typed: TypedCode, text: string, hasDashToo = false): TypedCode {
  const mayBeDash = hasDashToo && DASH_PLACES.includes(typed.length);
  const added = Array.from(tidyGameCode(text), (character) => ({ character, mayBeDash }));
  const possibleDashes = typed.filter((keystroke) => keystroke.mayBeDash).length;
  return [...typed, ...added].slice(0, MOST_CHARACTERS + possibleDashes);
}

/** Every way of taking the doubtful keystrokes. The first takes them all as digits. */
function spellingsOf([first, ...rest]: TypedCode): string[] {
  if (!first) return [''];
  const endings = spellingsOf(rest);
  return [
    ...endings.map((ending) => first.character + ending),
    ...(first.mayBeDash ? endings : []),
  ];
}

/** The check digits tell which spelling was meant. The parsers are tried in order. */
export function codeIn(typed: TypedCode, parsers: readonly CodeParser[]): string {
  const spellings = spellingsOf(typed);
  const right = parsers.flatMap((parse) => spellings.filter((spelling) => parse(spelling).ok));
  return right[0] ?? spellings[0] ?? '';
}
