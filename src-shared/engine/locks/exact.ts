// Exact only: near marks do not show.
import { OPEN, type OfferedLock } from './lock';

export const EXACT_ONLY: OfferedLock = {
  ...OPEN,
  shows: ({ near, ...others }) => others,
  tries: { easy: 9, classic: 10 },
  puzzles: ['easy', 'classic'],
};
