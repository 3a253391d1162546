import type { Game, Mode } from '../../src-shared/engine/game';
import { variantOf, type Variant } from '../../src-shared/engine/rules';

export const MODE_NAMES: Record<Mode, string> = {
  classic: 'Classic',
  boards: 'Boards',
  daily: 'Daily',
  puzzle: 'Puzzle',
  'machine-breaks': 'Machine breaks',
  devious: 'Devious',
  'set-code': 'Set a code',
};

export const VARIANT_NAMES: Record<Variant, string> = {
  easy: 'Easy',
  classic: 'Classic',
  super: 'Super',
  bulls: 'Bulls and Cows',
  custom: 'Custom',
};

export function gameName({ mode, rules, day }: Game): string {
  if (mode === 'boards') return VARIANT_NAMES[variantOf(rules)];
  return day === undefined ? MODE_NAMES[mode] : `Daily ${day}`;
}
