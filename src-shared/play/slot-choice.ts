// Which table a new game takes. If that holds work, the player has to be asked first.
import type { Game } from '../engine/game';
import { hasLapsed } from '../engine/lapse';
import { descriptorOf, type SaveSlot } from '../modes';
import { ownSlotOf, sideSlotOf } from '../modes/tables';
import { savedGameIn, type PlayState } from './play-state';
import type { SavedGame } from './saved-game';
import { countsIfGivenUp, holdsWork, isWorthGoingBackTo } from './stakes';

/** A dealt game is the player's own next one. The others are named by a seed or a game code, or are a review's retry. */
export type GameSource = 'dealt' | 'seed' | 'code' | 'review';

/** A daily that lapsed before its first guess has nothing left to lose. */
function isFreeFor(game: Game, saved: SavedGame | undefined): boolean {
  if (!saved || !holdsWork(saved)) return true;
  return game.day !== undefined && hasLapsed(saved.game, game.day) && !countsIfGivenUp(saved.game);
}

export interface SlotChoice {
  readonly saveSlot: SaveSlot;
  /** The game that would have to be given up. */
  readonly inTheWay: SavedGame | undefined;
}

/** The tables that a game would rather have, and the one that it asks for if none is free. */
function choicesFor(
  state: PlayState,
  game: Game,
  source: GameSource,
): { preferred: SaveSlot[]; asksFor: SaveSlot } {
  const [own, side] = [ownSlotOf(game), sideSlotOf(game)];
  if (game.practice) return { preferred: [], asksFor: side };
  if (descriptorOf(game.mode).isDated) return { preferred: [own, side], asksFor: own };

  // A seed starts the player's own next game, so one with a guess in it has to be settled first.
  const owned = savedGameIn(state, own);
  const replacesOwn = source === 'seed' ? owned && countsIfGivenUp(owned.game) : source === 'dealt';
  if (replacesOwn) return { preferred: [], asksFor: own };
  return { preferred: isWorthGoingBackTo(owned) ? [] : [own], asksFor: side };
}

export function slotFor(state: PlayState, game: Game, source: GameSource): SlotChoice {
  const { preferred, asksFor } = choicesFor(state, game, source);
  const free = [...preferred, asksFor].find((saveSlot) =>
    isFreeFor(game, savedGameIn(state, saveSlot)),
  );
  return free
    ? { saveSlot: free, inTheWay: undefined }
    : { saveSlot: asksFor, inTheWay: savedGameIn(state, asksFor) };
}
