// Game codes are promises to players: a change to anything here breaks the codes they have shared.
import { range } from '../numbers';
import { listed } from '../words';
import { accept, refuse, type Result } from '../result';
import { codeAt, codeCount, indexOfCode } from './code';
import { fixedGameOf, SALTS, type FixedGame } from './deal';
import { GRADES, type Game } from './game';
import { drawBelow, seededRandom } from './random';
import { variantOf, CLASSIC_RULES, rulesProblem } from './rules';

/** Crockford's base 32, which has no I, L, O or U. */
export const CODE_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const BASE = CODE_ALPHABET.length;
const LENGTHS = { classic: 6, puzzle: 7, board: 10 };
export const LONGEST_CODE = LENGTHS.board;
const CHECK_DIGITS = 2;
/** A prime, so that any one wrong character and any swap of neighbours changes the remainder. */
const CHECK_MODULUS = 1021;
const MISTYPED = refuse('A character is wrong, or two are swapped.');

/** How many values each field has: salt, grade, pegs, symbols, repeats, tries, strict. The secret comes last. */
const FIELDS = {
  classic: [SALTS],
  puzzle: [SALTS, GRADES.length],
  board: [SALTS, 1, 4, 9, 2, 17, 2],
};
type Kind = keyof typeof LENGTHS;

const toDigits = (value: number, count: number): number[] =>
  range(count).map((place) => Math.floor(value / BASE ** (count - 1 - place)) % BASE);
const fromDigits = (digits: readonly number[]): number =>
  digits.reduce((value, digit) => value * BASE + digit, 0);

/** Shifts each digit by a hash of the others, so that like games get unlike codes. Run backwards, it undoes itself. */
function scramble(digits: readonly number[], direction: 1 | -1): number[] {
  const places = direction === 1 ? range(digits.length) : range(digits.length).reverse();
  return places.reduce(
    (mixed, place) => {
      const shift = drawBelow(seededRandom(mixed.with(place, -1).join()), BASE);
      return mixed.with(place, ((mixed[place] ?? 0) + BASE + direction * shift) % BASE);
    },
    [...digits],
  );
}

function checkDigits(body: readonly number[]): number[] {
  const remainder = (fromDigits(body) * BASE ** CHECK_DIGITS + body.length) % CHECK_MODULUS;
  return toDigits((CHECK_MODULUS - remainder) % CHECK_MODULUS, CHECK_DIGITS);
}

const spelled = (digits: readonly number[]): string =>
  digits.map((digit) => CODE_ALPHABET.charAt(digit)).join('');

/** These digits of base 32, and their check digits, as characters. */
export const withCheck = (body: readonly number[]): string =>
  spelled([...body, ...checkDigits(body)]);

/** The digits of a typed code, less its check digits. `name` is what such a code is called. */
export function checkedDigits(
  text: string,
  name: string,
  lengths: readonly number[],
): Result<number[]> {
  const characters = Array.from(tidyGameCode(text));
  const stranger = characters.find((character) => !CODE_ALPHABET.includes(character));
  if (stranger) return refuse(`A ${name} has no "${stranger}" in it.`);
  if (!lengths.includes(characters.length)) {
    const allowed = listed(lengths.map(String), 'or');
    return refuse(`A ${name} has ${allowed} characters, not ${characters.length}.`);
  }
  const digits = characters.map((character) => CODE_ALPHABET.indexOf(character));
  const body = digits.slice(0, -CHECK_DIGITS);
  return withCheck(body) === characters.join('') ? accept(body) : MISTYPED;
}

export function makeGameCode({ rules, secret, salt, grade }: FixedGame): string {
  const kind: Kind = grade ? 'puzzle' : variantOf(rules) === 'classic' ? 'classic' : 'board';
  const { pegs, symbols, repeats, tries, strict } = rules;
  const values = [
    salt,
    grade ? GRADES.indexOf(grade) : 0,
    pegs - 3,
    symbols - 2,
    Number(repeats),
    tries - 4,
    Number(strict),
  ];
  const packed = FIELDS[kind].reduceRight(
    (rest, size, field) => rest * size + (values[field] ?? 0),
    indexOfCode(rules, secret),
  );
  return withCheck(scramble(toDigits(packed, LENGTHS[kind] - CHECK_DIGITS), 1));
}

export function gameCodeOf(game: Game): string | null {
  const fixed = fixedGameOf(game);
  return fixed && makeGameCode(fixed);
}

/** Drops spaces and signs, and reads wide or look-alike characters as those they were meant for. */
export function tidyGameCode(text: string): string {
  return text
    .replace(/[\s\p{Punctuation}\p{Symbol}\p{Format}]/gu, '')
    .normalize('NFKC')
    .toUpperCase()
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
}

function unpack(kind: Kind, packed: number): FixedGame | null {
  const [salt = 0, grade = 0, pegs = 0, symbols = 0, repeats, tries = 0, strict] = FIELDS[kind].map(
    (size) => {
      const value = packed % size;
      packed = (packed - value) / size;
      return value;
    },
  );
  const own = {
    pegs: pegs + 3,
    symbols: symbols + 2,
    repeats: repeats === 1,
    tries: tries + 4,
    strict: strict === 1,
  };
  const rules = kind === 'board' ? own : CLASSIC_RULES;
  if (rulesProblem(rules) || packed >= codeCount(rules)) return null;
  return {
    rules,
    secret: codeAt(rules, packed),
    salt,
    grade: kind === 'puzzle' ? GRADES[grade] : undefined,
  };
}

export function parseGameCode(text: string): Result<FixedGame> {
  const body = checkedDigits(text, 'game code', Object.values(LENGTHS));
  if (!body.ok) return body;
  const kind = (['classic', 'puzzle', 'board'] as const).find(
    (name) => LENGTHS[name] === body.value.length + CHECK_DIGITS,
  );
  const game = kind && unpack(kind, fromDigits(scramble(body.value, -1)));
  return game ? accept(game) : MISTYPED;
}
