import type { ModeDescriptor } from './descriptor';

export const DEVIOUS: ModeDescriptor<'devious'> = {
  name: 'Devious',
  teaser: 'It dodges as long as it can.',
  emblem: 'devil',
  shelf: 'free-play',
  titleOf: null,
  goal: null,
  lossWords: null,
  shareTextOf: null,
  isOriginal: false,

  entrance: {
    kind: 'setup',
    explanation: 'The machine holds no code. It answers so as to keep the most codes alive.',
    options: ['variant'],
  },
  deal: ({ rules }) => ({ rules, codemaker: { kind: 'adversary' } }),
  isAsAsked: null,
  takesSeed: false,
  playsGameCode: null,
  isDated: false,

  tables: ['devious'],
  codemaker: 'adversary',
  hasClues: false,
  hasLevels: false,
  contest: null,

  countsOverall: true,
  fixedVariant: null,
  // That mean is over secrets drawn at random, and here every game is a worst case.
  comparesWithOptimum: false,

  helpRefusal: null,
  hasAids: true,
  hidesGameCode: false,
};
