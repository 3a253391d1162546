// The course: its tapes, and each level by its id.
import { codeFromText } from '../engine/code';
import type { Deal } from '../engine/deal';
import { rowFromText } from '../engine/row-text';
import { TECHNIQUES } from '../reasoning/steps';
import type { Technique, TechniqueId } from '../reasoning/technique';
import type { LevelData, Tape } from './tape';
import { ASKING } from './tapes/asking';
import { COMPARING } from './tapes/comparing';
import { COUNTING } from './tapes/counting';
import { MARKS } from './tapes/marks';
import { PLACING } from './tapes/placing';
import { SUPPOSING } from './tapes/supposing';

export interface NumberedTape extends Tape {
  /** From 1. */
  readonly number: number;
}

export type Level = LevelData & {
  /** Such as `3-5`. */
  readonly id: string;
  readonly tape: NumberedTape;
};

export const TAPES: readonly NumberedTape[] = [
  MARKS,
  COUNTING,
  PLACING,
  COMPARING,
  SUPPOSING,
  ASKING,
].map((tape, index) => ({ ...tape, number: index + 1 }));

export const LEVELS: readonly Level[] = TAPES.flatMap((tape) =>
  tape.levels.map((level, index) => ({ ...level, id: `${tape.number}-${index + 1}`, tape })),
);

export const LEVEL_IDS = LEVELS.map(({ id }) => id);

export const FIRST_LEVEL_ID = '1-1';

/** An id from outside has been checked against `LEVEL_IDS`. */
export function levelById(id: string): Level {
  const level = LEVELS.find((each) => each.id === id);
  if (!level) throw new Error(`There is no level ${id}.`);
  return level;
}

export const levelsOn = (tape: NumberedTape): Level[] =>
  LEVELS.filter((level) => level.tape === tape);

export const tapeAfter = ({ number }: NumberedTape): NumberedTape | undefined => TAPES[number];

/** The last tape brings in no technique: it is about choosing a guess. */
export const isAboutAsking = ({ techniques }: Tape): boolean => techniques.length === 0;

export const tapeTeaching = (technique: TechniqueId): NumberedTape | undefined =>
  TAPES.find(({ techniques }) => techniques.includes(technique));

/** Those of the tapes up to this number, in the reasoner's order. */
export const techniquesUpTo = (tapeNumber: number): Technique[] =>
  TECHNIQUES.filter(({ id }) => (tapeTeaching(id)?.number ?? Infinity) <= tapeNumber);

function parOf(level: Level): number {
  if (level.task === 'par') return level.par;
  return { learn: level.rules.tries, strike: 1, find: 1, ask: 2 }[level.task];
}

/** The Devious codemaker holds every code that fits, so that no level but the first can be won by luck. */
export function dealLevel(level: Level): Deal {
  const { id, task, rules, rows } = level;
  return {
    rules,
    codemaker:
      level.task === 'learn'
        ? { kind: 'secret', secret: codeFromText(level.secret) }
        : { kind: 'adversary' },
    exercise: { level: id, task, clues: rows.map(rowFromText), par: parOf(level), slips: 0 },
  };
}
