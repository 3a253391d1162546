import type { Robot } from '../engine/board';
import { symbolsOf, type Code } from '../engine/code';
import { fittingCodes, type Evidence } from '../engine/fitting';
import { seededRandom, shuffled } from '../engine/random';
import { spaceOf } from '../engine/space';
import { range } from '../numbers';
import { appraising, type Budgets } from './appraisal';
import { first, knuth } from './heuristics';
import type { OnProgress } from './judges';
import { latestPosition } from './position';

export interface Suggestion {
  readonly guess: Code;
  readonly isExact: boolean;
  readonly canWin: boolean;
}

export function bestGuess(
  evidence: Evidence,
  onProgress: OnProgress,
  budgets?: Budgets,
): Suggestion {
  const { guess, isExact } = appraising(
    evidence,
    onProgress,
    (appraiser) => appraiser.appraise(evidence),
    budgets,
  );
  return {
    guess: spaceOf(evidence.rules).codeOf(guess),
    isExact,
    canWin: fittingCodes(evidence).includes(guess),
  };
}

/** A shuffle of the slots and symbols makes a robot no weaker and no stronger. */
export function robotGuess(
  evidence: Evidence,
  { strength, shuffleSeed }: Robot,
  onProgress: OnProgress,
): Code {
  const { rules } = evidence;
  const random = shuffleSeed === undefined ? null : seededRandom(shuffleSeed);
  const [slots = [], symbols = []] = [range(rules.pegs), symbolsOf(rules)].map((items) =>
    random ? shuffled(items, random) : items,
  );
  const asSeen = (code: Code): Code => slots.map((slot) => symbols.indexOf(code[slot]!) + 1);
  const seen = { rules, rows: evidence.rows.map((row) => ({ ...row, guess: asSeen(row.guess) })) };
  const choice =
    strength === 'perfect'
      ? bestGuess(seen, onProgress).guess
      : spaceOf(rules).codeOf({ simple: first, clever: knuth }[strength](latestPosition(seen)));
  return choice.map((_, slot) => symbols[choice[slots.indexOf(slot)]! - 1]!);
}
