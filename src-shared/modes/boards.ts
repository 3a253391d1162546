import { dealFromSeed } from '../engine/deal';
import { VARIANT_NAMES, variantOf } from '../engine/rules';
import type { ModeDescriptor } from './descriptor';

export const BOARDS: ModeDescriptor<'boards'> = {
  name: 'Boards',
  teaser: 'Smaller, larger or stricter.',
  emblem: 'grid',
  shelf: 'free-play',
  titleOf: ({ rules }) => VARIANT_NAMES[variantOf(rules)],
  goal: null,
  lossWords: null,
  shareTextOf: null,
  isOriginal: false,

  entrance: {
    kind: 'setup',
    explanation: 'Pick a board, or change any rule to make your own.',
    options: ['variant', 'rules'],
  },
  deal: ({ rules }, seed) => dealFromSeed(rules, seed),
  isAsAsked: null,
  takesSeed: true,
  playsGameCode: ({ grade, rules }) => !grade && variantOf(rules) !== 'classic',
  isDated: false,

  tables: ['boards'],
  codemaker: 'secret',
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
