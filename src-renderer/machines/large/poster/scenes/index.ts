import { Canvas } from '../canvas';
import { paintCastleRoad } from './castle';
import { paintDragon } from './dragon';
import { paintLighthouse } from './lighthouse';
import { paintPeaks } from './peaks';
import { paintPlanets } from './planets';
import { paintSphinx } from './sphinx';

/** In the order of the tapes. */
const SCENES = [
  paintLighthouse,
  paintDragon,
  paintPlanets,
  paintPeaks,
  paintCastleRoad,
  paintSphinx,
];

export function sceneOf(tape: number, cellWidth: number): Canvas {
  const paintScene = SCENES[tape - 1];
  if (!paintScene) throw new Error(`There is no picture for tape ${tape}`);
  const canvas = new Canvas(cellWidth);
  paintScene(canvas);
  return canvas;
}
