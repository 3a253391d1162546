// Seeds are promises to players: a change to anything here changes every seeded game.

/** Gives the next unsigned 32-bit number of a sequence. */
export type Random = () => number;

const WORD = 2 ** 32;

/** Spreads every bit of a word over all the others (MurmurHash3's final constants). */
function avalanche(word: number): number {
  const first = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

function hashText(text: string, salt: number): number {
  let hash = avalanche(salt);
  for (let index = 0; index < text.length; index++) {
    hash = avalanche(hash + salt + text.charCodeAt(index));
  }
  return hash;
}

/** The SFC32 generator, started from any text. */
export function seededRandom(seed: string): Random {
  // The same accented word must be the same seed however a system composes its letters.
  const text = seed.normalize('NFC');
  let a = hashText(text, 1);
  let b = hashText(text, 2);
  let c = hashText(text, 3);
  let counter = 1;
  const next: Random = () => {
    const output = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + output) | 0;
    return output >>> 0;
  };
  const WARM_UP_ROUNDS = 12;
  for (let round = 0; round < WARM_UP_ROUNDS; round++) next();
  return next;
}

/** A whole number from 0 to `count` - 1, each equally likely. */
export function drawBelow(random: Random, count: number): number {
  // Words in the last, partial run of `count` would favour the low numbers.
  const limit = WORD - (WORD % count);
  for (;;) {
    const word = random();
    if (word < limit) return word % count;
  }
}

/** The items in an order of which each is equally likely. */
export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(drawBelow(random, left.length), 1));
}
