import { emptyDraft, UNSET, type Draft } from '../engine/draft';
import type { Game } from '../engine/game';
import { noNotes, type Notes } from '../engine/notes';
import type { Table } from '../modes';
import { tableOf } from '../modes/tables';
import type { CountFact } from '../reasoning/facts';

/** All that is saved of a game being played: the game, and the player's work beside it. */
export interface Session {
  readonly game: Game;
  readonly table: Table;
  readonly draft: Draft;
  readonly notes: Notes;
  /** For each slot, the symbol that the player has noted as certain, or UNSET. */
  readonly certain: readonly number[];
  /** How many of each symbol there can be, as far as the coach has noted that. */
  readonly counts: readonly CountFact[];
  /** Whether each guess is graded as it is played, as when a review is tried again. */
  readonly graded: boolean;
  /** Whether the coach holds back a guess that an earlier row rules out. */
  readonly warns: boolean;
  readonly elapsedMs: number;
}

export type Sessions = Readonly<Partial<Record<Table, Session>>>;

export function sessionOf(game: Game, table = tableOf(game)): Session {
  const { pegs } = game.rules;
  const certain = Array<number>(pegs).fill(UNSET);
  return {
    game,
    table,
    draft: emptyDraft(pegs),
    notes: noNotes(pegs),
    certain,
    counts: [],
    graded: false,
    warns: false,
    elapsedMs: 0,
  };
}

export const byTable = (sessions: Iterable<Session>): Sessions =>
  Object.fromEntries(Array.from(sessions, (session) => [session.table, session]));
