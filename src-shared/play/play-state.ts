// All the player's games: the one in hand, and those left on the other tables.
import { isDone } from '../contests/contest';
import type { Game } from '../engine/game';
import type { Mode } from '../mode-ids';
import { descriptorOf, type SaveSlot } from '../modes';
import { defaultSetup, setupOf, type LastSetups, type Setup } from '../modes/dealing';
import { ownSlotOf } from '../modes/tables';
import { activeOf, type ActiveGame } from './active-game';
import { savedGameOf, type SavedGame, type SavedGames } from './saved-game';

export interface PlayState {
  readonly active: ActiveGame;
  /** The last game on each table, as it was left. The game in hand is newer than its entry here. */
  readonly left: SavedGames;
  /** Whether a move has been played in any game since the launch. */
  readonly hasMoved: boolean;
}

/** The games that the main process has kept, and where the player was sitting. */
export interface StartingPoint {
  readonly savedGames: SavedGames;
  readonly saveSlot: SaveSlot;
  /** To play if neither that table nor this game's own holds one. */
  readonly fallback: Game;
}

export function playStateOf({ savedGames, saveSlot, fallback }: StartingPoint): PlayState {
  const saved = savedGames[saveSlot] ?? savedGames[ownSlotOf(fallback)] ?? savedGameOf(fallback);
  return { active: activeOf(saved), left: savedGames, hasMoved: false };
}

export const isActive = ({ active }: PlayState, saveSlot: SaveSlot): boolean =>
  active.saved.saveSlot === saveSlot;

/** Every table's game, with the one in hand as it is now. */
export const allSavedGames = ({ left, active: { saved } }: PlayState): SavedGames => ({
  ...left,
  [saved.saveSlot]: saved,
});

export const savedGameIn = (state: PlayState, saveSlot: SaveSlot): SavedGame | undefined =>
  allSavedGames(state)[saveSlot];

export const unfinishedGames = (state: PlayState): SavedGame[] =>
  Object.values(allSavedGames(state)).filter(({ game }) => !isDone(game));

/** The game left unfinished on a mode's own table. In a dated mode it is that of `day`, wherever it lies. */
export function unfinishedIn(state: PlayState, mode: Mode, day: number): SavedGame | undefined {
  const { isDated } = descriptorOf(mode);
  return unfinishedGames(state).find(({ game, saveSlot }) =>
    isDated ? game.mode === mode && game.day === day : saveSlot === ownSlotOf({ mode }),
  );
}

/** The setup with which the mode's last game was dealt. */
export function lastSetupIn(state: PlayState, mode: Mode, finished: LastSetups): Setup {
  const last = savedGameIn(state, ownSlotOf({ mode }));
  return last ? setupOf(last.game) : { ...defaultSetup(mode), ...finished[mode] };
}
