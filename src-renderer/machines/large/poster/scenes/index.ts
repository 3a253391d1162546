import type { Prize } from '../../../../model/cue';
import { Canvas } from '../canvas';
import { paintCastleRoad } from './castle';
import { paintClockTower } from './clock-tower';
import { paintDragon } from './dragon';
import { paintLighthouse } from './lighthouse';
import { paintPeaks } from './peaks';
import { paintPlanets } from './planets';
import { paintCeremony } from './podium';
import { paintSphinx } from './sphinx';
import { paintVault } from './vault';

/** In the order of the tapes. */
const TAPE_SCENES = [
  paintLighthouse,
  paintDragon,
  paintPlanets,
  paintPeaks,
  paintCastleRoad,
  paintSphinx,
  paintClockTower,
];

const FINALE_SCENES = { vault: paintVault, podium: paintCeremony };

export function sceneOf(prize: Prize, cellWidth: number): Canvas {
  const paintScene = typeof prize === 'number' ? TAPE_SCENES[prize - 1] : FINALE_SCENES[prize];
  if (!paintScene) throw new Error(`There is no picture for tape ${prize}`);
  const canvas = new Canvas(cellWidth);
  paintScene(canvas);
  return canvas;
}
