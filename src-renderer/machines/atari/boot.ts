// Starting up: READY, and a command that types itself.
import type { Moment } from '../display/moment';
import { MARGIN, textDisplay, type AtariDisplay } from './display';

/** Milliseconds from power-on. */
export const BOOT = { ready: 450, typing: 850, loading: 1850, end: 3400 };

export const COMMAND = 'RUN "D:GOZMIND"';
export const KEY_EVERY_MS = 60;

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
