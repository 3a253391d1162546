import type { Component } from 'vue';
import type { Emblem } from '../../src-shared/emblems';
import { digitOf } from '../../src-shared/engine/code';
import type { BoardView } from '../model/board-view';
import type { Cue, Note } from '../model/cue';
import { settlesAfter, type MarksLand } from '../model/landing';
import type { PageView, PaintedView } from '../model/view';
import type { Signal } from '../tube/look';
import type { Moment } from './display/moment';
import type { Picture } from './display/picture';
import { paintLargeBoard } from './large/board/paint-board';
import { comparesCodes, withDigits } from './large/numbered';
import { paintPage } from './large/page/paint-page';
import { inHighContrast, type Skin } from './large/skin';

type ViewsByKind = { [V in PaintedView as V['kind']]: V };

/** One for each kind of view, so that a new kind is a type error until every machine paints it. */
type ViewPainters = {
  readonly [K in keyof ViewsByKind]: (view: ViewsByKind[K], moment: Moment) => Picture;
};

/** How a machine looks, sounds and takes a guess. The rules of the game are the same on all. */
export interface Machine {
  readonly name: string;
  /** What its software comes on, and so what a part of the course is called. */
  readonly medium: { readonly id: 'tape' | 'disk'; readonly emblem: Emblem };
  /** The program that it is remembered for here. */
  readonly originalTitle: string;
  readonly signal: Signal;
  /** The characters that type symbols 1, 2, 3..., beside the digits. */
  readonly symbolKeys: string;
  /** How a screen reader names symbols 1, 2, 3... */
  readonly symbolNames: () => readonly string[];
  /** Whether typing the last symbol of a Classic row submits it. */
  readonly submitsOnLastSymbol: boolean;
  readonly bootMs: number;
  readonly painters: ViewPainters;
  readonly marksLand: MarksLand;
  notesFor(cue: Cue): Note[];
  readonly furniture: {
    readonly marquee: Component;
    /** Wraps the printed instructions, which arrive in its slot. */
    readonly card: Component;
    /** The exact and the near mark for the card, as SVG paths in a square of 10. */
    readonly marks: readonly [string, string];
    /** What stands on the shelf, drawn in the shelf's own SVG. See `HardwareProps` and `HardwareEvents`. */
    readonly hardware: Component;
  };
}

/** Each symbol's digit, and then what it looks like: "1 blue". */
export const afterDigits = (looks: Readonly<Record<number, string>>): string[] =>
  Object.entries(looks).map(([symbol, look]) => `${digitOf(Number(symbol))} ${look}`);

export function paint<K extends keyof ViewsByKind>(
  machine: Machine,
  view: ViewsByKind[K] & { readonly kind: K },
  moment: Moment,
): Picture {
  return machine.painters[view.kind](view, moment);
}

/** Pages and the Large board are shared, and need only a skin. The machine paints the other two itself. */
export function paintersOf(
  usual: Skin,
  paintOriginal: (view: BoardView, moment: Moment) => Picture,
  paintBoot: (moment: Moment) => Picture,
): ViewPainters {
  const highContrast = inHighContrast(usual);
  const numbered = new Map([usual, highContrast].map((skin) => [skin, withDigits(skin)]));
  function skinFor(view: BoardView | PageView, moment: Moment): Skin {
    const skin = moment.highContrast ? highContrast : usual;
    return (comparesCodes(view) && numbered.get(skin)) || skin;
  }
  return {
    board(whole, moment) {
      const { landing } = whole;
      const isLanding = landing && !moment.sinceMove.past(settlesAfter(usual.marksLand, whole));
      const view = isLanding ? { ...landing, entry: null } : whole;
      return view.layout === 'original'
        ? paintOriginal(view, moment)
        : paintLargeBoard(skinFor(view, moment), view, moment).finished();
    },
    page: (view, moment) => paintPage(skinFor(view, moment), view, moment).finished(),
    boot: (_, moment) => paintBoot(moment),
  };
}
