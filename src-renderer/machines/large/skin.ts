// All that a machine supplies to have the Large board and every page painted.
import type { Mark } from '../../../src-shared/play/purpose';
import type { Triumph } from '../../model/board-view';
import type { Prize } from '../../model/cue';
import type { Point, Raster, Rect, Rgb } from '../../model/framebuffer';
import type { MarksLand } from '../../model/landing';
import type { Art, Layer, Paint } from './art';
import { plainTray, type TrayDecor } from './board/tray-decor';
import { plainDecor, type Colours, type Decor, type InkName } from './decor';
import { plainScenery, type Scenery } from './heist/scenery';
import type { Illustrator } from './poster/illustrator';
import type { Sprite } from './sprite';

/** One of the skin's inks by its name, the colour of the bare sheet, or any other paint. */
export type Ink = InkName | 'ground' | Paint;

export type TypeSize = 'small' | 'tall' | 'large' | 'huge';

/** How the game stands, which the border shows. */
export type Mood = 'usual' | 'last-try' | 'won' | 'lost';

/** How far the animation after a win or a loss has got. */
export interface Show {
  /** Null for a loss. */
  readonly triumph: Triumph | null;
  readonly step: number;
  readonly steps: number;
}

/** Its own colours are those of the board. */
export interface Skin extends Colours {
  readonly raster: Raster;
  /** Both machines have 32 by 24 cells, 8 pixels high, which come out the same size on the tube. */
  readonly cellWidth: number;
  readonly title: string;
  readonly letters: (size: TypeSize) => (character: string) => Sprite;
  readonly decor: Decor;
  readonly tray: TrayDecor;
  /** For a prize. */
  readonly gold: Paint;

  /** The characters for symbols 1, 2, 3... */
  readonly characters: string;
  /** Two cells by two, with the gap round it. */
  piece(symbol: number, isInverse: boolean): Art;
  /** One cell, for a symbol among words. */
  token(symbol: number): Art;
  /** Two cells by one, for the notes. Its last layer is its sign, as a token's is. */
  chip(symbol: number): Art;
  /** No wider than `room`. */
  mark(mark: Exclude<Mark, 'none'>, room: number): Layer;
  /** The same, in a square of 3 or 5 pixels, to stand under a pile. */
  tinyMark(mark: Exclude<Mark, 'none'>, side: number): Layer;
  readonly marksLand: MarksLand;

  border(mood: Mood): Rgb;
  /** The border's colour on one line of the picture, during the animation after a win or a loss. */
  showBorder(line: number, show: Show): Rgb;
  /** The animation over the rows left unused by a win. `area` is in whole cells. */
  fireworks(area: Rect, show: Show): readonly (Layer & Point)[];
  /** As much of a prize's picture as has arrived. `loaded` runs from 0 to 1. */
  poster(prize: Prize, loaded: number): readonly (Layer & Point)[];
  readonly illustration: Illustrator;
  readonly scenery: Scenery;
}

const WHITE: Paint = [0xffffff];

/** White on black. The pieces keep their colours. */
export function inHighContrast(skin: Skin): Skin {
  const inks = { ...skin.inks };
  for (const name of Object.keys(inks) as InkName[]) inks[name] = WHITE;
  const colours = { ground: 0, inks: { ...inks, onAlarm: [0] }, rainbow: [WHITE] };
  return {
    ...skin,
    ...colours,
    decor: plainDecor(colours),
    tray: plainTray(colours),
    gold: WHITE,
    border: () => 0,
    showBorder: () => 0,
    scenery: plainScenery(skin.scenery, WHITE),
  };
}
