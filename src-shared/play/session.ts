import { emptyDraft, type Draft } from '../engine/draft';
import type { Game } from '../engine/game';
import { noNotes, type Notes } from '../engine/notes';
import type { Table } from '../modes';

/** All that is saved of a game being played: the game, and the player's work beside it. */
export interface Session {
  readonly game: Game;
  readonly draft: Draft;
  readonly notes: Notes;
  /** Whether the coach holds back a guess that an earlier row rules out. */
  readonly warns: boolean;
  readonly elapsedMs: number;
}

export type Sessions = Readonly<Partial<Record<Table, Session>>>;

export function sessionOf(game: Game): Session {
  const { pegs } = game.rules;
  return { game, draft: emptyDraft(pegs), notes: noNotes(pegs), warns: false, elapsedMs: 0 };
}
