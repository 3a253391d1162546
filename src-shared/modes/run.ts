import { dealRun } from '../contests/run';
import type { Mode } from '../mode-ids';
import type { ModeDescriptor } from './descriptor';

export const RUN: ModeDescriptor<'run'> = {
  name: 'Run',
  teaser: 'Ten safes, one guess pool.',
  emblem: 'safe',
  shelf: 'home',
  titleOf: null,
  goal: null,
  lossWords: 'Pool empty.',
  shareTextOf: null,
  isOriginal: false,

  entrance: { kind: 'run' },
  deal: (_, seed) => dealRun(seed),
  isAsAsked: null,
  takesSeed: true,
  playsGameCode: null,
  isDated: false,

  tables: ['run'],
  codemaker: 'either',
  hasClues: false,
  hasLevels: false,
  contest: 'run',

  countsOverall: false,
  fixedVariant: null,
  comparesWithOptimum: false,

  helpRefusal: 'A run is played without the coach.',
  hasAids: false,
  hidesGameCode: false,
};

/** The id that the run's own screens ask for. */
export const RUN_MODE = 'run' satisfies Mode;
