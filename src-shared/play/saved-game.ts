import { UNSET, type Draft } from '../engine/draft';
import { noNotes, type Notes } from '../engine/notes';
import type { Game, SaveSlot } from '../games/game';
import { ownSlotsOf } from '../games/kinds';
import type { CountFact } from '../reasoning/facts';
import { nextDraft } from './next-row';

/** All that is saved of a game being played: the game, and the player's work beside it. */
export interface SavedGame {
  readonly game: Game;
  readonly saveSlot: SaveSlot;
  readonly draft: Draft;
  /** The slots whose symbols carry over to the next row. Each is set. */
  readonly held: readonly number[];
  /** The index of the row whose marks the player doubts. */
  readonly flagged: number | null;
  readonly notes: Notes;
  /** For each slot, the symbol that the player has noted as certain, or UNSET. */
  readonly certain: readonly number[];
  /** How many of each symbol there can be, as far as hints have told the player. */
  readonly counts: readonly CountFact[];
  /** Whether each guess is graded as it is played, as when a review is tried again. */
  readonly graded: boolean;
  /** Whether the coach holds back a guess that an earlier row rules out. */
  readonly warns: boolean;
  /** Whether the codes that fit are drawn, in the piles that the row would make. */
  readonly showsSuspects: boolean;
  /** Whether its time has passed, and the history has it as lost. It is kept in case the clock is wrong. */
  readonly hasLapsed: boolean;
  readonly elapsedMs: number;
}

export type SavedGames = Readonly<Partial<Record<SaveSlot, SavedGame>>>;

export function savedGameOf(game: Game, saveSlot = ownSlotsOf(game)[0]): SavedGame {
  const { pegs } = game.board.rules;
  const certain = Array<number>(pegs).fill(UNSET);
  return {
    game,
    saveSlot,
    draft: nextDraft(game.board),
    held: [],
    flagged: null,
    notes: noNotes(pegs),
    certain,
    counts: [],
    graded: false,
    warns: false,
    showsSuspects: false,
    hasLapsed: false,
    elapsedMs: 0,
  };
}

export const bySaveSlot = (savedGames: Iterable<SavedGame>): SavedGames =>
  Object.fromEntries(Array.from(savedGames, (saved) => [saved.saveSlot, saved]));
