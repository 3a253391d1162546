import { dealFromSeed } from '../engine/deal';
import { rowsOf } from '../engine/game';
import { CLASSIC_RULES } from '../engine/rules';
import { gradeOfPuzzle } from '../reasoning/grade';
import type { ModeDescriptor } from './descriptor';

export const PUZZLE: ModeDescriptor<'puzzle'> = {
  name: 'Puzzle',
  teaser: 'A few rows, and one guess.',
  emblem: 'jigsaw',
  shelf: 'free-play',
  titleOf: null,
  goal: 'One code fits these rows. Find it in one guess.',
  lossWords: 'Not that one.',
  shareTextOf: null,
  isOriginal: false,

  entrance: {
    kind: 'setup',
    explanation: 'A few marked rows leave exactly one code. You have one guess.',
    options: ['grade'],
  },
  deal: ({ grade }, seed) => dealFromSeed(CLASSIC_RULES, seed, grade),
  isAsAsked: (game) =>
    gradeOfPuzzle(game.rules, rowsOf(game), game.puzzle?.grade) === game.puzzle?.grade,
  takesSeed: true,
  playsGameCode: ({ grade }) => grade !== undefined,
  isDated: false,

  tables: ['puzzle'],
  codemaker: 'secret',
  hasClues: true,
  hasLevels: false,
  contest: null,

  countsOverall: false,
  fixedVariant: 'classic',
  comparesWithOptimum: false,

  helpRefusal: null,
  hasAids: true,
  hidesGameCode: false,
};
