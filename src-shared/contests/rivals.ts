// The machine as the second player of a duel.
import type { Emblem } from '../emblems';
import { symbolsOf, type Code } from '../engine/code';
import type { Duel } from '../engine/duel';
import { drawBelow, seededRandom, type Random } from '../engine/random';
import type { Rules } from '../engine/rules';
import type { Strength } from '../engine/strength';
import { range } from '../numbers';

interface Rival {
  /** Longer than any initials, so that no player can share its tally. */
  readonly name: string;
  readonly emblem: Emblem;
  readonly manner: string;
}

export const RIVALS: Record<Strength, Rival> = {
  simple: { name: 'Rusty', emblem: 'tin-robot', manner: 'Plays the first code that fits.' },
  clever: { name: 'Gears', emblem: 'cog-robot', manner: 'Plans for the worst marks.' },
  perfect: { name: 'Oracle', emblem: 'oracle-robot', manner: 'Plays as the coach does.' },
};

function shuffled(items: readonly number[], random: Random): number[] {
  const left = [...items];
  return items.flatMap(() => left.splice(drawBelow(random, left.length), 1));
}

export interface Disguise {
  readonly toSolver: (code: Code) => Code;
  readonly toBoard: (code: Code) => Code;
}

/**
 * A strategy always plays alike, so a code that was hard for it once would be hard every time. A rival
 * sees the slots and the symbols in a new order each turn, which makes it no weaker and no stronger.
 */
export function disguiseFor(rules: Rules, { seed, costs }: Duel): Disguise {
  const random = seededRandom(`rival ${seed} ${costs.length}`);
  const slots = shuffled(range(rules.pegs), random);
  const symbols = shuffled(symbolsOf(rules), random);
  return {
    toSolver: (code) => slots.map((slot) => symbols.indexOf(code[slot] ?? 0) + 1),
    toBoard: (code) => code.map((_, slot) => symbols[(code[slots.indexOf(slot)] ?? 0) - 1] ?? 0),
  };
}
