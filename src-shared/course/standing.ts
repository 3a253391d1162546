// How far a player has got. It is derived from their finished games, and stored nowhere.
import { sum } from '../numbers';
import { LEVELS, levelsOn, TAPES, type Level, type NumberedTape } from './levels';

export const MOST_STARS = 3;
/** So many of a tape's eight levels open the next. */
export const LEVELS_TO_OPEN_NEXT = 6;

interface LevelPass {
  /** The most that any game of the level has earned. */
  readonly stars: number;
  /** The game that first passed it. */
  readonly gameId: string;
}

/** By the ids of the levels that have been passed. */
export type CourseStanding = Readonly<Partial<Record<string, LevelPass>>>;

export const starsOn = (standing: CourseStanding, levels: readonly Level[]): number =>
  sum(levels.map(({ id }) => standing[id]?.stars ?? 0));

export const passesOn = (standing: CourseStanding, tape: NumberedTape): number =>
  levelsOn(tape).filter(({ id }) => standing[id]).length;

export const isFinished = (standing: CourseStanding, tape: NumberedTape): boolean =>
  passesOn(standing, tape) === tape.levels.length;

/** A locked tape can be reached by a flag or from Records. Once a level on it is passed, it stays open. */
export function isTapeOpen(standing: CourseStanding, tape: NumberedTape): boolean {
  const before = TAPES[tape.number - 2];
  return (
    !before || passesOn(standing, before) >= LEVELS_TO_OPEN_NEXT || passesOn(standing, tape) > 0
  );
}

/** The first open level that is still to be passed, from the one after `last` on and coming round. */
export function levelToPlay(standing: CourseStanding, last?: Level): Level | undefined {
  const from = last ? LEVELS.indexOf(last) + 1 : 0;
  return [...LEVELS.slice(from), ...LEVELS.slice(0, from)].find(
    ({ id, tape }) => !standing[id] && isTapeOpen(standing, tape),
  );
}

export const levelToBetter = (standing: CourseStanding): Level | undefined =>
  LEVELS.find(({ id }) => standing[id]?.stars !== MOST_STARS);

/** Within a tape the levels follow in order, passed or not. */
export function levelAfter(standing: CourseStanding, last: Level): Level | undefined {
  const next = LEVELS[LEVELS.indexOf(last) + 1];
  return next?.tape === last.tape ? next : levelToPlay(standing, last);
}

/** What this game's win brought about, if it was its level's first. `standing` counts the game. */
export function milestoneOf(
  standing: CourseStanding,
  gameId: string,
): 'opened' | 'finished' | null {
  const level = LEVELS.find(({ id }) => standing[id]?.gameId === gameId);
  if (!level) return null;
  if (isFinished(standing, level.tape)) return 'finished';
  return passesOn(standing, level.tape) === LEVELS_TO_OPEN_NEXT ? 'opened' : null;
}
