import type { Game } from '../engine/game';
import { MODES } from '../mode-ids';
import { wrap } from '../numbers';
import { descriptorOf, SIDE_TABLES, type Table } from '.';

export const TABLES: readonly Table[] = [
  ...MODES.flatMap((mode) => descriptorOf(mode).tables),
  ...SIDE_TABLES,
];

/** The mode's own table. */
export function tableOf({ mode, day = 0 }: Pick<Game, 'mode' | 'day'>): Table {
  const { tables } = descriptorOf(mode);
  return tables[wrap(day, tables.length)] ?? tables[0];
}

/** Where the game can be played instead. A daily needs that only after the clock has been wrong. */
export function sideTableOf({ mode, practice }: Game): Table {
  if (descriptorOf(mode).isDated) return 'daily-spare';
  return practice ? 'practice' : 'friend';
}

/** A game can turn out to be practice after it has sat down as a friend's. */
export const canSitAt = (game: Game, table: string): table is Table =>
  [tableOf(game), sideTableOf(game), sideTableOf({ ...game, practice: false })].some(
    (allowed) => allowed === table,
  );
