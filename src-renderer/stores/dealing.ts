// What a new game takes from outside the engine: the system's randomness, and its calendar.
import { dayNumber } from '../../src-shared/engine/daily';
import { deal, type Setup } from '../../src-shared/engine/deal';
import type { Game } from '../../src-shared/engine/game';
import { CLASSIC_RULES } from '../../src-shared/engine/rules';

/** 64 bits, as text. */
export function randomText(): string {
  const words = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(words, (word) => word.toString(16).padStart(8, '0')).join('');
}

export function today(): number {
  const now = new Date();
  return dayNumber({ year: now.getFullYear(), month: now.getMonth() + 1, day: now.getDate() });
}

export type Choices = Pick<Setup, 'mode'> & Partial<Setup>;

export function completeSetup({
  mode,
  rules = CLASSIC_RULES,
  grade = 'easy',
  strength = 'perfect',
}: Choices): Setup {
  return { mode, rules, grade, strength, day: today() };
}

export const dealFresh = (choices: Choices, seed = randomText()): Game =>
  deal(randomText(), completeSetup(choices), seed);

/** The choices that would give another game like this one. */
export function choicesOf({ mode, rules, puzzle, codemaker }: Game): Choices {
  return {
    mode,
    rules,
    grade: puzzle?.grade,
    strength: codemaker.kind === 'player' ? codemaker.strength : undefined,
  };
}
