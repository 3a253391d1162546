import type { Code } from '../engine/code';
import type { Row, ScoredRow } from '../engine/score';
import type { Game, SaveSlot } from '../games/game';
import type { Sentence } from '../reasoning/sentence';
import type { Refusal } from '../refusals';
import type { ActiveGame } from './active-game';
import type { BoardMessage } from './board-message';
import type { NoteState } from './note-grid';
import type { SavedGame } from './saved-game';
import type { ShownHint } from './shown-hint';

/** What an action brought about. Saving, sound, speech and rumble follow these. */
export type PlayEvent =
  /** A game that goes on has something new to save. */
  | { readonly kind: 'changed'; readonly saved: SavedGame }
  /** A game that saves each move has moved on. This must be saved before it shows, or a kill would take it back. */
  | { readonly kind: 'advanced'; readonly saved: SavedGame }
  /** Each game gives this once, whether it was won, lost or given up. */
  | { readonly kind: 'ended'; readonly saved: SavedGame }
  /** `filled` is the whole row, when one action has set several slots. */
  | { readonly kind: 'row-edited'; readonly filled?: Code }
  /** `row` is now the last row of `game`. */
  | { readonly kind: 'row-scored'; readonly row: Row; readonly game: Game }
  /** With no slot, the note is about the whole code. */
  | {
      readonly kind: 'noted';
      readonly symbol: number;
      readonly slot?: number;
      readonly state: NoteState;
    }
  | { readonly kind: 'held'; readonly slot: number; readonly isHeld: boolean }
  /** With null, no row is flagged any more. */
  | { readonly kind: 'flagged'; readonly rowIndex: number | null }
  /** The last strike that the board asked for has been made. */
  | { readonly kind: 'all-struck'; readonly game: Game }
  /** A secret has been set, and there is no game code to send it by. */
  | { readonly kind: 'code-set' }
  /** `said` is what a listener should hear of it now. */
  | {
      readonly kind: 'hinted';
      readonly shown: ShownHint;
      readonly said: readonly Sentence[];
      readonly isOpening: boolean;
    }
  | { readonly kind: 'told'; readonly message: BoardMessage }
  | { readonly kind: 'proposed'; readonly guess: Code; readonly rowIndex: number }
  /** No code fits these rows. The last is the one being marked, which the game has not taken. */
  | { readonly kind: 'clashed'; readonly rows: readonly ScoredRow[] }
  | { readonly kind: 'activated'; readonly saveSlot: SaveSlot };

/** The state after an action, and the events on the way to it. */
export interface Update<State> {
  readonly state: State;
  readonly events: readonly PlayEvent[];
}

export const quietly = <State>(state: State): Update<State> => ({ state, events: [] });

export function withMessage(active: ActiveGame, message: BoardMessage): Update<ActiveGame> {
  return {
    state: { ...active, message, hint: null, hintsAsked: 0 },
    events: [{ kind: 'told', message }],
  };
}

export const withRefusal = (active: ActiveGame, reason: Refusal): Update<ActiveGame> =>
  withMessage(active, { kind: 'refused', reason });
