// What would go with a game if another took its table.
import { boardsBefore, isDone } from '../contests/contest';
import { isBlank } from '../engine/draft';
import { statusOf, type Game } from '../engine/game';
import { isBlankGrid } from './note-grid';
import type { SavedGame } from './saved-game';

function isBegun(game: Game): boolean {
  const { moves, assisted, exercise } = game;
  return moves.length + boardsBefore(game) + (exercise?.slips ?? 0) > 0 || assisted === true;
}

/** Whether it would be recorded as lost: it is not practice, a level or a duel, and has had a guess or some help. */
export function countsIfGivenUp(game: Game): boolean {
  return isBegun(game) && !game.practice && !game.exercise && !game.duel && !isDone(game);
}

/** Whether the player has done anything on its board. */
export const isTouched = (saved: SavedGame): boolean =>
  isBegun(saved.game) || !isBlank(saved.draft) || !isBlankGrid(saved);

/** A secret with no seed was set by the player, or came from a game code that they entered. */
function hasGivenSecret({ codemaker, practice, run, duel, exercise }: Game): boolean {
  const isDealt = (run ?? exercise) !== undefined || duel?.isDealt === true;
  return codemaker.kind === 'secret' && codemaker.seed === undefined && !practice && !isDealt;
}

/** Whether the game goes on, and holds anything that the player would miss. */
export function holdsWork(saved: SavedGame | undefined): boolean {
  if (!saved || isDone(saved.game)) return false;
  return isTouched(saved) || hasGivenSecret(saved.game);
}

/** A puzzle can be thought about for a long time with nothing to show for it. */
export const isWorthGoingBackTo = (saved: SavedGame | undefined): boolean =>
  holdsWork(saved) || (saved?.game.puzzle !== undefined && statusOf(saved.game) === 'playing');
