import { saltOf } from '../engine/deal';
import type { ModeDescriptor } from './descriptor';

export const SET_CODE: ModeDescriptor<'set-code'> = {
  name: 'Set a code',
  teaser: 'Hide a code for a friend.',
  emblem: 'key',
  shelf: 'versus',
  titleOf: null,
  goal: null,
  lossWords: null,
  shareTextOf: null,
  isOriginal: false,

  entrance: {
    kind: 'setup',
    explanation: 'Set a hidden code for a friend to break, here or from its game code.',
    options: ['variant'],
  },
  deal: ({ rules }, seed) => ({ rules, codemaker: { kind: 'awaited', salt: saltOf({ seed }) } }),
  isAsAsked: null,
  takesSeed: false,
  playsGameCode: null,
  isDated: false,

  tables: ['set-code'],
  codemaker: 'awaited',
  hasClues: false,
  hasLevels: false,
  contest: null,

  countsOverall: true,
  fixedVariant: null,
  comparesWithOptimum: true,

  helpRefusal: null,
  hasAids: true,
  hidesGameCode: false,
};
