// All the player's games: the active one, and those that wait in the other save slots.
import type { Board } from '../engine/board';
import type { Game, SaveSlot, Setup } from '../games/game';
import { isLapse, isOver, ownSlotsOf } from '../games/kinds';
import { defaultSetup, setupOf, type LastSetups } from '../games/modes';
import { haveOneCode } from '../games/practice';
import type { Mode } from '../mode-ids';
import { activeOf, type ActiveGame } from './active-game';
import { savedGameOf, type SavedGame, type SavedGames } from './saved-game';

/** A row of a past game in which a deduction was missed. */
export interface Mistake {
  readonly board: Board;
  readonly rowIndex: number;
}

export interface PlayState {
  readonly active: ActiveGame;
  /** The last game in each save slot, as it was left. The active game is newer than its entry here. */
  readonly left: SavedGames;
  /** Whether a move has been played in any game since the launch. */
  readonly hasMoved: boolean;
  /** The practice game that last went back to a mistake: that mistake, and those that are to follow it. */
  readonly drill: { readonly gameId: string; readonly mistakes: readonly Mistake[] } | null;
}

/** The games that the main process has kept, and the save slot of the one that was being played. */
export interface StartingPoint {
  readonly savedGames: SavedGames;
  readonly saveSlot: SaveSlot;
  /** To play if neither that save slot nor this game's own holds one. */
  readonly fallback: Game;
}

export function playStateOf({ savedGames, saveSlot, fallback }: StartingPoint): PlayState {
  const saved =
    savedGames[saveSlot] ?? savedGames[ownSlotsOf(fallback)[0]] ?? savedGameOf(fallback);
  return { active: activeOf(saved), left: savedGames, hasMoved: false, drill: null };
}

/** A lapse is only on show. The game that lapsed is still in its save slot. */
export const isActive = ({ active: { saved } }: PlayState, saveSlot: SaveSlot): boolean =>
  saved.saveSlot === saveSlot && !isLapse(saved.game);

/** Every save slot's game, with the active one as it is now. */
export function allSavedGames(state: PlayState): SavedGames {
  const { saved } = state.active;
  return isActive(state, saved.saveSlot) ? { ...state.left, [saved.saveSlot]: saved } : state.left;
}

export const savedGameIn = (state: PlayState, saveSlot: SaveSlot): SavedGame | undefined =>
  allSavedGames(state)[saveSlot];

export const unfinishedGames = (state: PlayState): SavedGame[] =>
  Object.values(allSavedGames(state)).filter(({ game }) => !isOver(game));

/** Those that hide the same code as this game. */
export const unfinishedTwinsOf = (state: PlayState, game: Game): SavedGame[] =>
  unfinishedGames(state).filter(
    (saved) => saved.game.id !== game.id && haveOneCode(saved.game, game),
  );

export const withSavedGame = (state: PlayState, saved: SavedGame): PlayState =>
  isActive(state, saved.saveSlot)
    ? { ...state, active: { ...state.active, saved } }
    : { ...state, left: { ...state.left, [saved.saveSlot]: saved } };

export const unfinishedIn = (state: PlayState, saveSlot: SaveSlot): SavedGame | undefined =>
  unfinishedGames(state).find((saved) => saved.saveSlot === saveSlot);

/** None unless the active game went back to a mistake, which then comes first. */
export const mistakesInPlay = ({ drill, active }: PlayState): readonly Mistake[] =>
  drill?.gameId === active.saved.game.id ? drill.mistakes : [];

/** What was last chosen for the mode or, if nothing was, what its saved game was dealt with. */
export function lastSetupIn(state: PlayState, mode: Mode, chosen: LastSetups): Setup {
  const last = savedGameIn(state, mode);
  return last && !chosen[mode] ? setupOf(last.game) : { ...defaultSetup(mode), ...chosen[mode] };
}
