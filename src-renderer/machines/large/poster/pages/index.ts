import type { HomeChoice, Theme } from '../../../../model/theme';
import type { Scene } from '../pen';
import { paintBench } from './bench';
import { paintClassroom, paintSmallClassroom } from './classroom';
import { paintDesk, paintSmallDesk } from './desk';
import { paintFaceOff, paintSmallFaceOff } from './face-off';
import { paintRoadblock } from './roadblock';
import { paintRooftops, paintSmallRooftops } from './rooftops';
import { paintShelf, paintSmallShelf } from './shelf';
import { paintSunrise, paintSmallSunrise } from './sunrise';

/** Each machine has a story of its own. */
export const BANNERS: Readonly<Record<Exclude<Theme, 'story'>, Scene>> = {
  play: paintDesk,
  daily: paintSunrise,
  course: paintClassroom,
  run: paintRooftops,
  duel: paintFaceOff,
  records: paintShelf,
  workshop: paintBench,
  warning: paintRoadblock,
};

export const THUMBNAILS: Readonly<Record<HomeChoice, Scene>> = {
  play: paintSmallDesk,
  daily: paintSmallSunrise,
  course: paintSmallClassroom,
  run: paintSmallRooftops,
  duel: paintSmallFaceOff,
  records: paintSmallShelf,
};

/** The first row of its scene that a banner shows when it is 4, 5, 6 and so on to 12 rows high. */
export const CROPS: Readonly<Record<Theme, readonly number[]>> = {
  play: [4, 3, 2, 1, 0, 2, 1, 0, 0],
  daily: [3, 3, 3, 2, 2, 2, 1, 1, 0],
  course: [2, 1, 1, 1, 0, 0, 0, 0, 0],
  run: [2, 2, 2, 1, 1, 1, 0, 0, 0],
  duel: [3, 3, 2, 1, 1, 1, 1, 1, 0],
  records: [2, 2, 2, 1, 0, 0, 0, 0, 0],
  workshop: [4, 4, 4, 4, 3, 1, 0, 0, 0],
  warning: [3, 3, 2, 2, 2, 2, 1, 1, 0],
  story: [5, 4, 3, 2, 2, 1, 1, 0, 0],
};
