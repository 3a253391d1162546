import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rowsOf, secretOf } from '../engine/board';
import { codeToText } from '../engine/code';
import { CODE_ALPHABET, makeGameCode, parseGameCode } from '../engine/game-code';
import { VARIANT_RULES } from '../engine/rules';
import { anyRulesWithCodes, SEEDED } from '../testing/arbitraries';
import { refusalWords } from '../testing/english';
import { dealt } from '../testing/games';
import { gameCodeOf } from './kinds';
import { dealFixed } from './modes';

const LARGEST = { pegs: 6, symbols: 10, repeats: true, tries: 20, locks: ['strict'] };

test.each([
  [{ mode: 'classic' }, '2G98DE', '6126', ''],
  [{ mode: 'boards', rules: VARIANT_RULES.bulls }, 'C88E3MYCVX', '5617', ''],
  [{ mode: 'boards', rules: LARGEST }, '24A23YBPVV', '081834', ''],
  [{ mode: 'puzzle' }, 'PFXN5XX', '6126', '6533 2166 3164'],
  [{ mode: 'puzzle', grade: 'hard' }, 'QG15SA8', '6126', '5365 2622 1512 1453'],
])('the seed "hello" in %j is the game %s for ever', (choices, code, secret, clues) => {
  const original = dealt(choices);
  expect(gameCodeOf(original)).toBe(code);
  for (const game of [original, dealFixed('copy', parseGameCode(code).value)]) {
    expect(game).toMatchObject({ mode: choices.mode, board: { rules: original.board.rules } });
    expect(codeToText(secretOf(game.board))).toBe(secret);
    expect(
      rowsOf(game.board)
        .map(({ guess }) => codeToText(guess))
        .join(' '),
    ).toBe(clues);
  }
});

test('any game comes back from its code', () => {
  const property = fc.property(
    anyRulesWithCodes(1),
    fc.boolean(),
    fc.nat(255),
    ({ rules, codes }, strict, salt) => {
      const game = { rules: { ...rules, locks: strict ? ['strict'] : [] }, secret: codes[0], salt };
      expect(parseGameCode(makeGameCode(game)).value).toEqual(game);
    },
  );
  fc.assert(property, SEEDED);
});

test('letter case, spaces, dashes and look-alike letters do not matter', () => {
  expect(parseGameCode(' qgl–5s a8\n')).toEqual(parseGameCode('QG15SA8'));
  const withZero = Array.from({ length: 50 }, (_, seed) =>
    gameCodeOf(dealt({ mode: 'classic' }, `${seed}`)),
  ).find((code) => code.includes('0'));
  expect(parseGameCode(withZero.replaceAll('0', 'o'))).toEqual({
    ok: true,
    value: parseGameCode(withZero).value,
  });
});

test.each(['2G98DE', 'PFXN5XX', '24A23YBPVV'])(
  'every wrong character and every swap in %s is refused',
  (code) => {
    const characters = [...code];
    const typos = characters.flatMap((_, place) =>
      [...CODE_ALPHABET].map((wrong) => characters.with(place, wrong)),
    );
    const swaps = characters
      .slice(1)
      .map((next, place) => characters.toSpliced(place, 2, next, characters[place]));
    const taken = [...typos, ...swaps]
      .map((typed) => typed.join(''))
      .filter((typed) => parseGameCode(typed).ok);
    expect(new Set(taken)).toEqual(new Set([code]));
  },
);

test.each([
  ['2G98D', 'A game code has 6, 7, 10 or 12 characters, not 5.'],
  ['2G98DU', 'A game code has no "U" in it.'],
  ['G298DE', 'A character is wrong, or two are swapped.'],
])('%s is refused with the reason', (code, reason) => {
  expect(refusalWords(parseGameCode(code).reason)).toBe(reason);
});

test.each(['2G9-8DE.', '"#2g98de"!', '(2G9 8DE),', '`2G98DE`', '２Ｇ９８ＤＥ。'])(
  '%s is the code 2G98DE',
  (written) => {
    expect(parseGameCode(written)).toMatchObject({ value: { secret: [6, 1, 2, 6] } });
  },
);
