import { dealFromSeed } from '../engine/deal';
import { CLASSIC_RULES, variantOf } from '../engine/rules';
import type { ModeDescriptor } from './descriptor';

export const CLASSIC: ModeDescriptor<'classic'> = {
  name: 'Classic',
  teaser: '4 of 6 symbols in 10 tries.',
  emblem: 'padlock',
  shelf: 'home',
  titleOf: null,
  goal: null,
  lossWords: null,
  shareTextOf: null,
  isOriginal: true,

  entrance: { kind: 'board' },
  deal: (_, seed) => dealFromSeed(CLASSIC_RULES, seed),
  isAsAsked: null,
  takesSeed: true,
  playsGameCode: ({ grade, rules }) => !grade && variantOf(rules) === 'classic',
  isDated: false,

  tables: ['classic'],
  codemaker: 'secret',
  hasClues: false,
  hasLevels: false,
  contest: null,

  countsOverall: true,
  fixedVariant: 'classic',
  comparesWithOptimum: true,

  helpRefusal: null,
  hasAids: true,
  hidesGameCode: false,
};
