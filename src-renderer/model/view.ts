// The view model: all that a machine paints and the semantic HTML says.
import type { Code } from '../../src-shared/engine/code';
import type { Status } from '../../src-shared/engine/game';
import type { Rules } from '../../src-shared/engine/rules';
import type { Row } from '../../src-shared/engine/score';

/** The row being built. */
export interface Entry {
  /** A character for each slot, or nothing where it is unset. */
  readonly cells: readonly string[];
  readonly cursor: number;
  /** If set, this code stands in the row, and the cells are its marks. */
  readonly beside: Code | null;
  /** What each slot holds, as a number. */
  readonly values: readonly number[];
  /** For `data-draft`. */
  readonly digits: string;
}

export interface BoardView {
  readonly kind: 'board';
  /** The mode's name. Empty for Classic. */
  readonly heading: string;
  readonly day?: number;
  readonly rowCount: number;
  readonly rules: Rules;
  readonly rows: readonly Row[];
  readonly status: Status;
  /** Null when there is nothing to enter. */
  readonly entry: Entry | null;
  /** A character for what each digit types: 1, 2, 3... */
  readonly palette: string;
  /** Null until the game is over, and if only the player knows it. */
  readonly secret: Code | null;
  readonly goal: string;
  /** What each mark means, beginning with the mark. */
  readonly legend: readonly string[];
  /** "Try 3 of 10", or how the game ended. */
  readonly progress: string;
  /** What to press: at most two lines of 30 characters. */
  readonly prompts: readonly string[];
  /** A refusal or a hint, which takes the place of the prompts. */
  readonly message: string;
  /** A line of news, shown where there is room. */
  readonly aside: string;
  /** A standing warning, such as that nothing is being saved. */
  readonly warning: string;
  /** What a finished game offers. */
  readonly choices: readonly string[];
  readonly selected: number;
}

export type Tone = 'plain' | 'quiet' | 'accent' | 'good' | 'alert';

export interface Bar {
  readonly label: string;
  /** From 0 to 1. */
  readonly length: number;
  readonly value: string;
}

export type Block =
  | { readonly kind: 'text'; readonly text: string; readonly tone?: Tone }
  /** The first column is set left and the others right. */
  | {
      readonly kind: 'table';
      readonly head?: readonly string[];
      readonly rows: readonly (readonly string[])[];
    }
  | { readonly kind: 'codes'; readonly codes: readonly string[] }
  | { readonly kind: 'bars'; readonly caption: string; readonly bars: readonly Bar[] };

export interface ItemView {
  readonly label: string;
  readonly value?: string;
  /** Whether left and right change the value. */
  readonly adjustable: boolean;
}

export interface PageView {
  readonly kind: 'page';
  readonly screen: string;
  readonly title: string;
  readonly blocks: readonly Block[];
  readonly items: readonly ItemView[];
  readonly selected: number;
  /** A line about the selected item. */
  readonly note: string;
  readonly prompt: string;
}

/** The views that a machine has to paint. */
export type PaintedView = BoardView | PageView | { readonly kind: 'boot' };

export type View = PaintedView | { readonly kind: 'off' };
