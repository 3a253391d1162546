// A seed is a promise to players: a change to anything here changes every run.
import { deviousAnswer } from '../engine/adversary';
import { saltOf, secretFromSeed, type Deal } from '../engine/deal';
import { puzzleClues } from '../engine/puzzle';
import { CLASSIC_RULES, type Rules } from '../engine/rules';
import type { Run } from '../engine/run';
import { scoreGuess } from '../engine/score';

export interface Safe {
  readonly name: string;
  /** The pool takes the place of their `tries`. */
  readonly rules: Rules;
  readonly lock: 'secret' | 'puzzle' | 'devious';
}

function safe(name: string, rules: Partial<Rules>, lock: Safe['lock'] = 'secret'): Safe {
  return { name, rules: { ...CLASSIC_RULES, ...rules }, lock };
}

export const SAFES: readonly [Safe, ...Safe[]] = [
  safe('Piggy bank', { pegs: 3, symbols: 4 }),
  safe('Cash box', { pegs: 3, symbols: 5 }),
  safe('Shop till', { pegs: 4, symbols: 4 }),
  safe('Jewel case', { pegs: 4, symbols: 5, repeats: false }),
  safe('Wall safe', { pegs: 5, symbols: 4 }),
  safe('Night safe', {}),
  safe('Puzzle box', {}, 'puzzle'),
  safe('Strongroom', { symbols: 8, strict: true }),
  safe('Bank vault', { pegs: 5, symbols: 6, strict: true }),
  safe('Devious', { symbols: 7, strict: true }, 'devious'),
];

/** Safes count from 1. */
export const safeAt = (number: number): Safe => SAFES[number - 1] ?? SAFES[0];

/** The safe that follows those which the run has cracked. */
export function dealSafe(run: Omit<Run, 'clues'>): Deal {
  const number = run.guesses.length + 1;
  const { rules, lock } = safeAt(number);
  const seed = `run ${run.seed} ${number}`;
  const drawn = secretFromSeed(rules, seed);
  if (lock === 'devious') {
    // With no first row of its own, one line learnt by heart would beat it in every run.
    const clues = [{ guess: drawn, ...deviousAnswer(rules, [], drawn) }];
    return { rules, codemaker: { kind: 'adversary' }, run: { ...run, clues } };
  }
  const guesses = lock === 'puzzle' ? puzzleClues(drawn, 'medium', saltOf({ seed })) : [];
  const clues = guesses.map((guess) => ({ guess, ...scoreGuess(drawn, guess) }));
  return { rules, codemaker: { kind: 'secret', secret: drawn }, run: { ...run, clues } };
}
