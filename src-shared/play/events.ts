import type { Code } from '../engine/code';
import type { Game } from '../engine/game';
import type { Row } from '../engine/score';
import type { Table } from '../modes';
import type { Hand, ShownHint } from './hand';
import type { NoteState } from './note-grid';
import type { Remark } from './remark';
import type { Session } from './session';

/** What an action brought about. Saving, sound, speech and rumble follow these. */
export type PlayEvent =
  /** A game that goes on has something new to save. */
  | { readonly kind: 'changed'; readonly session: Session }
  /** A run or a duel has moved on. This must be saved before it shows, or a kill would take it back. */
  | { readonly kind: 'advanced'; readonly session: Session }
  /** Each game gives this once, whether it was won, lost or given up. */
  | { readonly kind: 'ended'; readonly session: Session }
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
  /** The last strike that a level asked for has been made. */
  | { readonly kind: 'all-struck'; readonly game: Game }
  /** A duel's code has been set, for the other player. */
  | { readonly kind: 'code-set' }
  | { readonly kind: 'hinted'; readonly shown: ShownHint }
  | { readonly kind: 'remarked'; readonly remark: Remark }
  | { readonly kind: 'proposed'; readonly guess: Code; readonly rowIndex: number }
  /** No code fits these rows. The last is the one being marked, which the game has not taken. */
  | { readonly kind: 'clashed'; readonly rows: readonly Row[] }
  | { readonly kind: 'sat-down'; readonly table: Table };

/** The state after an action, and the events on the way to it. */
export interface Update<State> {
  readonly state: State;
  readonly events: readonly PlayEvent[];
}

export const quietly = <State>(state: State): Update<State> => ({ state, events: [] });

export function withRemark(hand: Hand, remark: Remark): Update<Hand> {
  return {
    state: { ...hand, remark, hint: null, hintsAsked: 0 },
    events: [{ kind: 'remarked', remark }],
  };
}

export const withRefusal = (hand: Hand, reason: string): Update<Hand> =>
  withRemark(hand, { kind: 'refused', reason });
