// The tools and the safes of the Run. Each id is stored in files, and names a drawing.
// A change to the list of tools changes what every seed deals: see docs/maintainers/architecture.md, "Adding things".

export const TOOL_IDS = [
  'drill',
  'scales',
  'dynamite',
  'stethoscope',
  'skeleton-key',
  'blueprint',
  'torch',
  'tip-off',
  'magnet',
  'wax',
  'gloves',
  'oil-can',
  'stopwatch',
  'rope',
  'lock-picks',
  'flask',
  'battery',
] as const;
export type ToolId = (typeof TOOL_IDS)[number];

export const SAFE_IDS = [
  'piggy-bank',
  'cash-box',
  'shop-till',
  'jewel-case',
  'wall-safe',
  'night-safe',
  'puzzle-box',
  'strongroom',
  'bank-vault',
  'doorman',
  'clerk',
  'watchdog',
  'butler',
  'lawyer',
  'banker',
  'judge',
  'duchess',
  'baron',
] as const;
export type SafeId = (typeof SAFE_IDS)[number];
