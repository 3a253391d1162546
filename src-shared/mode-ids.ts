/** Each has its rules in src-shared/games/modes.ts. Menus list them in this order. */
export const MODES = [
  'classic',
  'boards',
  'daily',
  'puzzle',
  'machine-breaks',
  'devious',
  'set-code',
  'course',
  'duel',
  'run',
] as const;
export type Mode = (typeof MODES)[number];

/** Where a new player starts, and what follows a daily. */
export const DEFAULT_MODE = 'classic' satisfies Mode;
