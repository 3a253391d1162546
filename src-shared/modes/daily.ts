import { hasDaily, shareText } from '../engine/daily';
import { dealFromSeed } from '../engine/deal';
import { CLASSIC_RULES } from '../engine/rules';
import type { Mode } from '../mode-ids';
import type { ModeDescriptor } from './descriptor';

export const dailySeed = (day: number): string => `daily ${day}`;

export const DAILY: ModeDescriptor<'daily-even' | 'daily-odd'> = {
  name: 'Daily',
  teaser: 'One code a day, for everyone.',
  emblem: 'calendar',
  shelf: 'home',
  titleOf: ({ day = 0 }) => (hasDaily(day) ? `Daily ${day}` : 'Daily'),
  goal: null,
  lossWords: null,
  shareTextOf: shareText,
  isOriginal: false,

  entrance: { kind: 'daily' },
  deal: ({ day }) => ({ ...dealFromSeed(CLASSIC_RULES, dailySeed(day)), day }),
  isAsAsked: null,
  takesSeed: false,
  playsGameCode: null,
  isDated: true,

  // Two, so that yesterday's game does not stand in the way of today's.
  tables: ['daily-even', 'daily-odd'],
  codemaker: 'secret',
  hasClues: false,
  hasLevels: false,
  contest: null,

  countsOverall: true,
  fixedVariant: 'classic',
  comparesWithOptimum: true,

  helpRefusal: 'The daily is played without help.',
  hasAids: false,
  hidesGameCode: true,
};

/** The id that the daily's own screens and requests ask for. */
export const DAILY_MODE = 'daily' satisfies Mode;
