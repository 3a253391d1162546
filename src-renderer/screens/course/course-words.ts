// The course as the machine in use speaks of it.
import {
  levelById,
  LEVELS,
  tapeAfter,
  type Level,
  type NumberedTape,
} from '../../../src-shared/course/levels';
import {
  milestoneOf,
  MOST_STARS,
  starsOn,
  type CourseStanding,
} from '../../../src-shared/course/standing';
import type { Game } from '../../../src-shared/engine/game';
import { STAR } from '../../../src-shared/signs';
import { capitalised } from '../../../src-shared/words';
import { machineById } from '../../machines';
import type { Machine } from '../../machines/machine';
import type { Needs } from '../context';

export const mediumOf = ({ preferences }: Needs<'preferences'>): Machine['medium'] =>
  machineById(preferences.current.machine).medium;

/** "Tape 3", or "Disk 3". */
export const tapeName = (context: Needs<'preferences'>, { number }: NumberedTape): string =>
  `${capitalised(mediumOf(context).name)} ${number}`;

export const tapeTitle = (context: Needs<'preferences'>, tape: NumberedTape): string =>
  `${tapeName(context, tape)}: ${tape.name}`;

export const starCount = (standing: CourseStanding, levels: readonly Level[]): string =>
  `${STAR} ${starsOn(standing, levels)}/${levels.length * MOST_STARS}`;

/** Empty while it is not known. */
export function courseProgress({ course: { standing } }: Needs<'course'>): string {
  if (!standing) return '';
  return starsOn(standing, LEVELS) > 0 ? starCount(standing, LEVELS) : `${LEVELS.length} levels`;
}

/** What a level's win has brought about, if anything. */
export function milestoneWords(context: Needs<'course' | 'preferences'>, game: Game): string[] {
  if (!game.exercise) return [];
  const { tape } = levelById(game.exercise.level);
  const next = tapeAfter(tape);
  const milestone = milestoneOf(context.course.standing ?? {}, game);
  if (milestone === 'finished') return [`${tapeName(context, tape)} is finished!`];
  return milestone === 'opened' && next ? [`${tapeName(context, next)} is open!`] : [];
}
