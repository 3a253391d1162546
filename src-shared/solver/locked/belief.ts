// What a codebreaker knows under a lock, and what a guess can make of it.
import { fittingCodes, fittingRow, unmarkedGuess, type Evidence } from '../../engine/fitting';
import { isMarkedLate, lockOf } from '../../engine/locks';
import type { Lock } from '../../engine/locks/lock';
import { markerOf, type Marker } from '../../engine/marker';
import { isMarked } from '../../engine/score';
import type { Value, Values } from '../../engine/space';
import { sum } from '../../numbers';

/** What stays the same throughout a game. */
export interface Ground {
  readonly marker: Marker;
  readonly lock: Lock;
  readonly marksComeLate: boolean;
  readonly isDodging: boolean;
}

export interface Belief {
  readonly ground: Ground;
  /** Those that fit, ascending. */
  readonly codes: Values;
  /** For each: the chance that it is the code and that the game gets here, and how many rows it makes false. */
  readonly chances: readonly number[];
  readonly fibs: readonly number[];
  /** The last guess, and the same if its marks are still to come. */
  readonly before: Value | undefined;
  readonly waiting: Value | undefined;
  readonly triesLeft: number;
}

/** How likely a guess is to get its true marks, and each of the false ones that it could get. */
export function oddsOf(
  { marker, lock, isDodging }: Ground,
  guess: Value,
  fibs: number,
): [number, number] {
  const chance = isDodging ? 0 : lock.fibChance(fibs);
  const falsehoods = chance > 0 ? marker.possiblePiles(guess).length - 1 : 0;
  return falsehoods > 0 ? [1 - chance, chance / falsehoods] : [1, 0];
}

export const chanceOf = ({ chances }: Belief): number => sum(chances);

/** A code that needs a row to be false fits, but is less likely than one that does not. */
export function beliefOf(evidence: Evidence): Belief {
  const { rules, rows, isDodging = false } = evidence;
  const marker = markerOf(rules);
  const { space } = marker;
  const ground = { marker, lock: lockOf(rules), marksComeLate: isMarkedLate(rules), isDodging };
  const codes = fittingCodes(evidence);
  if (codes.length === 0) throw new Error('No code fits these marks.');
  const chances = Array<number>(codes.length).fill(1);
  const fibs = Array<number>(codes.length).fill(0);
  for (const row of ground.lock.falseRows > 0 ? rows.filter(isMarked) : []) {
    const truthful = new Set(fittingRow(space, codes, row));
    codes.forEach((code, index) => {
      const odds = oddsOf(ground, space.valueOf(row.guess), fibs[index]!);
      const isFib = Number(!truthful.has(code));
      // A row that was given may be false where no row that is played could be.
      chances[index]! *= odds[isFib]! || 1;
      fibs[index]! += isFib;
    });
  }
  const [last, unmarked] = [rows.at(-1)?.guess, unmarkedGuess(rows)];
  const whole = sum(chances);
  return {
    ground,
    codes,
    chances: chances.map((chance) => chance / whole),
    fibs,
    before: last && space.valueOf(last),
    waiting: unmarked && space.valueOf(unmarked),
    triesLeft: Math.max(1, rules.tries - rows.length),
  };
}

export function allowedAmong({ ground, codes, before }: Belief, guesses: Values): Values {
  return ground.lock.allowedAmong(guesses, { space: ground.marker.space, before, fitting: codes });
}

/** Of the guesses that could be the code, those with the highest chance. */
export function likeliestAmong({ codes, chances }: Belief, guesses: Values): Values {
  const mayPlay = new Set(guesses);
  const highest = chances.reduce(
    (most, chance, index) => (mayPlay.has(codes[index]!) ? Math.max(most, chance) : most),
    0,
  );
  return codes.filter((code, index) => mayPlay.has(code) && chances[index] === highest);
}

/** This code cannot be played in fewer rows. */
export const rowsToReach = ({ ground: { lock, marker }, before }: Belief, code: Value): number =>
  before === undefined ? 1 : lock.rowsToReach(marker.space.changesBetween(before, code));

/** Each code's pile by this guess. With none, they are all in one. */
export function pilesBy({ ground, codes }: Belief, guess: Value | undefined): Uint8Array {
  const piles = new Uint8Array(codes.length);
  if (guess !== undefined) ground.marker.sort(guess, codes, piles);
  return piles;
}

/** A code that dodges leaves the first of the largest piles, and never lets the guess win while it has another. */
function dodged(belief: Belief, outcomes: readonly Belief[]): Belief[] {
  const [largest] = outcomes.toSorted((a, b) => b.codes.length - a.codes.length);
  if (!largest) return [];
  const share = chanceOf(belief) / largest.codes.length;
  return [{ ...largest, chances: largest.chances.map(() => share) }];
}

/** All that the guess can lead to, but for its winning. */
export function beliefsAfter(belief: Belief, guess: Value): Belief[] {
  const { ground, codes, chances, fibs } = belief;
  const marked = ground.marksComeLate ? belief.waiting : guess;
  const piles = pilesBy(belief, marked);
  const parts: ({ codes: number[]; chances: number[]; fibs: number[] } | undefined)[] = [];
  function add(pile: number, index: number, odds: number, isFib: number): void {
    const part = (parts[pile] ??= { codes: [], chances: [], fibs: [] });
    part.codes.push(codes[index]!);
    part.chances.push(chances[index]! * odds);
    part.fibs.push(fibs[index]! + isFib);
  }

  const oddsByFibs: [number, number][] = [];
  const possible = (): readonly number[] => ground.marker.possiblePiles(marked ?? guess);
  for (let index = 0; index < codes.length; index++) {
    if (codes[index] === guess) continue;
    const odds = (oddsByFibs[fibs[index]!] ??=
      marked === undefined ? [1, 0] : oddsOf(ground, marked, fibs[index]!));
    add(piles[index]!, index, odds[0], 0);
    if (odds[1] > 0)
      for (const pile of possible()) if (pile !== piles[index]) add(pile, index, odds[1], 1);
  }
  const outcomes = parts
    .filter((part) => part !== undefined)
    .map((part): Belief => ({
      ground,
      codes: new Int32Array(part.codes),
      chances: part.chances,
      fibs: part.fibs,
      before: guess,
      waiting: ground.marksComeLate ? guess : undefined,
      triesLeft: belief.triesLeft - 1,
    }));
  return ground.isDodging ? dodged(belief, outcomes) : outcomes;
}
