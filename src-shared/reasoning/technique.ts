import { isScored, type AnyClue, type Clue } from './clue';
import { holds, type Fact, type Facts } from './facts';
import type { Sentence } from './sentence';

/** What `data-hint` and `npm run explain` call each technique, whatever the language. */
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
  'all-alike': 'All alike',
  'shared-out': 'Shared out',
  'high-or-low': 'High or low',
  'no-win': 'No win',
  'two-witnesses': 'Two witnesses',
  clash: 'Clash',
  search: 'search',
} as const;
export type TechniqueId = keyof typeof TECHNIQUE_NAMES;
export const TECHNIQUE_IDS = Object.keys(TECHNIQUE_NAMES) as TechniqueId[];

/** What a technique needs, from the easiest to the hardest. */
export const DIFFICULTIES = ['notes', 'one-row', 'two-rows', 'suppose', 'search'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const isHarder = (difficulty: Difficulty, than: Difficulty): boolean =>
  DIFFICULTIES.indexOf(difficulty) > DIFFICULTIES.indexOf(than);

/** A sentence to say, or a fact that must be known. The notes show no counts, so a count is recalled where it stands. */
export type Premise = Sentence | Fact;

export const isFact = (premise: Premise): premise is Fact => !('say' in premise);

/** Some facts, which may be known already, and why they hold. */
export interface Argument {
  readonly facts: readonly Fact[];
  /**
   * All that they rest on, besides the rows. A supposition makes thousands of arguments, so this is
   * built only on demand. `told` are those of the facts that will be stated, which may save a sentence.
   */
  readonly because: (told: readonly Fact[]) => Premise[];
  /** Those of the facts that its sentences make plain even if they are not stated, and so need no proof later. */
  readonly spelledOut?: readonly Fact[];
}

/** What a supposition leads to, before the `because` of its finding shows that this cannot be. */
export interface Supposition {
  readonly supposed: Fact;
  readonly uses: readonly Use[];
  /** The facts from before the supposition that it draws on. */
  readonly needs: readonly Fact[];
}

/** An argument by some technique that proves something new. */
export interface Finding extends Argument {
  readonly technique: Technique;
  /** The rows that it rests on. */
  readonly clues: readonly AnyClue[];
  readonly supposition?: Supposition;
}

/** A finding within a proof, and those of its facts that the proof needs. */
export interface Use {
  readonly finding: Finding;
  readonly facts: readonly Fact[];
}

export interface Technique {
  readonly id: TechniqueId;
  readonly difficulty: Difficulty;
  /** False if none of these rows shows what it reads. */
  readonly suits?: (clues: readonly AnyClue[]) => boolean;
  /** `wanted` are the true facts not yet known. Techniques that work by trial attempt only those. */
  readonly find: (known: Facts, clues: readonly AnyClue[], wanted: readonly Fact[]) => Finding[];
}

export const suitedTo = (
  clues: readonly AnyClue[],
  techniques: readonly Technique[],
): Technique[] => techniques.filter(({ suits }) => suits?.(clues) ?? true);

/** Adds a finding for each argument that proves something new. Most prove nothing, so this must be cheap. */
function gather(
  findings: Finding[],
  technique: Technique,
  known: Facts,
  clues: readonly AnyClue[],
  made: readonly Argument[],
): Finding[] {
  for (const { facts, because, spelledOut } of made)
    if (facts.some((fact) => !holds(known, fact)))
      findings.push({ technique, clues, facts, because, spelledOut });
  return findings;
}

export function byNotes(id: TechniqueId, argue: (known: Facts) => Argument[]): Technique {
  const technique: Technique = {
    id,
    difficulty: 'notes',
    find: (known) => gather([], technique, known, [], argue(known)),
  };
  return technique;
}

/** `argue` is given only the rows that it can read. */
export function byRowOf<Read extends AnyClue>(
  canRead: (clue: AnyClue) => clue is Read,
  id: TechniqueId,
  argue: (known: Facts, clue: Read) => Argument[],
): Technique {
  const technique: Technique = {
    id,
    difficulty: 'one-row',
    suits: (clues) => clues.some(canRead),
    find(known, clues) {
      const findings: Finding[] = [];
      for (const clue of clues)
        if (canRead(clue)) gather(findings, technique, known, [clue], argue(known, clue));
      return findings;
    },
  };
  return technique;
}

/** `argue` is given each pair of such rows once, the earlier first. */
export function byPairOf<Read extends AnyClue>(
  canRead: (clue: AnyClue) => clue is Read,
  id: TechniqueId,
  argue: (known: Facts, first: Read, second: Read) => Argument[],
): Technique {
  const technique: Technique = {
    id,
    difficulty: 'two-rows',
    suits: (clues) => clues.some(canRead),
    find(known, clues) {
      const findings: Finding[] = [];
      for (const second of clues) {
        for (const first of clues)
          if (first.index < second.index && canRead(first) && canRead(second))
            gather(findings, technique, known, [first, second], argue(known, first, second));
      }
      return findings;
    },
  };
  return technique;
}

export const byRow = (
  id: TechniqueId,
  argue: (known: Facts, clue: Clue) => Argument[],
): Technique => byRowOf(isScored, id, argue);

export const byPair = (
  id: TechniqueId,
  argue: (known: Facts, first: Clue, second: Clue) => Argument[],
): Technique => byPairOf(isScored, id, argue);
