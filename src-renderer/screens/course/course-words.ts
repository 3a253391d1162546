// The course's words, in the language and for the machine in use.
import { LEVELS, type Level, type NumberedTape } from '../../../src-shared/course/levels';
import { MOST_STARS, starsOn, type CourseStanding } from '../../../src-shared/course/standing';
import type { LevelWords, TapeWords } from '../../../src-shared/course/tape';
import { STAR, withSigns } from '../../../src-shared/signs';
import { machineById } from '../../machines';
import type { Machine } from '../../machines/machine';
import { say } from '../../model/say';
import type { Needs } from '../context';

export const mediumOf = ({ preferences }: Needs<'preferences'>): Machine['medium'] =>
  machineById(preferences.current.machine).medium;

/** "Tape 3: Placing", or "Disk 3: Placing". */
export const tapeTitle = (context: Needs<'preferences'>, { id, number }: NumberedTape): string =>
  say.course.media[mediumOf(context).id].title({ number, name: say.tapes[id].name });

export function levelWords({ tape, key }: Level): Required<LevelWords> {
  const levels: TapeWords['levels'] = say.tapes[tape.id].levels;
  const { name = '', tip = '' } = levels[key] ?? {};
  return { name, tip: withSigns(tip) };
}

export function stepWords({ id }: NumberedTape, key: string): string {
  const steps: TapeWords['example'] = say.tapes[id].example;
  return withSigns(steps[key] ?? '');
}

/** What the first level says when it asks for this guess. */
export function leadWords(guess: string): string {
  const leads: Readonly<Record<string, string>> = say.tapes.marks.leads;
  return withSigns(leads[guess] ?? '');
}

export const starCount = (standing: CourseStanding, levels: readonly Level[]): string =>
  `${STAR} ${starsOn(standing, levels)}/${levels.length * MOST_STARS}`;

/** Empty while it is not known. */
export function courseProgress({ course: { standing } }: Needs<'course'>): string {
  if (!standing) return '';
  return starsOn(standing, LEVELS) > 0
    ? starCount(standing, LEVELS)
    : say.course.levelCount({ count: LEVELS.length });
}
