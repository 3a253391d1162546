import type { Code } from '../engine/code';
import { evidenceBefore, fittingCodes, type Evidence, type Reading } from '../engine/fitting';
import { needsFit } from '../engine/locks';
import { spaceOf, type Space, type Value, type Values } from '../engine/space';
import { range } from '../numbers';
import { Symmetry } from './symmetry';

/** What is known at one point of a game. */
export interface Position {
  readonly space: Space;
  /** The codes that still fit, ascending. */
  readonly secrets: Values;
  readonly symmetry: Symmetry;
  /** Whether only codes that still fit may be guessed. */
  readonly strict: boolean;
  readonly triesLeft: number;

  readonly isDodging: boolean;
}

export function opening(space: Space, strict = false): Position {
  return {
    space,
    secrets: space.all,
    symmetry: Symmetry.of(space),
    strict,
    triesLeft: Infinity,
    isDodging: false,
  };
}

/** A reading singles out its symbol and its slot, just as these guesses would. */
function guessesLike({ pegs, symbols }: Space, reading: Reading): Code[] {
  const symbol = reading.kind === 'peek' ? reading.found : reading.symbol;
  const allOf = (one: number): number[] => Array<number>(pegs).fill(one);
  if (reading.kind === 'count') return [allOf(symbol)];
  return [allOf(symbol), allOf((symbol % symbols) + 1).with(reading.slot, symbol)];
}

/** The position before each row, and the one after the last. */
function positionsOf(evidence: Evidence): Position[] {
  const { rules, rows, readings = [], isDodging = false } = evidence;
  const space = spaceOf(rules);
  let position = opening(space, needsFit(rules));
  const positions = range(rows.length + 1).map((index) => {
    const secrets = fittingCodes(evidenceBefore(evidence, index));
    position = { ...position, triesLeft: Math.max(1, rules.tries - index), isDodging };
    // What rules nothing out need not cost any symmetry.
    if (secrets.length === position.secrets.length) return position;
    const taken = readings.filter(({ afterRows }) => afterRows === index);
    const lastRow = rows[index - 1];
    const symmetry = [
      ...(lastRow ? [lastRow.guess] : []),
      ...taken.flatMap((each) => guessesLike(space, each)),
    ].reduce((left, guess) => left.after(space.valueOf(guess)), position.symmetry);
    return (position = { ...position, secrets, symmetry });
  });
  if (position.secrets.length === 0) throw new Error('No code fits these marks.');
  return positions;
}

export const latestPosition = (evidence: Evidence): Position => positionsOf(evidence).at(-1)!;

/** Every position that the guess can lead to, but for its winning. */
export function outcomes(position: Position, guess: Value): Position[] {
  const symmetry = position.symmetry.after(guess);
  const triesLeft = position.triesLeft - 1;
  return position.space
    .split(guess, position.secrets)
    .map((secrets) => ({ ...position, secrets, symmetry, triesLeft }));
}
