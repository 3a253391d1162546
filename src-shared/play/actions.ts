// Everything that can be done to the active game, by a person or by a program.
import type { Code } from '../engine/code';
import type { Score, ScoredRow } from '../engine/score';
import type { KindAction } from '../games/game';
import type { Facts, SlotFact } from '../reasoning/facts';
import type { Hint, Objection } from '../solver/hint-kinds';
import type { Suspects } from '../solver/piles';
import type { Review } from '../solver/review';
import type { Suggestion } from '../solver/suggestion';
import type { BoardMessage } from './board-message';

/** Changes to the row being built. */
export type RowAction =
  /** With `submitsWhenFull`, the symbol that fills the row also plays it. */
  | { readonly kind: 'type'; readonly symbol: number; readonly submitsWhenFull?: boolean }
  | { readonly kind: 'erase' }
  | { readonly kind: 'move-cursor'; readonly step: 1 | -1 }
  | { readonly kind: 'place-cursor'; readonly slot: number }
  /** Steps the symbol in a slot, which is the cursor's unless one is given. */
  | { readonly kind: 'step-symbol'; readonly step: 1 | -1; readonly slot?: number }
  /** The empty slots take the symbol set last before the cursor. */
  | { readonly kind: 'fill' }
  | { readonly kind: 'repeat-row' }
  /** The machine fills the row of a secret. */
  | { readonly kind: 'deal-secret'; readonly seed: string };

/** Help from the coach. It marks the game as assisted, and is refused where the game allows none. */
export type HelpAction =
  | { readonly kind: 'accept-help' }
  | { readonly kind: 'set-warnings'; readonly warns: boolean }
  | { readonly kind: 'suggest'; readonly suggestion: Suggestion }
  | { readonly kind: 'set-suspects'; readonly showsSuspects: boolean }
  | { readonly kind: 'keep-notes'; readonly known: Facts }
  /** `withdrawn` are the notes that rested on the row. */
  | { readonly kind: 'take-back'; readonly withdrawn?: readonly SlotFact[] };

/** A hint marks the game as assisted once it tells the player something. */
export type HintAction =
  /** Goes to the conclusion of the hint that is showing, or else waits for `show-hint` to bring the next. */
  | { readonly kind: 'ask-hint' }
  | { readonly kind: 'show-hint'; readonly hint: Hint }
  /** One sentence on, or back. */
  | { readonly kind: 'read-hint'; readonly step: 1 | -1 }
  | { readonly kind: 'close-hint' };

export type NoteAction =
  /** Strikes a symbol, or opens it again. With no slot, the note is about the whole code. */
  | { readonly kind: 'toggle-note'; readonly symbol: number; readonly slot?: number }
  /** Takes one cell of the notes through struck, certain and open. */
  | { readonly kind: 'step-note'; readonly symbol: number; readonly slot: number };

/** These need a board that is not over. */
export type GameAction =
  | RowAction
  | HelpAction
  | HintAction
  | NoteAction
  | { readonly kind: 'submit' }
  | { readonly kind: 'hold'; readonly slot?: number }
  | { readonly kind: 'flag'; readonly rowIndex?: number }

  /** The reason for a wrong answer. This is no help. */
  | { readonly kind: 'object'; readonly objection: Objection }
  | { readonly kind: 'robot-guess'; readonly guess: Code }
  /** The last marks that the player gave return to the row. This is no help, so it costs nothing. */
  | { readonly kind: 'unmark' }
  /** New marks for one of the rows of a clash. */
  | {
      readonly kind: 'correct-row';
      readonly rows: readonly ScoredRow[];
      readonly rowIndex: number;
      readonly score: Score;
    };

export type ActiveAction =
  | GameAction
  | { readonly kind: 'resign' }
  | { readonly kind: 'by-kind'; readonly action: KindAction }
  | { readonly kind: 'sorted'; readonly suspects: Suspects }
  | { readonly kind: 'reviewed'; readonly review: Review }
  | { readonly kind: 'run-clock'; readonly isRunning: boolean }
  /** The player has been sent to the board, as when a page closes. */
  | { readonly kind: 'uncover' }
  /** The player has turned to something else. */
  | { readonly kind: 'dismiss-message' }
  | { readonly kind: 'tell'; readonly message: BoardMessage };
