/** Each is a file in src-shared/engine/locks. A game code holds a lock's place in this list, so a new one goes last. */
export const LOCK_IDS = ['exact', 'fibber', 'hilo', 'late', 'stiff', 'strict', 'devious'] as const;
export type LockId = (typeof LOCK_IDS)[number];
