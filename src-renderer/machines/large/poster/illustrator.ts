// Draws the pages' pictures in one machine's colours, each when it is first wanted.
import type { Face, Sitter } from '../../../model/rival-view';
import type { HomeChoice, Theme } from '../../../model/theme';
import { CELL_HEIGHT } from '../area';
import { kept } from '../kept';
import { Canvas, type Cells } from './canvas';
import { stripOf, type Strip } from './dither';
import { BANNERS, THUMBNAILS } from './pages';
import { paintLoneOwl } from './pages/classroom';
import { cellsOfShowpiece, showpieceScene, type Showpiece } from './pages/trophies';
import { Pen, type Scene } from './pen';
import { portraitScene, SPOTLIGHT_CELLS, spotlightScene, type PortraitSize } from './portraits';

export const BANNER_CELLS = { columns: 32, rows: 12 } as const;
const THUMBNAIL_CELLS = { columns: 8, rows: 4 } as const;
export const OWL_CELLS = { columns: 10, rows: 9 } as const;

export interface Illustrator {
  showpiece(name: Showpiece, isWon: boolean): Strip;
  /** One row of cells, placed as in the whole scene. */
  bannerRow(theme: Theme, row: number): Strip;
  thumbnail(choice: HomeChoice): Strip;
  /** So many of its rows, from the top. */
  owl(rows: number): Strip;
  portrait(sitter: Sitter, mood: Face['mood'], size: PortraitSize): Strip;
  spotlight(sitter: Sitter, mood: Face['mood']): Strip;
}

/** `colour` gives every pixel's colour, line by line. `story` is the machine's own scene. */
export function illustrator(
  cellWidth: number,
  colour: (canvas: Canvas) => Int32Array,
  story: Scene,
): Illustrator {
  function coloursOf(scene: Scene, cells: Cells): Int32Array {
    const canvas = new Canvas(cellWidth, cells);
    scene(new Pen(canvas));
    return colour(canvas);
  }

  const banner = kept((theme: Theme) =>
    coloursOf(theme === 'story' ? story : BANNERS[theme], BANNER_CELLS),
  );

  return {
    showpiece: kept((name: Showpiece, isWon: boolean) => {
      const cells = cellsOfShowpiece(name);
      return stripOf(coloursOf(showpieceScene(name, isWon), cells), cells.columns * cellWidth, 0);
    }),
    bannerRow: kept((theme: Theme, row: number) => {
      const width = BANNER_CELLS.columns * cellWidth;
      const top = row * CELL_HEIGHT;
      return stripOf(banner(theme).subarray(top * width, (top + CELL_HEIGHT) * width), width, top);
    }),
    portrait: kept((sitter: Sitter, mood: Face['mood'], size: PortraitSize) => {
      const colours = coloursOf(portraitScene({ sitter, mood }, size), {
        columns: size,
        rows: size,
      });
      return stripOf(colours, size * cellWidth, 0);
    }),
    spotlight: kept((sitter: Sitter, mood: Face['mood']) =>
      stripOf(
        coloursOf(spotlightScene({ sitter, mood }), SPOTLIGHT_CELLS),
        SPOTLIGHT_CELLS.columns * cellWidth,
        0,
      ),
    ),
    owl: kept((rows: number) =>
      stripOf(coloursOf(paintLoneOwl, { ...OWL_CELLS, rows }), OWL_CELLS.columns * cellWidth, 0),
    ),
    thumbnail: kept((choice: HomeChoice) =>
      stripOf(
        coloursOf(THUMBNAILS[choice], THUMBNAIL_CELLS),
        THUMBNAIL_CELLS.columns * cellWidth,
        0,
      ),
    ),
  };
}
