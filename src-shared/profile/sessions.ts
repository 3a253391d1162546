import { boardsBefore, isDone } from '../contests/contest';
import type { SaveSlot } from '../modes';
import { canBeSavedIn, SAVE_SLOTS } from '../modes/tables';
import type { SavedGame, SavedGames } from '../play/saved-game';
import { isFields, respell, type Fields, type Salvage } from './lenient';
import { decodeSavedGame, encodeSavedGame, salvageSavedGame } from './stored-saved-game';

/** The games in play, by table, as unfinished.json and a backup both hold them. */
export function encodeSavedGames(savedGames: SavedGames): Fields {
  const open = Object.entries(savedGames).filter(([, { game }]) => !isDone(game));
  return {
    games: Object.fromEntries(
      open.map(([saveSlot, saved]) => [
        saveSlot,
        { ...encodeSavedGame(saved), saveSlot: undefined },
      ]),
    ),
  };
}

/** Keeps each table's game if it can be read, or as much of it as this file or `fallback` holds. */
export function salvageSavedGames(stored: Fields, fallback: SavedGames): Salvage<SavedGames> {
  const { games } = respell(stored, ['games']);
  if (!isFields(games)) return { value: fallback, intact: false };

  const value: Partial<Record<SaveSlot, SavedGame>> = { ...fallback };
  let intact = true;
  for (const [key, entry] of Object.entries(respell(games, SAVE_SLOTS))) {
    const complete = decodeSavedGame(entry);
    if (!complete || !canBeSavedIn(complete.game, key)) intact = false;
    const saved = complete ?? salvageSavedGame(entry);
    if (!saved) continue;
    const saveSlot = canBeSavedIn(saved.game, key) ? key : saved.saveSlot;
    const spare = fallback[saveSlot]?.game;
    const spareIsAsGood =
      spare?.id === saved.game.id &&
      boardsBefore(spare) === boardsBefore(saved.game) &&
      spare.moves.length >= saved.game.moves.length;
    if (complete || !spareIsAsGood) value[saveSlot] = { ...saved, saveSlot };
  }
  return { value, intact };
}
