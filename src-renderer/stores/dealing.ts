// What a new game takes from outside the engine: the system's randomness, and its calendar.
import { dayNumber } from '../../src-shared/engine/daily';
import type { Game } from '../../src-shared/engine/game';
import { deal, type Choices } from '../../src-shared/modes/dealing';

/** 64 bits, as text. */
export function randomText(): string {
  const words = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(words, (word) => word.toString(16).padStart(8, '0')).join('');
}

export function today(): number {
  const now = new Date();
  return dayNumber({ year: now.getFullYear(), month: now.getMonth() + 1, day: now.getDate() });
}

export const dealFresh = (choices: Choices, seed = randomText()): Game =>
  deal(randomText(), { ...choices, day: today() }, seed);
