// The titles in a machine's rack of cassettes or box of disks.
import type { Mode } from '../../../src-shared/mode-ids';
import type { Intent } from '../../model/intent';
import { MODE_LOOKS } from '../../model/mode-looks';
import { say } from '../../model/say';
import { HOME_CHOICES, type HomeChoice } from '../../model/theme';

export interface ShelfTitle {
  /** For `data-load`. */
  readonly id: 'classic' | 'daily' | 'course' | 'run' | 'duel' | 'scores';
  readonly name: string;
  /** Its place in the library, from 0. */
  readonly index: number;
  readonly intent: Intent;
}

export interface ShelvedTitle extends ShelfTitle {
  readonly column: number;
  readonly row: number;
}

const LOAD_IDS: Record<HomeChoice, ShelfTitle['id']> = {
  play: 'classic',
  daily: 'daily',
  course: 'course',
  run: 'run',
  duel: 'duel',
  records: 'scores',
};

const shelfTitle = (title: HomeChoice): ShelfTitle => ({
  id: LOAD_IDS[title],
  name: say.modes.onHome[title].name,
  index: HOME_CHOICES.indexOf(title),
  intent: { kind: 'load', title },
});

/** The tape or disk that a mode comes on. */
export const titleOf = (mode: Mode): ShelfTitle => shelfTitle(MODE_LOOKS[mode].under);

export const COLUMNS = 2;
export const ROWS = Math.ceil(HOME_CHOICES.length / COLUMNS);

/** Down the first column, then down the second. */
export const library = (): readonly ShelvedTitle[] =>
  HOME_CHOICES.map(shelfTitle).map((title) => ({
    ...title,
    column: Math.floor(title.index / ROWS),
    row: title.index % ROWS,
  }));
