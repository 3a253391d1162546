// The faces of a duel's players, and a robot as it sits at the board.
import type { Strength } from '../../src-shared/engine/board';

export const MOODS = ['thinking', 'confident', 'stumped', 'gloating', 'beaten'] as const;
export type RivalMood = (typeof MOODS)[number];

/** A robot, by its strength, or one of two people. */
export type Sitter = Strength | 'first-player' | 'second-player';

export interface Face {
  readonly sitter: Sitter;
  /** A friend's eyes are shut while a code is looked at. */
  readonly mood: RivalMood | 'eyes-shut';
}

/** A robot, and how it takes the game. */
export interface RivalView {
  readonly name: string;
  readonly face: Face;
  readonly line: string;
  /** How many codes still fit its rows. Null unless it is guessing. */
  readonly suspects: number | null;
  /** How many codes there are. */
  readonly allCodes: number;
  /** Whether the player has nothing to do but watch it. */
  readonly isWatched: boolean;
}

/** The row in which a duel's turn draws level, or if no row can, the last that wins. */
export interface TargetView {
  readonly rowIndex: number;
  readonly label: string;
}
