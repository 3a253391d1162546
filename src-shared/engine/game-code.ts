// Game codes are promises to players: a change to anything here breaks the codes they have shared.
import { LOCK_IDS, type LockId } from '../lock-ids';
import { range } from '../numbers';
import type { Refusal, TypedCodeKind } from '../refusals';
import { accept, refuse, type Result } from '../result';
import { codeAt, codeCount, indexOfCode } from './code';
import { SALTS, type FixedGame } from './deal';
import { offerProblem } from './offers';
import { GRADES } from './puzzle';
import { drawBelow, seededRandom } from './random';
import { CLASSIC_RULES, rulesProblem, type Rules } from './rules';

/** Crockford's base 32, which has no I, L, O or U. */
export const CODE_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const BASE = CODE_ALPHABET.length;
const LENGTHS = { classic: 6, puzzle: 7, board: 10, locked: 12 };
export const LONGEST_CODE = LENGTHS.locked;
const CHECK_DIGITS = 2;
/** A prime, so that any one wrong character and any swap of neighbours changes the remainder. */
const CHECK_MODULUS = 1021;
const MISTYPED = refuse({ kind: 'mistyped' });

type CodeForm = keyof typeof LENGTHS;

/** A game as its code holds it. Locks count from 1 along `LOCK_IDS`, and 0 is none. */
type Packed = Omit<Rules, 'locks'> &
  Pick<FixedGame, 'salt' | 'grade'> & { readonly lock: number; readonly secondLock: number };

type PackedField = readonly [name: keyof Packed, values: readonly unknown[]];

const lockNumber = (lock: LockId | undefined): number => (lock ? LOCK_IDS.indexOf(lock) + 1 : 0);

const ROOM_FOR_LOCKS = range(16);
const SALT: PackedField = ['salt', range(SALTS)];
const BOARD: readonly PackedField[] = [
  ['pegs', range(4).map((offset) => 3 + offset)],
  ['symbols', range(9).map((offset) => 2 + offset)],
  ['repeats', [false, true]],
  ['tries', range(17).map((offset) => 4 + offset)],
];

/** What each form packs before the secret. A game takes the first form that can hold it. */
const FIELDS: Record<CodeForm, readonly PackedField[]> = {
  classic: [SALT],
  puzzle: [SALT, ['grade', GRADES]],
  board: [SALT, ...BOARD, ['lock', [0, lockNumber('strict')]]],
  locked: [
    SALT,
    ...BOARD,
    ['lock', ROOM_FOR_LOCKS],
    ['secondLock', ROOM_FOR_LOCKS],
    ['grade', [undefined, ...GRADES]],
  ],
};
const FORMS = Object.keys(FIELDS) as CodeForm[];

function packed({ rules: { locks, ...size }, salt, grade }: Omit<FixedGame, 'secret'>): Packed {
  return { ...size, salt, grade, lock: lockNumber(locks[0]), secondLock: lockNumber(locks[1]) };
}

/** What a form means by the fields that it leaves out. */
const USUAL = packed({ rules: CLASSIC_RULES, salt: 0 });

const canHold = (form: CodeForm, game: Packed): boolean =>
  FIELDS.locked.every(([name]) => {
    const [, values = [USUAL[name]]] = FIELDS[form].find(([held]) => held === name) ?? [];
    return values.includes(game[name]);
  });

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
  // Reduced first, or the longest code would outgrow an exact number.
  const reduced = fromDigits(body) % CHECK_MODULUS;
  const remainder = (reduced * BASE ** CHECK_DIGITS + body.length) % CHECK_MODULUS;
  return toDigits((CHECK_MODULUS - remainder) % CHECK_MODULUS, CHECK_DIGITS);
}

const spelled = (digits: readonly number[]): string =>
  digits.map((digit) => CODE_ALPHABET.charAt(digit)).join('');

/** These digits of base 32, and their check digits, as characters. */
export const withCheck = (body: readonly number[]): string =>
  spelled([...body, ...checkDigits(body)]);

function digitsAsTyped(
  text: string,
  code: TypedCodeKind,
  lengths: readonly number[],
): Result<number[], Refusal> {
  const characters = Array.from(tidyGameCode(text));
  const stranger = characters.find((character) => !CODE_ALPHABET.includes(character));
  if (stranger) return refuse({ kind: 'stray-character', code, character: stranger });
  if (!lengths.includes(characters.length))
    return refuse({ kind: 'wrong-length', code, length: characters.length, allowed: lengths });
  const digits = characters.map((character) => CODE_ALPHABET.indexOf(character));
  const body = digits.slice(0, -CHECK_DIGITS);
  return withCheck(body) === characters.join('') ? accept(body) : MISTYPED;
}

/** What stands before a code that was copied along with its label, as in `Seed: `, `--code=` or `the game code is `. */
const LABEL = /^.*(?:[:=]|\b(?:seed|code)\b(?:\s+is\b)?)(?=.*\w)/is;

export const withoutLabel = (text: string): string => text.normalize('NFKC').replace(LABEL, '');

/** The digits of a typed code, less its check digits. */
export function checkedDigits(
  text: string,
  code: TypedCodeKind,
  lengths: readonly number[],
): Result<number[], Refusal> {
  // A code may itself spell SEED, or be typed with colons between its groups.
  const whole = digitsAsTyped(text, code, lengths);
  return whole.ok ? whole : digitsAsTyped(withoutLabel(text), code, lengths);
}

export function makeGameCode(game: FixedGame): string {
  const held = packed(game);
  const form = FORMS.find((each) => canHold(each, held)) ?? 'locked';
  const number = FIELDS[form].reduceRight(
    (rest, [name, values]) => rest * values.length + values.indexOf(held[name]),
    indexOfCode(game.rules, game.secret),
  );
  return withCheck(scramble(toDigits(number, LENGTHS[form] - CHECK_DIGITS), 1));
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

function unpack(form: CodeForm, number: number): Result<FixedGame, Refusal> {
  const held = { ...USUAL };
  let rest = number;
  for (const [name, values] of FIELDS[form]) {
    Object.assign(held, { [name]: values[rest % values.length] });
    rest = Math.floor(rest / values.length);
  }
  const { salt, grade, lock, secondLock, ...size } = held;
  const locks = LOCK_IDS.filter((id) => [lock, secondLock].includes(lockNumber(id)));
  const rules = { ...size, locks };
  if (rulesProblem(rules) || rest >= codeCount(rules)) return MISTYPED;
  if (Math.max(lock, secondLock) > LOCK_IDS.length) return refuse({ kind: 'unknown-lock' });
  const problem = offerProblem(rules, grade !== undefined);
  return problem ? refuse(problem) : accept({ rules, secret: codeAt(rules, rest), salt, grade });
}

export function parseGameCode(text: string): Result<FixedGame, Refusal> {
  const body = checkedDigits(text, 'game-code', Object.values(LENGTHS));
  if (!body.ok) return body;
  const form = FORMS.find((name) => LENGTHS[name] === body.value.length + CHECK_DIGITS);
  return form ? unpack(form, fromDigits(scramble(body.value, -1))) : MISTYPED;
}
