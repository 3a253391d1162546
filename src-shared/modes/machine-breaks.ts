import type { ModeDescriptor } from './descriptor';

export const MACHINE_BREAKS: ModeDescriptor<'machine-breaks'> = {
  name: 'Machine breaks',
  teaser: 'You hide a code. It guesses.',
  emblem: 'robot',
  shelf: 'versus',
  titleOf: null,
  goal: null,
  lossWords: 'You beat me!',
  shareTextOf: null,
  isOriginal: false,

  entrance: {
    kind: 'setup',
    explanation: 'Think of a code. The machine guesses, and you give the marks.',
    options: ['variant', 'strength'],
  },
  deal: ({ rules, strength }) => ({ rules, codemaker: { kind: 'player', strength } }),
  isAsAsked: null,
  takesSeed: false,
  playsGameCode: null,
  isDated: false,

  tables: ['machine-breaks'],
  codemaker: 'player',
  hasClues: false,
  hasLevels: false,
  contest: null,

  countsOverall: false,
  fixedVariant: null,
  comparesWithOptimum: true,

  helpRefusal: 'The machine does the guessing here.',
  hasAids: false,
  hidesGameCode: false,
};
