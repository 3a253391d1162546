// Which save slot a new game takes. If that holds work, the player has to be asked first.
import type { Game, SaveSlot } from '../games/game';
import { hasExpired, kindOf, ownSlotsOf } from '../games/kinds';
import { savedGameIn, type PlayState } from './play-state';
import type { SavedGame } from './saved-game';
import { countsIfGivenUp, holdsWork, isWorthGoingBackTo } from './stakes';

/** A dealt game is the player's own next one. The others are named by a seed, a game code or a lock's flag, or are a review's retry. */
export type GameSource = 'dealt' | 'seed' | 'code' | 'flag' | 'review';

export interface SlotChoice {
  readonly saveSlot: SaveSlot;
  /** The game that would have to be given up. */
  readonly inTheWay: SavedGame | undefined;
}

/** The save slots that will do for a game, the best first. If none is free, it asks for the first. */
function slotsFor(
  state: PlayState,
  game: Game,
  source: GameSource,
): readonly [SaveSlot, ...SaveSlot[]] {
  if (game.practice) return ['practice'];
  const own = ownSlotsOf(game);
  const owned = savedGameIn(state, own[0]);
  // A seed starts the player's own next game, so one with a guess in it has to be settled first.
  const replacesOwn = source === 'seed' ? owned && countsIfGivenUp(owned.game) : source === 'dealt';
  return replacesOwn || !isWorthGoingBackTo(owned) ? own : ['friend'];
}

export function slotFor(
  state: PlayState,
  game: Game,
  source: GameSource,
  today: number,
): SlotChoice {
  const slots = slotsFor(state, game, source);
  // A game that expired before its first guess has nothing left to lose.
  const isFree = (saved: SavedGame | undefined): boolean =>
    !saved || !holdsWork(saved) || (hasExpired(saved.game, today) && !countsIfGivenUp(saved.game));
  // The clock may be wrong, so a game that has lapsed is replaced last, and the latest last of all.
  const lapseIn = (saveSlot: SaveSlot): number => {
    const saved = savedGameIn(state, saveSlot);
    return saved?.hasLapsed ? (kindOf(saved.game).attemptAt(saved.game) ?? 0) : -Number.MAX_VALUE;
  };
  const [free] = slots
    .filter((saveSlot) => isFree(savedGameIn(state, saveSlot)))
    .sort((a, b) => lapseIn(a) - lapseIn(b));
  return free
    ? { saveSlot: free, inTheWay: undefined }
    : { saveSlot: slots[0], inTheWay: savedGameIn(state, slots[0]) };
}
