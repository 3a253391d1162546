import { SAVE_SLOTS, type SaveSlot } from '../games/game';
import { canBeSavedIn, earlierBoards, isOver } from '../games/kinds';
import type { SavedGame, SavedGames } from '../play/saved-game';
import type { Flaw, Salvage } from './flaw';
import { isFields, respell, type Fields } from './lenient';
import { migrate } from './migrations';
import { decodeRecord, encodeRecord, flawInRecord, type GameRecord } from './record';
import {
  decodeSavedGame,
  encodeSavedGame,
  flawInSavedGame,
  salvageSavedGame,
} from './stored-saved-game';

/** The games in play, by save slot, as unfinished.json and a backup both hold them. */
function encodeSavedGames(savedGames: SavedGames): Fields {
  const open = Object.entries(savedGames).filter(([, { game }]) => !isOver(game));
  return {
    games: Object.fromEntries(
      open.map(([saveSlot, saved]) => [saveSlot, { ...encodeSavedGame(saved), table: undefined }]),
    ),
  };
}

const looksLikeGame = (entry: unknown): boolean =>
  isFields(entry) && ['id', 'moves'].some((name) => name in respell(entry, [name]));

/** Keeps each save slot's game if it can be read, or as much of it as this file or `fallback` holds. */
function salvageSavedGames(stored: Fields, fallback: SavedGames): Salvage<SavedGames> {
  const { games } = respell(stored, ['games']);
  if (!isFields(games)) return { value: fallback, flaw: { kind: 'no-value', field: 'games' } };

  const value: Partial<Record<SaveSlot, SavedGame>> = { ...fallback };
  const filled = new Set<SaveSlot>();
  let flaw: Flaw | undefined;
  const spelled = respell(games, SAVE_SLOTS);
  const strays = Object.keys(spelled).filter((key) => !SAVE_SLOTS.some((slot) => slot === key));
  for (const key of [...SAVE_SLOTS, ...strays]) {
    const entry = spelled[key] ?? null;
    if (entry === null || (strays.includes(key) && !looksLikeGame(entry))) continue;
    const complete = decodeSavedGame(entry);
    if (!complete) flaw ??= flawInSavedGame(entry, 'games', key);
    const saved = complete ?? salvageSavedGame(entry);
    if (!saved) continue;
    const saveSlot = canBeSavedIn(saved.game, key) ? key : saved.saveSlot;
    if (filled.has(saveSlot)) flaw ??= { kind: 'slot-shared', field: saveSlot };
    filled.add(saveSlot);
    const spare = fallback[saveSlot]?.game;
    const spareIsAsGood =
      spare?.id === saved.game.id &&
      earlierBoards(spare).length === earlierBoards(saved.game).length &&
      spare.board.moves.length >= saved.game.board.moves.length;
    if (complete || !spareIsAsGood) value[saveSlot] = { ...saved, saveSlot };
  }
  return { value, flaw };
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
  const listed = respell(stored, ['unrecorded']).unrecorded ?? [];
  const entries: unknown[] = Array.isArray(listed) ? listed : [listed];
  const records = entries.map((entry) =>
    isFields(entry) ? decodeRecord(migrate('record', entry).fields) : null,
  );
  const lost = records.indexOf(null);
  return {
    value: {
      savedGames: savedGames.value,
      unrecorded: [...fallback.unrecorded, ...records.filter((record) => record !== null)],
    },
    flaw:
      savedGames.flaw ??
      (lost < 0 ? undefined : flawInRecord(entries[lost], 'unrecorded', `${lost}`)),
  };
}
