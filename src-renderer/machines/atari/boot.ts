// Starting up: READY, a typed command, and the disk drive's beeps.
import { range } from '../../../src-shared/numbers';
import type { Note } from '../../model/cue';
import type { Moment } from '../display/moment';
import type { AtariDisplay } from './display';
import { keyClick, tone } from './pokey';
import { MARGIN, textDisplay } from './text-mode';

/** Milliseconds from power-on. */
export const BOOT = { ready: 450, typing: 850, loading: 1850, end: 3400 };

const COMMAND = 'RUN "D:GOZMIND"';
const KEY_EVERY_MS = 60;
/** Nine beeps a second near 940 Hz, one for each sector read. */
const SECTOR = { divider: 33, ms: 68, everyMs: 1000 / 9 };

export function paintBoot({ sincePower: time, highContrast }: Moment): AtariDisplay {
  const display = textDisplay(highContrast);
  if (!time.past(BOOT.ready)) return display;
  const typed = time.steps(BOOT.typing, KEY_EVERY_MS, COMMAND.length);
  display.print(1, MARGIN, 'READY', 'normal');
  display.print(2, MARGIN, COMMAND.slice(0, typed), 'normal');
  if (time.past(BOOT.loading)) display.print(3, MARGIN, ' ', 'inverse');
  else display.print(2, MARGIN + typed, ' ', 'inverse');
  return display;
}

export function bootNotes(): Note[] {
  const sectors = Math.floor((BOOT.end - BOOT.loading) / SECTOR.everyMs);
  return [
    ...range(COMMAND.length).map((key) => keyClick(BOOT.typing + (key + 1) * KEY_EVERY_MS)),
    ...range(sectors).map((n) =>
      tone(BOOT.loading + n * SECTOR.everyMs, SECTOR.ms, SECTOR.divider, 6),
    ),
  ];
}
