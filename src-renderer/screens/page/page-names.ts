import type { Theme } from '../../model/theme';

/** Every page, by its name in `data-screen`, and the theme that it has unless it names another. */
export const PAGE_THEMES = {
  menu: 'play',
  play: 'play',
  modes: 'play',
  setup: 'play',
  'under-way': 'play',
  'code-entry': 'play',
  story: 'story',

  daily: 'daily',
  calendar: 'daily',

  course: 'course',
  tape: 'course',
  example: 'course',
  prize: 'course',
  help: 'course',
  coach: 'course',
  fitting: 'course',
  thinking: 'course',
  review: 'course',
  'review-piles': 'course',
  'review-proof': 'course',
  'review-skill': 'course',

  run: 'run',
  doors: 'run',
  swap: 'run',
  kit: 'run',
  tools: 'run',
  tool: 'run',
  route: 'run',
  vault: 'run',
  takings: 'run',
  initials: 'run',
  scores: 'run',
  'old-scores': 'run',

  duel: 'duel',
  'check-code': 'duel',
  'hand-over': 'duel',
  scoreboard: 'duel',
  ceremony: 'duel',
  'duel-review': 'duel',
  clash: 'duel',
  correct: 'duel',

  statistics: 'records',
  skill: 'records',
  figures: 'records',
  filter: 'records',
  history: 'records',
  record: 'records',
  tallies: 'duel',

  settings: 'workshop',
  controls: 'workshop',
  keys: 'workshop',
  buttons: 'workshop',
  bind: 'workshop',
  credits: 'workshop',
  files: 'workshop',
  restore: 'workshop',
  working: 'workshop',
  outcome: 'workshop',

  confirm: 'warning',
  notice: 'warning',
} as const satisfies Record<string, Theme>;

export type PageName = keyof typeof PAGE_THEMES;
