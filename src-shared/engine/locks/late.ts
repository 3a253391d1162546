// Time lock: a row is marked when the next one is entered.
import { OPEN, type OfferedLock } from './lock';

export const TIME_LOCK: OfferedLock = {
  ...OPEN,
  showsAtFirst: () => ({}),
  tries: { easy: 8, classic: 9, super: 11, bulls: 10 },
};
