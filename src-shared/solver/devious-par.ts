// The fewest guesses that beat the Devious codemaker.
import { keptAlive } from '../engine/adversary';
import type { Value } from '../engine/space';
import { Groups } from './groups';
import type { Position } from './position';

/** The most codes that so many guesses could tell apart, if each won once and gave every other score. */
const reachOf = (guesses: number, scores: number): number =>
  guesses < 1 ? 0 : 1 + (scores - 1) * reachOf(guesses - 1, scores);

/** A guess after which Devious can be beaten with so many in all. Null if there is none. */
export function guessWithin(position: Position, guesses: number): Value | null {
  const { space, secrets, symmetry } = position;
  if (secrets.length > reachOf(guesses, space.scoreCount)) return null;
  if (secrets.length === 1) return secrets[0]!;

  const groups = new Groups(space, secrets);
  const most = Math.min(secrets.length - 1, reachOf(guesses - 1, space.scoreCount));
  // Codes that fit come first, since a person finds them the more natural.
  const promising = [...secrets, ...symmetry.guesses(space.symbolsIn(secrets))]
    .map((guess) => ({ guess, largest: groups.largest(guess, most + 1) }))
    .filter(({ largest }) => largest <= most)
    .sort((a, b) => a.largest - b.largest);
  const keepsPar = ({ guess }: { guess: Value }): boolean => {
    const left = { secrets: keptAlive(space, guess, secrets)!, symmetry: symmetry.after(guess) };
    return guessWithin({ ...position, ...left }, guesses - 1) !== null;
  };
  return promising.find(keepsPar)?.guess ?? null;
}
