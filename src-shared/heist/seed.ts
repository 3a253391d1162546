// A run's seed. A change to anything here changes the runs that players have shared.
import { checkedDigits, CODE_ALPHABET, withCheck, withoutLabel } from '../engine/game-code';
import { drawBelow, seededRandom } from '../engine/random';
import { range } from '../numbers';
import type { Refusal } from '../refusals';
import { accept, refuse, type Result } from '../result';

export const RUN_GRADES = [1, 2, 3] as const;
export type RunGrade = (typeof RUN_GRADES)[number];

/** A seed is nine characters that friends can read out: the grade, six that are drawn, and two check digits as in a game code. */
const DRAWN_DIGITS = 6;
const SEED_LENGTH = 9;
const OLD_SEED_LENGTH = 8;

/** Null unless it is a seed of the Run of ten safes, which only stored games still have. */
export function oldSeedIn(text: string): string | null {
  const body = checkedDigits(text, 'run-seed', [OLD_SEED_LENGTH]);
  return body.ok ? withCheck(body.value) : null;
}

export function parseRunSeed(text: string): Result<string, Refusal> {
  const body = checkedDigits(text, 'run-seed', [SEED_LENGTH]);
  if (!body.ok) return oldSeedIn(text) ? refuse({ kind: 'old-run-seed' }) : body;
  const hasGrade = RUN_GRADES.some((grade) => grade === body.value[0]);
  return hasGrade ? accept(withCheck(body.value)) : refuse({ kind: 'mistyped' });
}

export const gradeOfSeed = (seed: string): RunGrade =>
  RUN_GRADES.find((grade) => seed.startsWith(String(grade))) ?? 1;

/** In groups as the game shows one: three times three characters, of which the first is a digit. */
const SEED_GROUPS = /^\d\w{2}[\s\p{Dash}]\w{3}[\s\p{Dash}]\w{3}$/u;

/** The same, cut short or with a character too many or too few. */
const ROUGH_GROUPS = /^\w{2,4}[\s\p{Dash}]\w{2,4}[\s\p{Dash}]\w{0,4}$/u;

/** A seed's own capitals and digits, as many as in most of one. */
const SEED_CHARACTERS = new RegExp(`^([${CODE_ALPHABET}][\\s\\p{Dash}]?){5,10}$`, 'u');

/** Whole words and numbers, such as `XMAS26`, `top-10-run` or a date. */
const OWN_TEXT = /^([A-Z]+\d*|(([A-Z]?[a-z]+|\d+)([\s\p{Dash}]|$))+)$/u;

function looksLikeSeed(text: string): boolean {
  const isClose = ROUGH_GROUPS.test(text) || (/\d/.test(text) && SEED_CHARACTERS.test(text));
  return SEED_GROUPS.test(text) || (isClose && !OWN_TEXT.test(text));
}

/** Why a text that is written as a seed is not one. Played, it would be another run than the friend's. */
export function seedTypoIn(text: string): Refusal | null {
  const typed = parseRunSeed(text);
  if (typed.ok) return null;
  return oldSeedIn(text) || looksLikeSeed(withoutLabel(text).trim()) ? typed.reason : null;
}

/** A seed stands for itself, however it is typed. Any other text always gives the same one of that grade. */
export function runSeedOf(text: string, grade: RunGrade = 1): string {
  const typed = parseRunSeed(text);
  const random = seededRandom(`run ${text}`);
  const drawn = range(DRAWN_DIGITS).map(() => drawBelow(random, CODE_ALPHABET.length));
  return typed.ok ? typed.value : withCheck([grade, ...drawn]);
}
