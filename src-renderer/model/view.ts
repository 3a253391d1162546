// A view is all that a machine paints and the semantic HTML says. Its words are only ever shown:
// whatever a painter must tell apart is a typed field.
import type { Code } from '../../src-shared/engine/code';
import type { Status } from '../../src-shared/engine/game';
import type { Rules } from '../../src-shared/engine/rules';
import type { Row } from '../../src-shared/engine/score';
import type { Mark, Purpose } from '../../src-shared/play/purpose';
import type { Intent } from './intent';

/** What stands in one slot. */
export type Piece =
  | { readonly kind: 'symbol'; readonly symbol: number }
  | { readonly kind: 'mark'; readonly mark: Mark }
  /** A symbol of a secret that is being set. */
  | { readonly kind: 'hidden' }
  | { readonly kind: 'empty' };

/** The row being built. */
export interface EntryView {
  readonly purpose: Purpose;
  readonly slots: readonly Piece[];
  readonly cursor: number;
  /** The machine's guess, when the slots are its marks. */
  readonly proposal: Code | null;
}

/** What one digit types. */
export interface PaletteKey {
  readonly piece: Piece;
  /** Whether the player's notes rule it out of the cursor's slot. */
  readonly isRuledOut: boolean;
}

export interface LegendEntry {
  readonly mark: Mark;
  /** Short phrases, to be set side by side or one under another. */
  readonly meaning: readonly string[];
}

/** One line that says what to press. Only a part with an intent can be clicked. */
export type Prompt = readonly { readonly text: string; readonly intent?: Intent }[];

export interface BoardView {
  readonly kind: 'board';
  /** What the game is called. Null in the originals' game, where a machine shows its own title. */
  readonly heading: string | null;
  readonly day?: number;
  /** The rows that the board has room for: clues and tries. */
  readonly rowCount: number;
  readonly rules: Rules;
  readonly rows: readonly Row[];
  readonly status: Status;
  /** Null when there is nothing to enter. */
  readonly entry: EntryView | null;
  /** For the digits 1, 2, 3... */
  readonly palette: readonly PaletteKey[];
  /** Null until the game is over, and if only the player knows it. */
  readonly secret: Code | null;
  readonly goal: string;
  readonly legend: readonly LegendEntry[];
  /** "Try 3 of 10", or how the game ended. */
  readonly progress: string;
  /** What to press: at most two lines of 30 characters. */
  readonly prompts: readonly Prompt[];
  /** A refusal or a hint, which takes the place of the prompts. */
  readonly message: string;
  /** Whether the message says to play the row, so that a click on it does. */
  readonly messageSubmits: boolean;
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
  /** For `data-screen`. */
  readonly name: string;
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

/** The printed card beside the tube. */
export interface CardView {
  /** The mode's rules, which lead into the key to the marks. */
  readonly rules: string;
  /** The name of the device last used, and what its controls do. */
  readonly device: string;
  readonly controls: readonly (readonly [control: string, effect: string])[];
}

/** Words for a screen reader to say. A new serial has the same words said again. */
export interface Announcement {
  readonly serial: number;
  readonly text: string;
}
