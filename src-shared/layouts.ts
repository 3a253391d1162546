/** How the board is drawn: for play from a sofa, or as each machine's own program drew it. */
export const LAYOUTS = ['large', 'original'] as const;
export type Layout = (typeof LAYOUTS)[number];
