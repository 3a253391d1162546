// The course: its tapes, and each level by its id.
import type { TechniqueId } from '../reasoning/technique';
import type { LevelData, Tape } from './tape';
import { ASKING } from './tapes/asking';
import { COMPARING } from './tapes/comparing';
import { COUNTING } from './tapes/counting';
import { LOCKS_TAPE } from './tapes/locks';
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
  LOCKS_TAPE,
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

/** One tape brings in no technique: it is about choosing a guess. */
export const isAboutAsking = ({ techniques }: Tape): boolean => techniques.length === 0;

export const tapeTeaching = (technique: TechniqueId): NumberedTape | undefined =>
  TAPES.find(({ techniques }) => techniques.includes(technique));

export const techniquesUpTo = (tapeNumber: number): TechniqueId[] =>
  TAPES.slice(0, tapeNumber).flatMap(({ techniques }) => techniques);
