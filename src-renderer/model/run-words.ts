// What the Run's safes and floors are called.
import { TOOLS } from '../../src-shared/heist/tools';
import type { SafeId, ToolId } from '../../src-shared/run-ids';

export const SAFE_NAMES: Readonly<Record<SafeId, string>> = {
  'piggy-bank': 'Piggy bank',
  'cash-box': 'Cash box',
  'shop-till': 'Shop till',
  'jewel-case': 'Jewel case',
  'wall-safe': 'Wall safe',
  'night-safe': 'Night safe',
  'puzzle-box': 'Puzzle box',
  strongroom: 'Strongroom',
  'bank-vault': 'Bank vault',
  doorman: 'Doorman',
  clerk: 'Clerk',
  watchdog: 'Watchdog',
  butler: 'Butler',
  lawyer: 'Lawyer',
  banker: 'Banker',
  judge: 'Judge',
  duchess: 'Duchess',
  baron: 'Baron',
};

const FLOOR_NAMES = ['the shop', 'the office', 'the penthouse'];

export const floorTitle = (floor: number): string =>
  `Floor ${floor}: ${FLOOR_NAMES[floor - 1] ?? ''}`;

export const toolNames = (kit: readonly ToolId[]): string =>
  kit.map((tool) => TOOLS[tool].name).join(', ');

export const kitWords = (kit: readonly ToolId[]): string => `Kit: ${toolNames(kit) || 'empty'}`;

export const toolWithRule = (tool: ToolId): string => `${TOOLS[tool].name}: ${TOOLS[tool].rule}`;
