// A run's seed, and the safes that it gives. A change to anything here changes the runs that players have shared.
import { deviousAnswer } from '../engine/adversary';
import { newBoard, type Board } from '../engine/board';
import { saltOf, secretFromSeed } from '../engine/deal';
import { checkedDigits, CODE_ALPHABET, withCheck } from '../engine/game-code';
import { puzzleClues } from '../engine/puzzle';
import { drawBelow, seededRandom } from '../engine/random';
import { CLASSIC_RULES, type Rules } from '../engine/rules';
import { range } from '../numbers';
import type { Refusal } from '../refusals';
import { accept, type Result } from '../result';

/** A seed is eight characters that friends can read out. Its last two are check digits, as in a game code. */
const SEED_DIGITS = 6;
const SEED_LENGTH = 8;

export function parseRunSeed(text: string): Result<string, Refusal> {
  const body = checkedDigits(text, 'run-seed', [SEED_LENGTH]);
  return body.ok ? accept(withCheck(body.value)) : body;
}

/** As the game shows one: in groups of three, three and two. */
const SEED_SHAPE = /^\w{3}[\s\p{Dash}]\w{3}[\s\p{Dash}]\w{2}$/u;

/** Why a text that is laid out as a seed is not one. Played, it would be another run than the friend's. */
export function seedTypoIn(text: string): Refusal | null {
  const typed = parseRunSeed(text);
  return !typed.ok && SEED_SHAPE.test(text.trim()) ? typed.reason : null;
}

/** A seed stands for itself, however it is typed. Any other text always gives the same one. */
export function runSeedOf(text: string): string {
  const typed = parseRunSeed(text);
  const random = seededRandom(`run ${text}`);
  return typed.ok
    ? typed.value
    : withCheck(range(SEED_DIGITS).map(() => drawBelow(random, CODE_ALPHABET.length)));
}

export interface Safe {
  readonly name: string;
  readonly rules: Rules;
  readonly lock: 'secret' | 'puzzle' | 'devious';
}

function safe(name: string, rules: Partial<Rules>, lock: Safe['lock'] = 'secret'): Safe {
  return { name, rules: { ...CLASSIC_RULES, ...rules }, lock };
}

export const SAFES: readonly [Safe, ...Safe[]] = [
  safe('Piggy bank', { pegs: 3, symbols: 4 }),
  safe('Cash box', { pegs: 3, symbols: 5 }),
  safe('Shop till', { pegs: 4, symbols: 4 }),
  safe('Jewel case', { pegs: 4, symbols: 5, repeats: false }),
  safe('Wall safe', { pegs: 5, symbols: 4 }),
  safe('Night safe', {}),
  safe('Puzzle box', {}, 'puzzle'),
  safe('Strongroom', { symbols: 8, strict: true }),
  safe('Bank vault', { pegs: 5, symbols: 6, strict: true }),
  safe('Devious', { symbols: 7, strict: true }, 'devious'),
];

/** Safes count from 1. */
export const safeAt = (number: number): Safe => SAFES[number - 1] ?? SAFES[0];

export function dealSafe(runSeed: string, number: number, tries: number): Board {
  const { rules, lock } = safeAt(number);
  const seed = `run ${runSeed} ${number}`;
  const drawn = secretFromSeed(rules, seed);
  if (lock === 'devious') {
    // With no first row given, one line learnt by heart would beat it in every run.
    const given = [{ guess: drawn, ...deviousAnswer({ rules, rows: [] }, drawn) }];
    return newBoard(rules, { kind: 'adversary' }, { given, tries });
  }
  const given = lock === 'puzzle' ? puzzleClues(drawn, 'medium', saltOf({ seed })) : [];
  return newBoard(rules, { kind: 'secret', secret: drawn }, { given, tries });
}
