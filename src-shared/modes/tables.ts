import type { Game } from '../engine/game';
import { MODES } from '../mode-ids';
import { wrap } from '../numbers';
import { descriptorOf, SIDE_SLOTS, type SaveSlot } from '.';

export const SAVE_SLOTS: readonly SaveSlot[] = [
  ...MODES.flatMap((mode) => descriptorOf(mode).tables),
  ...SIDE_SLOTS,
];

/** The mode's own table. */
export function ownSlotOf({ mode, day = 0 }: Pick<Game, 'mode' | 'day'>): SaveSlot {
  const { tables } = descriptorOf(mode);
  return tables[wrap(day, tables.length)] ?? tables[0];
}

/** Where the game can be played instead. A daily needs that only after the clock has been wrong. */
export function sideSlotOf({ mode, practice }: Game): SaveSlot {
  if (descriptorOf(mode).isDated) return 'daily-spare';
  return practice ? 'practice' : 'friend';
}

/** A game can turn out to be practice after it has sat down as a friend's. */
export const canBeSavedIn = (game: Game, saveSlot: string): saveSlot is SaveSlot =>
  [ownSlotOf(game), sideSlotOf(game), sideSlotOf({ ...game, practice: false })].some(
    (allowed) => allowed === saveSlot,
  );
