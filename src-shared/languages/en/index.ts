import { board } from './board';
import { cabinet } from './cabinet';
import { card } from './card';
import { choices } from './choices';
import { coach } from './coach';
import { common } from './common';
import { course } from './course';
import { daily } from './daily';
import { desktop } from './desktop';
import { duel } from './duel';
import { fileFaults } from './file-faults';
import { events } from './events';
import { files } from './files';
import { gameCodes } from './game-codes';
import { format } from './grammar';
import { home } from './home';
import { keys } from './keys';
import { locks } from './locks';
import { modes } from './modes';
import { pages } from './pages';
import { prompts } from './prompts';
import { records } from './records';
import { refusals } from './refusals';
import { results } from './results';
import { review } from './review';
import { rivals } from './rivals';
import { run } from './run';
import { sentences } from './sentences';
import { settings } from './settings';
import { speech } from './speech';
import { tapes } from './tapes';
import { tools } from './tools';

export default {
  board,
  cabinet,
  card,
  choices,
  coach,
  common,
  course,
  daily,
  desktop,
  duel,
  fileFaults,
  events,
  files,
  format,
  gameCodes,
  home,
  keys,
  locks,
  modes,
  pages,
  prompts,
  records,
  refusals,
  results,
  review,
  rivals,
  run,
  sentences,
  settings,
  speech,
  tapes,
  tools,
};
