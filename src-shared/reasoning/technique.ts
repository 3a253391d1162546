import { capitalised } from '../words';
import type { Clue } from './clue';
import { holds, type Fact, type Facts } from './facts';
import { factWords } from './phrases';

/** What the player, `data-hint` and `npm run explain` call each technique. */
export const TECHNIQUE_NAMES = {
  'no-marks': 'No marks',
  'all-there': 'All there',
  'none-in-place': 'None in place',
  'last-place': 'Last place',
  'all-placed': 'All placed',
  'must-be-exact': 'Must be exact',
  'marks-used-up': 'Marks used up',
  'nothing-near': 'Nothing near',
  counting: 'Counting',
  'no-room': 'No room',
  'filling-up': 'Filling up',
  leftovers: 'Leftovers',
  'one-change': 'One change',
  'same-symbols': 'Same symbols',
  'what-if': 'What if',
  totals: 'Totals',
  'symbol-swap': 'Symbol swap',
  'changed-slots': 'Changed slots',
  suppose: 'Suppose',
  shortlist: 'Shortlist',
  'long-chain': 'Long chain',
  search: 'search',
} as const;
export type TechniqueId = keyof typeof TECHNIQUE_NAMES;

/** What a technique needs, from the easiest to the hardest. */
export const DIFFICULTIES = ['notes', 'one-row', 'two-rows', 'suppose', 'search'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const isHarder = (difficulty: Difficulty, than: Difficulty): boolean =>
  DIFFICULTIES.indexOf(difficulty) > DIFFICULTIES.indexOf(than);

/** In characters. The tube has no room for a longer reason, nor a reader the patience. */
export const LONGEST_REASON = 250;

/** One use of a technique. A supposition makes thousands of these, so the words are built only on demand. */
export interface Finding {
  /** The rows that it rests on. */
  readonly clues: readonly Clue[];
  /** At least one, and all new. */
  readonly facts: readonly Fact[];
  /** A question that leads a player towards it. */
  readonly nudge: string;
  /** In a proof by trial, how many links or codes there are to follow. */
  readonly effort?: number;
  /** The reason in words, ending with the given facts, which may be only some of its own. */
  readonly words: (facts: readonly Fact[]) => string;
}

interface TechniqueTitle {
  readonly id: TechniqueId;
  readonly nudge: string;
}

export interface Technique {
  readonly id: TechniqueId;
  readonly difficulty: Difficulty;
  /** `wanted` are the true facts not yet known. Techniques that work by trial attempt only those. */
  readonly find: (known: Facts, clues: readonly Clue[], wanted: readonly Fact[]) => Finding[];
}

/** Some facts, which may be known already, and why they hold. */
export interface Argument {
  readonly facts: readonly Fact[];
  /** A sentence or two, with no capital before and no stop after. */
  readonly because: () => string;
  /** The conclusion, where listing the new facts would say it less well. */
  readonly so?: () => string;
}

/** Adds a finding for each argument that proves something new. Most prove nothing, so this must be cheap. */
function gather(
  findings: Finding[],
  nudge: string,
  known: Facts,
  clues: readonly Clue[],
  made: readonly Argument[],
): Finding[] {
  const isNew = (fact: Fact): boolean => !holds(known, fact);
  for (const { facts: all, because, so } of made) {
    if (!all.some(isNew)) continue;
    const facts = all.filter(isNew);
    const words = (told: readonly Fact[]): string =>
      `${capitalised(because())}. So ${so && told.length === facts.length ? so() : factWords(known, told)}.`;
    findings.push({ clues, facts, nudge, words });
  }
  return findings;
}

export const byNotes = (
  { id, nudge }: TechniqueTitle,
  argue: (known: Facts) => Argument[],
): Technique => ({
  id,
  difficulty: 'notes',
  find: (known) => gather([], nudge, known, [], argue(known)),
});

export const byRow = (
  { id, nudge }: TechniqueTitle,
  argue: (known: Facts, clue: Clue) => Argument[],
): Technique => ({
  id,
  difficulty: 'one-row',
  find(known, clues) {
    const findings: Finding[] = [];
    for (const clue of clues) gather(findings, nudge, known, [clue], argue(known, clue));
    return findings;
  },
});

/** `argue` is given each pair of rows once, the earlier first. */
export const byPair = (
  { id, nudge }: TechniqueTitle,
  argue: (known: Facts, first: Clue, second: Clue) => Argument[],
): Technique => ({
  id,
  difficulty: 'two-rows',
  find(known, clues) {
    const findings: Finding[] = [];
    for (const second of clues) {
      for (const first of clues)
        if (first.index < second.index)
          gather(findings, nudge, known, [first, second], argue(known, first, second));
    }
    return findings;
  },
});
