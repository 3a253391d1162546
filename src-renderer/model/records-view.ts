// What the Records' pages show by pictures. Their blocks and items say the same in words.
import type { Strength } from '../../src-shared/engine/board';
import type { Code } from '../../src-shared/engine/code';

export type Trophy = 'stars' | 'streak' | 'run' | 'rivals' | 'skill';

/** One place in the trophy cabinet. */
export interface TrophyView {
  readonly trophy: Trophy;
  readonly isWon: boolean;
  /** Null until a game of its kind has counted. Its plaque has no room for a comma's tail. */
  readonly figure: string | null;
  /** It stands in for a figure that is null. */
  readonly howToWin: string;
}

export interface PastRow {
  /** Empty for the code itself. */
  readonly number: string;
  /** Null while it is covered. */
  readonly code: Code | null;
  readonly marks: string;
}

export interface TallySide {
  readonly name: string;
  readonly rival?: Strength;
  readonly isAhead: boolean;
}

export interface TallyView {
  readonly sides: readonly TallySide[];
  /** "3-1". */
  readonly score: string;
  /** Empty if none was drawn. */
  readonly draws: string;
}

export type Exhibit =
  /** The trophies are those of the page's first items, in turn. */
  | {
      readonly kind: 'cabinet';
      readonly trophies: readonly TrophyView[];
      readonly beaten: readonly Strength[];
    }
  /** The page's table as tiles, over its bars as columns. */
  | { readonly kind: 'statistics' }
  /** The page's scores, from edge to edge. */
  | { readonly kind: 'podium' }
  /** The page's chart, and the words about it. */
  | { readonly kind: 'skill' }
  | {
      readonly kind: 'past-game';
      readonly result: string;
      readonly date: string;
      readonly slots: number;
      readonly rows: readonly PastRow[];
    }
  | { readonly kind: 'tallies'; readonly tallies: readonly TallyView[] };
