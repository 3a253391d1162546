// The course as the machine in use speaks of it.
import { LEVELS, type Level, type NumberedTape } from '../../../src-shared/course/levels';
import { MOST_STARS, starsOn, type CourseStanding } from '../../../src-shared/course/standing';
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
