// The titles in a machine's rack of cassettes or box of disks.
import { MODES, type Mode } from '../../../src-shared/mode-ids';
import type { Intent } from '../../model/intent';
import { MODE_WORDS } from '../../model/mode-words';

export interface ShelfTitle {
  readonly id: Mode | 'scores';
  readonly name: string;
  /** Its place in the library, from 0. */
  readonly index: number;
  readonly intent: Intent;
}

export interface ShelvedTitle extends ShelfTitle {
  readonly column: number;
  readonly row: number;
}

export const titleOf = (mode: Mode): ShelfTitle => ({
  id: mode,
  name: MODE_WORDS[mode].name,
  index: MODES.indexOf(mode),
  intent: { kind: 'load', mode },
});

const HIGH_SCORES: ShelfTitle = {
  id: 'scores',
  name: 'High scores',
  index: MODES.length,
  intent: { kind: 'command', command: 'high-scores' },
};

const TITLES = [...MODES.map(titleOf), HIGH_SCORES];

export const COLUMNS = 2;
/** The rack and the box have room for six rows. */
export const ROWS = Math.ceil(TITLES.length / COLUMNS);

/** Down the first column, then down the second. */
export const LIBRARY: readonly ShelvedTitle[] = TITLES.map((title) => ({
  ...title,
  column: Math.floor(title.index / ROWS),
  row: title.index % ROWS,
}));
