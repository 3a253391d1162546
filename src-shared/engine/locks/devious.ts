// Devious: the code dodges. `engine/adversary.ts` chooses the marks, as it does in the course's levels.
import { OPEN, type OfferedLock } from './lock';

export const DEVIOUS: OfferedLock = {
  ...OPEN,
  dodges: true,
  tries: { easy: 10, classic: 10, super: 12, bulls: 10 },
};
