/** How well the machine breaks a code. */
export const STRENGTHS = ['simple', 'clever', 'perfect'] as const;
export type Strength = (typeof STRENGTHS)[number];
