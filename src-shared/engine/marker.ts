// Marks many codes at once, as a board's locks show them.
import type { Code, CodeSpace } from './code';
import { shownOf, type Locked } from './locks';
import { marksToText, sameMarks, truthOf, type Marks } from './score';
import { spaceOf, UNPACKED_SCORES, type Space, type Value, type Values } from './space';

/** A pile is the codes that give a guess the same marks. Piles are numbered from the fewest exact marks up. */
export class Marker {
  readonly space: Space;
  /** Each pile's. The last is the win. */
  readonly marks: Marks[] = [];
  readonly winningPile: number;
  /** At twice a packed score for a code that is lower than the guess, and one further on for a higher. */
  private readonly pileOf = new Uint8Array(2 * UNPACKED_SCORES.length);
  private readonly possible = new Map<Value, number[]>();

  constructor(rules: CodeSpace & Locked) {
    this.space = spaceOf(rules);
    const piles = new Map<string, number>();
    UNPACKED_SCORES.forEach((score, packed) => {
      if (score.near < 0 || score.exact + score.near > rules.pegs) return;
      for (const [side, order] of (['lower', 'higher'] as const).entries()) {
        const marks = shownOf(rules, score.exact < rules.pegs ? { ...score, order } : score);
        const text = marksToText(marks);
        if (!piles.has(text)) piles.set(text, this.marks.push(marks) - 1);
        this.pileOf[2 * packed + side] = piles.get(text)!;
      }
    });
    this.winningPile = this.marks.length - 1;
  }

  /** Writes each secret's pile into `piles`. */
  sort(guess: Value, secrets: Values, piles: Uint8Array): void {
    const { pileOf } = this;
    this.space.scoreAll(guess, secrets, piles);
    for (let index = 0; index < secrets.length; index++)
      piles[index] = pileOf[2 * piles[index]! + (secrets[index]! > guess ? 1 : 0)]!;
  }

  /** The secrets by their piles, without the one that the guess wins. */
  split(guess: Value, secrets: Values): Values[] {
    const piles = new Uint8Array(secrets.length);
    this.sort(guess, secrets, piles);
    return this.missesAmong(piles).map((pile) =>
      secrets.filter((_, index) => piles[index] === pile),
    );
  }

  /** The piles that some code of the board gives this guess, but for the win. */
  possiblePiles(guess: Value): readonly number[] {
    const { all, bag } = this.space;
    // Unless the order shows, guesses with the same symbols in other slots earn alike.
    const kind = this.marks[0]?.order ? guess : bag[guess]!;
    if (!this.possible.has(kind)) {
      const piles = new Uint8Array(all.length);
      this.sort(guess, all, piles);
      this.possible.set(kind, this.missesAmong(piles));
    }
    return this.possible.get(kind)!;
  }

  private missesAmong(piles: Uint8Array): number[] {
    const isThere = new Uint8Array(this.marks.length);
    for (let index = 0; index < piles.length; index++) isThere[piles[index]!] = 1;
    return [...isThere.keys()].filter((pile) => isThere[pile] && pile !== this.winningPile);
  }
}

const markers = new WeakMap<Space, Map<string, Marker>>();

export function markerOf(rules: CodeSpace & Locked): Marker {
  const space = spaceOf(rules);
  const made = markers.get(space) ?? new Map<string, Marker>();
  markers.set(space, made);
  const marker = made.get(rules.locks.join()) ?? new Marker(rules);
  made.set(rules.locks.join(), marker);
  return marker;
}

/** The marks that other codes would give the guess, but for a win. */
export function otherMarksFor(rules: CodeSpace & Locked, secret: Code, guess: Code): Marks[] {
  const marker = markerOf(rules);
  const own = shownOf(rules, truthOf(secret, guess));
  return marker
    .possiblePiles(marker.space.valueOf(guess))
    .map((pile) => marker.marks[pile]!)
    .filter((marks) => !sameMarks(marks, own));
}
