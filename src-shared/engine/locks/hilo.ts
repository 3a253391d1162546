// Higher or lower: in place of near marks, a row shows on which side of it the code lies.
import { OPEN, type OfferedLock } from './lock';

export const HIGHER_OR_LOWER: OfferedLock = {
  ...OPEN,
  shows: ({ near, ...others }, { order }) => (order ? { ...others, order } : others),
  tries: { easy: 8, classic: 9, super: 12, bulls: 11 },
  puzzles: ['easy', 'classic'],
};
