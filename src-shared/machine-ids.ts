/** Each is a folder under src-renderer/machines. The selector shows them in this order. */
export const MACHINE_IDS = ['spectrum', 'atari'] as const;
export type MachineId = (typeof MACHINE_IDS)[number];
