/** Home's six choices. The rack of tapes or disks holds the same six. */
export const HOME_CHOICES = ['play', 'daily', 'course', 'run', 'duel', 'records'] as const;
export type HomeChoice = (typeof HOME_CHOICES)[number];

/** The part of the game that a page belongs to, which gives it its colours and its picture. */
export type Theme = HomeChoice | 'workshop' | 'warning' | 'story';
