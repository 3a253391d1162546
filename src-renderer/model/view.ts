// A view is all that a machine paints and the semantic HTML says. Its words are only ever shown:
// whatever a painter must tell apart is a typed field.
import type { Emblem } from '../../src-shared/emblems';
import type { LanguageId } from '../../src-shared/languages';
import type { Code } from '../../src-shared/engine/code';
import type { Marks, Row } from '../../src-shared/engine/score';
import type { SafeId, ToolId } from '../../src-shared/run-ids';
import type { Sorting } from '../../src-shared/solver/piles';
import type { BoardView, Piece } from './board-view';
import type { Prize } from './cue';
import type { DoorView, HeistView } from './heist-view';
import type { Exhibit } from './records-view';
import type { Face } from './rival-view';
import type { HomeChoice, Theme } from './theme';

export type Tone = 'plain' | 'quiet' | 'accent' | 'good' | 'alert';

interface Bar {
  readonly label: string;
  /** From 0 to 1. */
  readonly length: number;
  /** Where it starts, on the same scale, if not at 0. */
  readonly from?: number;
  readonly value: string;
}

export interface ScoreLine {
  /** Under the table's heads. Only the first is given for a place that is still to be taken. */
  readonly cells: readonly string[];
  /** The tube shows this and the kit in place of the cells after the score, and only on the podium. */
  readonly detail?: string;
  readonly kit?: readonly ToolId[];
  readonly isNew: boolean;
}

/** One player's half of a scoreboard. */
export interface Side {
  readonly name: string;
  readonly face: Face;
  /** For each round. Null is still to be played. */
  readonly costs: readonly (number | null)[];
  readonly total: number;
  readonly isAhead: boolean;
}

export interface ComparedGuess {
  readonly title: string;
  readonly sorting: Sorting;
  readonly caption: string;
}

export interface ExampleRow {
  readonly row: Row;
  /** Its true marks, if those that it shows are false. */
  readonly truth?: Marks;
  readonly isRefused?: boolean;
}

export type Block =
  /** A few rows played under a lock, as they stand after each guess. The code is null if the lock holds none. */
  | {
      readonly kind: 'lock';
      readonly emblem: Emblem;
      readonly rule: string;
      readonly moral: string;
      readonly showsOrder: boolean;
      readonly code: Code | null;
      readonly slots: number;
      readonly frames: readonly (readonly ExampleRow[])[];
      readonly shownAt: number;
      /** The one to paint, if not the last. */
      readonly frame?: number;
    }
  /** A few numbers, large and side by side. */
  | {
      readonly kind: 'figures';
      readonly figures: readonly (readonly [name: string, value: string])[];
    }
  | {
      readonly kind: 'scores';
      readonly head: readonly string[];
      readonly lines: readonly ScoreLine[];
    }
  /** The `line` is the second player's. */
  | { readonly kind: 'scoreboard'; readonly sides: readonly Side[]; readonly line?: string }
  /** A figure for each of two players, beside their faces. */
  | {
      readonly kind: 'face-off';
      readonly faces: readonly Face[];
      readonly figures: readonly (readonly [name: string, value: string])[];
      readonly isCompact: boolean;
    }
  /** A player, with a name to be read from across a room, or else the line that they speak and any row that it is about. */
  | {
      readonly kind: 'portrait';
      readonly face: Face;
      readonly name: string;
      readonly line?: string;
      readonly row?: Row;
    }
  /** A code that is being set, large, beside the player who must not look. */
  | { readonly kind: 'secret'; readonly slots: readonly Piece[]; readonly face: Face }
  | {
      readonly kind: 'text';
      readonly text: string;
      readonly tone?: Tone;
      readonly isTall?: boolean;
      /** The code in it, which the tube shows alone, on a ticket. */
      readonly typed?: string;
    }
  /** The first column is set left and the others right. */
  | {
      readonly kind: 'table';
      readonly head?: readonly string[];
      readonly rows: readonly (readonly string[])[];
    }
  /** Codes that are too many to list. */
  | { readonly kind: 'crowd'; readonly count: number }
  | { readonly kind: 'codes'; readonly codes: readonly string[] }
  /** Guesses side by side, each over the piles that it sorts the suspects into. */
  | { readonly kind: 'piles'; readonly guesses: readonly ComparedGuess[] }
  | { readonly kind: 'bars'; readonly caption: string; readonly bars: readonly Bar[] }
  /** A column for each of some values from 0 to 100. A null is one that has yet to be worked out. */
  | {
      readonly kind: 'chart';
      readonly caption: string;
      readonly values: readonly (number | null)[];
    };

/** Where an item stands in a grid: its column, and its rows of text from the top of that. */
export interface Place {
  readonly column: number;
  readonly top: number;
  readonly height: number;
  /** How many columns it takes, if more than one. */
  readonly span?: number;
}

export interface ItemView {
  /** For `data-choice`. It does not change with the words. */
  readonly id: string;
  readonly label: string;
  readonly value?: string;
  /** Where the value is in a language of its own, for a screen reader's voice. */
  readonly valueLanguage?: LanguageId;
  /** Whether left and right change the value. */
  readonly adjustable: boolean;
  /** How full its meter is, from 0 to 1, if it has one. */
  readonly level?: number;
  /** An item with an emblem is shown as a card, which has room for its note. */
  readonly emblem?: Emblem | ToolId;
  /** One of Home's six choices has a picture of its own. */
  readonly picture?: HomeChoice;
  /** In a grid, it stands under this portrait, with its value beneath. */
  readonly face?: Face;
  /** A line that shows while the item is selected. */
  readonly note?: string;
  readonly place?: Place;
  /** Short words under the page's `heads`, which the tube shows in place of the label and the value. */
  readonly cells?: readonly string[];
  /** Its picture stands beside the table while its row is selected. */
  readonly safe?: SafeId;
  readonly tone?: Tone | 'faint';
  /** In a list, it is drawn in the place of the value, which says the same in words. */
  readonly row?: Row;
  /** In a grid, its label is large. */
  readonly isProminent?: boolean;
  /** Whether its value is one large letter, which up and down step. */
  readonly isLetter?: boolean;
  /** Its label is then the safe's name. */
  readonly door?: DoorView;
}

export type ControlList = readonly (readonly [control: string, effect: string])[];

export interface PageView {
  readonly kind: 'page';
  /** For `data-screen`. */
  readonly name: string;
  readonly title: string;
  readonly emblem?: Emblem | ToolId;
  readonly theme: Theme;
  /** Home has the machine's own title, and its items in their places. */
  readonly isHome?: boolean;
  /** It may be gone in a moment, so the tube keeps its last picture, and does not flash. */
  readonly isFleeting?: boolean;
  /** A board whose rows stand beside the page's words. Its notes are there too, unless it `showsRules`. */
  readonly example?: BoardView;
  /** A prize's loading picture, and when it began to load. */
  readonly poster?: { readonly prize: Prize; readonly shownAt: number };
  readonly heist?: HeistView;
  readonly exhibit?: Exhibit;
  /** Its items are the pockets of a run's kit, which stand beside the `example`. */
  readonly isKit?: boolean;
  /** The titles of its items' columns. */
  readonly heads?: readonly string[];
  readonly blocks: readonly Block[];
  readonly items: readonly ItemView[];
  readonly selected: number;
  /** A line about the selected item. */
  readonly note: string;
  readonly prompt: string;
  readonly controls: ControlList;
}

/** The views that a machine has to paint. */
export type PaintedView = BoardView | PageView | { readonly kind: 'boot' };

export type View = PaintedView | { readonly kind: 'off' };

/** The printed card beside the tube. */
export interface CardView {
  readonly heading: string;
  /** On a board these lead into the key to the marks. On a page they say what it is for. */
  readonly rules: string;
  /** Those that the key explains. */
  readonly marks: readonly ('exact' | 'near')[];
  /** The rule of any lock. */
  readonly lock: string;
  /** The name of the device last used, and what its controls do. */
  readonly device: string;
  readonly controls: ControlList;
}

/** Words for a screen reader to say. A new serial has the same words said again. */
export interface Announcement {
  readonly serial: number;
  readonly text: string;
}

/** The board that is on the tube, if any is. */
export function boardIn(view: View): BoardView | undefined {
  if (view.kind === 'board') return view;
  return view.kind === 'page' ? view.example : undefined;
}

export type PowerState = 'off' | 'booting' | 'on';

/** The words of a page's blocks of text, run together. */
export const textOn = ({ blocks }: PageView): string =>
  blocks.flatMap((block) => (block.kind === 'text' ? block.text : [])).join(' ');
