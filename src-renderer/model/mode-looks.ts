// Each mode's picture, and where it is found.
import type { Emblem } from '../../src-shared/emblems';
import type { Mode } from '../../src-shared/mode-ids';
import type { HomeChoice } from './theme';

interface ModeLook {
  readonly emblem: Emblem;
  /** The choice on Home that leads to it. */
  readonly under: HomeChoice;
}

export const MODE_LOOKS: Readonly<Record<Mode, ModeLook>> = {
  classic: { emblem: 'padlock', under: 'play' },
  boards: { emblem: 'die', under: 'play' },
  daily: { emblem: 'calendar', under: 'daily' },
  puzzle: { emblem: 'jigsaw', under: 'play' },
  'machine-breaks': { emblem: 'robot', under: 'duel' },
  devious: { emblem: 'devil', under: 'play' },
  'set-code': { emblem: 'key', under: 'duel' },
  course: { emblem: 'cap', under: 'course' },
  duel: { emblem: 'duellists', under: 'duel' },
  run: { emblem: 'safe', under: 'run' },
};
