// A machine's own hand: how it colours the parts that every page is made of.
import type { Point, Rect, Rgb } from '../../model/framebuffer';
import type { Theme } from '../../model/theme';
import type { Tone } from '../../model/view';
import { bottomOf, indented, rightOf } from './area';
import type { Layer, Paint } from './art';

/** `alarm` is a background, and `onAlarm` the colour of text on it. `faint` is too dim for words. */
export type InkName =
  | Tone
  | 'alarm'
  | 'onAlarm'
  | 'bright'
  | 'faint'
  | 'struck'
  | 'button'
  | 'cover'
  | 'heading'
  | 'logo';

/** A background, and the inks that can be read on it. */
export interface Colours {
  readonly ground: Rgb;
  readonly inks: Readonly<Record<InkName, Paint>>;
  /** Colours that a list of things takes in turn. */
  readonly rainbow: readonly Paint[];
}

export interface Brush {
  fill(area: Rect, paint: Paint): void;
  stamp(layer: Layer, at: Point): void;
}

export interface PlateLook {
  readonly theme: Theme;
  readonly isSelected?: boolean;
  /** A `faint` plate cannot be chosen just now. */
  readonly tone?: Tone | 'faint';
}

/** Every area is made of whole cells. Each painter returns what can be read on its work. */
export interface Decor {
  /** The border's colour on one line of the picture. */
  border(theme: Theme, line: number): Rgb;
  /** The bar across the top of a page. It may keep some cells at its right for an ornament. */
  titleBar(brush: Brush, theme: Theme, area: Rect): { readonly ink: Paint; readonly room: Rect };
  /** What lies behind a page's words and items. */
  paper(brush: Brush, theme: Theme, area: Rect): Colours;
  /** The bar across the bottom, for the note and the prompt. */
  footBar(brush: Brush, theme: Theme, area: Rect): Colours;
  /** The face of a button or a card. Its outermost pixels are its edge. */
  plate(brush: Brush, look: PlateLook, area: Rect): Paint;
}

/** For high contrast: lines in one ink, on the bare ground. */
export function plainDecor(colours: Colours): Decor {
  const { bright } = colours.inks;
  const ground = [colours.ground];
  return {
    border: () => colours.ground,
    titleBar: (_brush, _theme, room) => ({ ink: bright, room }),
    paper: () => colours,
    footBar: () => colours,
    plate(brush, { isSelected, tone }, area) {
      brush.fill(area, isSelected ? bright : ground);
      if (tone === 'faint') dottedLine(brush, area, bright);
      else brush.fill({ ...area, y: bottomOf(area) - 1, height: 1 }, bright);
      brush.fill(indented(area, area.width - 1), bright);
      return isSelected ? ground : bright;
    },
  };
}

/** Along the bottom of `area`. */
export function dottedLine(brush: Brush, area: Rect, paint: Paint): void {
  for (let { x } = area; x < rightOf(area); x += 2)
    brush.fill({ x, y: bottomOf(area) - 1, width: 1, height: 1 }, paint);
}
