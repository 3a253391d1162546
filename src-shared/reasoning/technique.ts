import { capitalised } from '../words';
import type { Clue } from './clue';
import { holds, type Fact, type Facts } from './facts';
import { factWords } from './phrases';

/** What a technique needs, from the easiest to the hardest. */
export const LEVELS = ['notes', 'one-row', 'two-rows', 'suppose', 'search'] as const;
export type Level = (typeof LEVELS)[number];

export const isHarder = (level: Level, than: Level): boolean =>
  LEVELS.indexOf(level) > LEVELS.indexOf(than);

/** One use of a technique. A supposition makes thousands, so the words wait until they are wanted. */
export interface Finding {
  /** The rows that it rests on. */
  readonly clues: readonly Clue[];
  /** At least one, and all new. */
  readonly facts: readonly Fact[];
  readonly words: () => string;
}

interface Title {
  readonly name: string;
  /** A question that leads a player towards it, and gives nothing away. */
  readonly nudge: string;
}

export interface Technique extends Title {
  readonly level: Level;
  /** `wanted` are the facts worth trying for, in a technique that has to try. */
  readonly find: (known: Facts, clues: readonly Clue[], wanted: readonly Fact[]) => Finding[];
}

/** Some facts, which may be known already, and why they hold. */
export interface Argument {
  readonly facts: readonly Fact[];
  /** A sentence, with no capital and no stop. */
  readonly because: () => string;
  /** The conclusion, where listing the new facts would say it less well. */
  readonly so?: () => string;
}

export function findingsOf(
  known: Facts,
  clues: readonly Clue[],
  made: readonly Argument[],
): Finding[] {
  const findings: Finding[] = [];
  for (const { facts: all, because, so } of made) {
    const facts = all.filter((fact) => !holds(known, fact));
    const words = (): string =>
      `${capitalised(because())}. So ${so?.() ?? factWords(known, facts)}.`;
    if (facts.length > 0) findings.push({ clues, facts, words });
  }
  return findings;
}

export const byNotes = (title: Title, argue: (known: Facts) => Argument[]): Technique => ({
  ...title,
  level: 'notes',
  find: (known) => findingsOf(known, [], argue(known)),
});

export const byRow = (
  title: Title,
  argue: (known: Facts, clue: Clue) => Argument[],
): Technique => ({
  ...title,
  level: 'one-row',
  find: (known, clues) => clues.flatMap((clue) => findingsOf(known, [clue], argue(known, clue))),
});

/** `argue` is given each pair of rows once, the earlier first. */
export const byPair = (
  title: Title,
  argue: (known: Facts, first: Clue, second: Clue) => Argument[],
): Technique => ({
  ...title,
  level: 'two-rows',
  find: (known, clues) =>
    clues.flatMap((second, index) =>
      clues
        .slice(0, index)
        .flatMap((first) => findingsOf(known, [first, second], argue(known, first, second))),
    ),
});
