// A face in a mood, against its sitter's own backdrop.
import type { Face, RivalMood, Sitter } from '../../../../model/rival-view';
import { across, glow } from '../light';
import { rays } from '../pages/props';
import type { Scene } from '../pen';
import type { RampName } from '../ramp';
import { box } from '../shape';
import { paintMoodSign, type Portrait } from './features';
import { paintFirstPlayer, paintSecondPlayer } from './people';
import { paintGears, paintOracle, paintRusty } from './robots';

/** In cells, each way. The middle one is cut from the largest, so that it keeps to the same cells. */
export type PortraitSize = 8 | 6 | 4;

/** The backdrops are in ramps that are black on the Spectrum, whose cells have no colour to spare. */
const SITTERS: Record<Sitter, readonly [Portrait, backdrop: RampName, beams: RampName]> = {
  simple: [paintRusty, 'slate', 'cobalt'],
  clever: [paintGears, 'tile', 'scarlet'],
  perfect: [paintOracle, 'lapis', 'cobalt'],
  'first-player': [paintFirstPlayer, 'lapis', 'cobalt'],
  'second-player': [paintSecondPlayer, 'tile', 'orchid'],
};

/** A gloating face has its eyes shut, and without its twinkles it is only smiling. */
const featuresOf = (mood: Face['mood']): RivalMood => (mood === 'eyes-shut' ? 'gloating' : mood);

export const SPOTLIGHT_CELLS = { columns: 32, rows: 8 } as const;

/** As wide as a page, with the sitter in its second cell to its ninth. */
export const spotlightScene =
  ({ sitter, mood }: Face): Scene =>
  (corner) => {
    const [paint, , beams] = SITTERS[sitter];
    const pen = corner.at(40, 32);
    pen.fill(box(-40, -32, 256, 64), beams, across([28, 0], [90, 0.25]));
    pen.lighten(rays(0, 0, 36, 240), glow(0, 0, [30, 0], [56, 0.35]));
    paint(pen, featuresOf(mood));
    if (mood !== 'eyes-shut') paintMoodSign(pen, mood);
  };

export const portraitScene =
  ({ sitter, mood }: Face, size: PortraitSize): Scene =>
  (corner) => {
    const [paint, backdrop] = SITTERS[sitter];
    const pen = corner.at(4 * size, 4 * size, size === 4 ? 0.5 : 1);
    pen.fill(
      box(-32, -32, 64, 64),
      backdrop,
      glow(0, 0, [16, mood === 'beaten' ? 0.4 : 0.8], [48, 0.2]),
    );
    if (mood === 'gloating') pen.lighten(rays(0, 0, 10, 50), 0.3);
    paint(pen, featuresOf(mood));
    if (size === 8 && mood !== 'eyes-shut') paintMoodSign(pen, mood);
  };
