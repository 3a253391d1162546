import { dealLevel, FIRST_LEVEL_ID, levelById } from '../course/levels';
import type { Mode } from '../mode-ids';
import type { ModeDescriptor } from './descriptor';

export const COURSE: ModeDescriptor<'course'> = {
  name: 'Course',
  teaser: 'From first guess to mastery.',
  emblem: 'cap',
  shelf: 'home',
  titleOf: ({ exercise }) => `Level ${exercise?.level ?? ''}`,
  goal: null,
  lossWords: null,
  shareTextOf: null,
  isOriginal: false,

  entrance: { kind: 'course' },
  deal: ({ level = FIRST_LEVEL_ID }) => dealLevel(levelById(level)),
  isAsAsked: null,
  takesSeed: false,
  playsGameCode: null,
  isDated: false,

  tables: ['course'],
  codemaker: 'either',
  hasClues: false,
  hasLevels: true,
  contest: null,

  countsOverall: false,
  fixedVariant: null,
  comparesWithOptimum: false,

  helpRefusal: null,
  hasAids: false,
  hidesGameCode: false,
};

/** The id that the course's own screens and flag ask for. */
export const COURSE_MODE = 'course' satisfies Mode;
