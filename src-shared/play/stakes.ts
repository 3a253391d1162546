// What the player would lose if another game took a game's save slot.
import { isPlaying } from '../engine/board';
import { sameCode } from '../engine/code';
import type { Game } from '../games/game';
import { earlierBoards, isOver, kindOf } from '../games/kinds';
import { isRetry } from '../games/practice';
import { nextDraft } from './next-row';
import { isBlankGrid } from './note-grid';
import type { SavedGame } from './saved-game';

const isBegun = (game: Game): boolean =>
  game.board.moves.length + earlierBoards(game).length + game.wrongAnswers > 0 ||
  game.assisted === true;

/** Whether it would be recorded, and count. That takes a guess or some help. */
export const countsIfGivenUp = (game: Game): boolean =>
  kindOf(game).countsIfDropped && isBegun(game) && !game.practice && !isOver(game);

/** Whether it has told the player anything about its code. */
export const hasToldOfCode = (game: Game): boolean => isBegun(game) || game.board.given.length > 0;

/** Practice is recorded too, so that the history knows every code that has been seen. */
export const isRecordedIfGivenUp = ({ game, hasLapsed }: SavedGame): boolean =>
  !hasLapsed && (game.practice ? hasToldOfCode(game) && !isRetry(game) : countsIfGivenUp(game));

/** Whether the player has done anything on its board. */
export const isTouched = (saved: SavedGame): boolean =>
  isBegun(saved.game) ||
  !sameCode(saved.draft.slots, nextDraft(saved.game.board).slots) ||
  !isBlankGrid(saved) ||
  saved.flagged !== null;

/** Whether the game goes on, and holds anything that the player would miss. */
export function holdsWork(saved: SavedGame | undefined): boolean {
  if (!saved || isOver(saved.game) || saved.hasLapsed) return false;
  return isTouched(saved) || kindOf(saved.game).hasPlayersCode(saved.game);
}

/** Given rows can be thought about for a long time with nothing to show for it. */
export const isWorthGoingBackTo = (saved: SavedGame | undefined): boolean =>
  holdsWork(saved) || (!!saved && saved.game.board.given.length > 0 && isPlaying(saved.game.board));
