import { SAVE_SLOTS, type SaveSlot } from '../games/game';
import { canBeSavedIn, earlierBoards, isOver } from '../games/kinds';
import type { SavedGame, SavedGames } from '../play/saved-game';
import { isFields, respell, type Fields, type Salvage } from './lenient';
import { migrate } from './migrations';
import { decodeRecord, encodeRecord, type GameRecord } from './record';
import { decodeSavedGame, encodeSavedGame, salvageSavedGame } from './stored-saved-game';

/** The games in play, by save slot, as unfinished.json and a backup both hold them. */
function encodeSavedGames(savedGames: SavedGames): Fields {
  const open = Object.entries(savedGames).filter(([, { game }]) => !isOver(game));
  return {
    games: Object.fromEntries(
      open.map(([saveSlot, saved]) => [saveSlot, { ...encodeSavedGame(saved), table: undefined }]),
    ),
  };
}

/** Keeps each save slot's game if it can be read, or as much of it as this file or `fallback` holds. */
function salvageSavedGames(stored: Fields, fallback: SavedGames): Salvage<SavedGames> {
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
      earlierBoards(spare).length === earlierBoards(saved.game).length &&
      spare.board.moves.length >= saved.game.board.moves.length;
    if (complete || !spareIsAsGood) value[saveSlot] = { ...saved, saveSlot };
  }
  return { value, intact };
}

/** What unfinished.json holds. */
export interface Unfinished {
  readonly savedGames: SavedGames;
  /** Finished games that the history could not take yet. */
  readonly unrecorded: readonly GameRecord[];
}

export const NOTHING_UNFINISHED: Unfinished = { savedGames: {}, unrecorded: [] };

export function makeUnfinishedFile({ savedGames, unrecorded }: Unfinished): Fields {
  const waiting = unrecorded.map(encodeRecord);
  return { ...encodeSavedGames(savedGames), unrecorded: waiting.length > 0 ? waiting : undefined };
}

export function salvageUnfinishedFile(stored: Fields, fallback: Unfinished): Salvage<Unfinished> {
  const savedGames = salvageSavedGames(stored, fallback.savedGames);
  const { unrecorded: listed = [] } = respell(stored, ['unrecorded']);
  const entries: unknown[] = Array.isArray(listed) ? listed : [listed];
  const records = entries.map((entry) =>
    isFields(entry) ? decodeRecord(migrate('record', entry).fields) : null,
  );
  return {
    value: {
      savedGames: savedGames.value,
      unrecorded: [...fallback.unrecorded, ...records.filter((record) => record !== null)],
    },
    intact: savedGames.intact && !records.includes(null),
  };
}
