import { MODES, type Game, type Mode } from '../engine/game';

/**
 * The places where a game can be left unfinished: one for each mode, but two for the daily, so
 * that yesterday's does not stand in the way of today's.
 */
export type Table = Exclude<Mode, 'daily'> | 'daily-odd' | 'daily-even';
export const TABLES: readonly Table[] = [
  ...MODES.filter((mode) => mode !== 'daily'),
  'daily-odd',
  'daily-even',
];

export function tableOf({ mode, day = 0 }: Pick<Game, 'mode' | 'day'>): Table {
  if (mode !== 'daily') return mode;
  return day % 2 === 0 ? 'daily-even' : 'daily-odd';
}
