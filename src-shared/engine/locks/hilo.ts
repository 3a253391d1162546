// Higher or lower: in place of near marks, a row shows on which side of it the code lies.
import { OPEN, type OfferedLock } from './lock';

export const HIGHER_OR_LOWER: OfferedLock = {
  ...OPEN,
  shows: ({ near, ...others }, { order }) => (order ? { ...others, order } : others),
  // Not on a board of ten symbols, whose highest is 0: its codes would not read as numbers.
  tries: { easy: 8, classic: 9, super: 12 },
  puzzles: ['easy', 'classic'],
};
