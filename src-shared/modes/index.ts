import type { Game } from '../engine/game';
import type { Mode } from '../mode-ids';
import { BOARDS } from './boards';
import { CLASSIC } from './classic';
import { COURSE } from './course';
import { DAILY } from './daily';
import type { ModeDescriptor } from './descriptor';
import { DEVIOUS } from './devious';
import { DUEL } from './duel';
import { MACHINE_BREAKS } from './machine-breaks';
import { PUZZLE } from './puzzle';
import { RUN } from './run';
import { SET_CODE } from './set-code';

const DESCRIPTORS = {
  classic: CLASSIC,
  boards: BOARDS,
  daily: DAILY,
  puzzle: PUZZLE,
  'machine-breaks': MACHINE_BREAKS,
  devious: DEVIOUS,
  'set-code': SET_CODE,
  course: COURSE,
  run: RUN,
  duel: DUEL,
} satisfies Record<Mode, ModeDescriptor>;

/** These belong to no mode. They let a game be played without taking the place of another. */
export const SIDE_SLOTS = ['practice', 'friend', 'daily-spare'] as const;

/** A place where one game can be left unfinished. */
export type SaveSlot =
  (typeof DESCRIPTORS)[keyof typeof DESCRIPTORS]['tables'][number] | (typeof SIDE_SLOTS)[number];

export const descriptorOf = (mode: Mode): ModeDescriptor<SaveSlot> => DESCRIPTORS[mode];

export function gameTitle(game: Game): string {
  const { name, titleOf } = descriptorOf(game.mode);
  return titleOf?.(game) ?? name;
}
