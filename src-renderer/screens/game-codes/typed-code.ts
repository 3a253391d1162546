// A game code while it is being typed.
import { LONGEST_CODE, parseGameCode, tidyGameCode } from '../../../src-shared/engine/game-code';

/** Tidy characters, and a dash for each press of AZERTY's 6 key that fell where a dash may stand. */
export type TypedCode = string;

/** One more than any code has, so that a code which is too long is refused, not cut to fit. */
const MOST_CHARACTERS = LONGEST_CODE + 1;
/** A written code may have a dash after its third character, and after its sixth. */
const DASH_PLACES = [3, 6];

const withoutDashes = (typed: TypedCode): string => typed.replaceAll('-', '');

export function typedFrom(text: string): TypedCode {
  return Array.from(tidyGameCode(text)).slice(0, MOST_CHARACTERS).join('');
}

/** Every way of taking each dash as a dash or as a 6. */
function readingsOf(typed: TypedCode): string[] {
  if (!typed.includes('-')) return [typed];
  return [...readingsOf(typed.replace('-', '')), ...readingsOf(typed.replace('-', '6'))];
}

export function withCharacter(typed: TypedCode, character: string, mayBeDash = false): TypedCode {
  if (withoutDashes(typed).length >= MOST_CHARACTERS) return typed;
  const isDashPlace = readingsOf(typed).some(({ length }) => DASH_PLACES.includes(length));
  return typed + (mayBeDash && isDashPlace ? '-' : typedFrom(character));
}

/** The check digits tell which reading was meant. */
export function codeIn(typed: TypedCode): string {
  return readingsOf(typed).find((reading) => parseGameCode(reading).ok) ?? withoutDashes(typed);
}

export const withoutLast = (typed: TypedCode): TypedCode => codeIn(typed).slice(0, -1);
