// A run's seed, and the safes that it gives. A change to anything here changes the runs that players have shared.
import { dodgeOf } from '../engine/adversary';
import { newBoard, secretOf, type Board } from '../engine/board';
import { saltOf, secretFromSeed } from '../engine/deal';
import { checkedDigits, CODE_ALPHABET, withCheck, withoutLabel } from '../engine/game-code';
import { puzzleClues } from '../engine/puzzle';
import { drawBelow, seededRandom } from '../engine/random';
import { CLASSIC_RULES, sameRules, type Rules } from '../engine/rules';
import { scoredRow } from '../engine/score';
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

/** In groups as the game shows one: three characters, three and two. */
const SEED_GROUPS = /^\w{3}[\s\p{Dash}]\w{3}[\s\p{Dash}]\w{2}$/u;

/** The same, cut short or with a character too many or too few. */
const ROUGH_GROUPS = /^\w{2,4}[\s\p{Dash}]\w{2,4}[\s\p{Dash}]\w{0,3}$/u;

/** A seed's own capitals and digits, as many as in most of one. */
const SEED_CHARACTERS = new RegExp(`^([${CODE_ALPHABET}][\\s\\p{Dash}]?){5,9}$`, 'u');

/** Whole words and numbers, such as `XMAS26`, `top-10-run` or a date. */
const OWN_TEXT = /^([A-Z]+\d*|(([A-Z]?[a-z]+|\d+)([\s\p{Dash}]|$))+)$/u;

function looksLikeSeed(text: string): boolean {
  const isClose = ROUGH_GROUPS.test(text) || (/\d/.test(text) && SEED_CHARACTERS.test(text));
  return SEED_GROUPS.test(text) || (isClose && !OWN_TEXT.test(text));
}

/** Why a text that is written as a seed is not one. Played, it would be another run than the friend's. */
export function seedTypoIn(text: string): Refusal | null {
  const typed = parseRunSeed(text);
  return !typed.ok && looksLikeSeed(withoutLabel(text).trim()) ? typed.reason : null;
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
  readonly kind: 'secret' | 'puzzle' | 'devious';
}

function safe(name: string, rules: Partial<Rules>, kind: Safe['kind'] = 'secret'): Safe {
  return { name, rules: { ...CLASSIC_RULES, ...rules }, kind };
}

export const SAFES: readonly [Safe, ...Safe[]] = [
  safe('Piggy bank', { pegs: 3, symbols: 4 }),
  safe('Cash box', { pegs: 3, symbols: 5 }),
  safe('Shop till', { pegs: 4, symbols: 4 }),
  safe('Jewel case', { pegs: 4, symbols: 5, repeats: false }),
  safe('Wall safe', { pegs: 5, symbols: 4 }),
  safe('Night safe', {}),
  safe('Puzzle box', {}, 'puzzle'),
  safe('Strongroom', { symbols: 8, locks: ['strict'] }),
  safe('Bank vault', { pegs: 5, symbols: 6, locks: ['strict'] }),
  safe('Devious', { symbols: 7, locks: ['strict'] }, 'devious'),
];

/** Safes count from 1. */
export const safeAt = (number: number): Safe => SAFES[number - 1] ?? SAFES[0];

export function dealSafe(runSeed: string, number: number, tries: number): Board {
  const { rules, kind } = safeAt(number);
  const seed = `run ${runSeed} ${number}`;
  const drawn = secretFromSeed(rules, seed);
  if (kind === 'devious') {
    // With no first row given, one line learnt by heart would beat it in every run.
    const given = [scoredRow(dodgeOf({ rules, rows: [] }, drawn), drawn)];
    return newBoard(rules, { kind: 'adversary' }, { given, tries });
  }
  const given = kind === 'puzzle' ? puzzleClues(drawn, 'medium', saltOf({ seed })) : [];
  return newBoard(rules, { kind: 'secret', secret: drawn }, { given, tries });
}

/** Whether a board from a file has that safe's rules, and is of its kind. */
export function isShapedAsSafe(board: Board, number: number): boolean {
  const { rules, kind } = safeAt(number);
  return (
    sameRules(board.rules, rules) &&
    (secretOf(board) === null) === (kind === 'devious') &&
    (board.given.length === 0) === (kind === 'secret')
  );
}
