import { dealTurn, DEFAULT_TERMS } from '../contests/duel';
import type { Mode } from '../mode-ids';
import type { ModeDescriptor } from './descriptor';

export const DUEL: ModeDescriptor<'duel'> = {
  name: 'Duel',
  teaser: 'Beat a friend, or a robot.',
  emblem: 'duellists',
  shelf: 'home',
  titleOf: null,
  goal: null,
  lossWords: null,
  shareTextOf: null,
  isOriginal: false,

  entrance: { kind: 'duel' },
  deal: ({ rules, terms = DEFAULT_TERMS }, seed) => dealTurn(rules, { ...terms, seed, costs: [] }),
  isAsAsked: null,
  takesSeed: false,
  playsGameCode: null,
  isDated: false,

  tables: ['duel'],
  codemaker: 'awaited',
  hasClues: false,
  hasLevels: false,
  contest: 'duel',

  countsOverall: false,
  fixedVariant: null,
  comparesWithOptimum: false,

  helpRefusal: 'A duel is played without the coach.',
  hasAids: false,
  hidesGameCode: false,
};

/** The id that the duel's own screens ask for. */
export const DUEL_MODE = 'duel' satisfies Mode;
