// The titles in a machine's rack of cassettes or box of disks.
import type { Mode } from '../../../src-shared/mode-ids';
import type { Intent } from '../../model/intent';
import { HOME_WORDS, MODE_WORDS } from '../../model/mode-words';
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
  name: HOME_WORDS[title].name,
  index: HOME_CHOICES.indexOf(title),
  intent: { kind: 'load', title },
});

/** The tape or disk that a mode comes on. */
export const titleOf = (mode: Mode): ShelfTitle => shelfTitle(MODE_WORDS[mode].under);

const TITLES = HOME_CHOICES.map(shelfTitle);

export const COLUMNS = 2;
export const ROWS = Math.ceil(TITLES.length / COLUMNS);

/** Down the first column, then down the second. */
export const LIBRARY: readonly ShelvedTitle[] = TITLES.map((title) => ({
  ...title,
  column: Math.floor(title.index / ROWS),
  row: title.index % ROWS,
}));
