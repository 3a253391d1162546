import type { SavedGames } from '../play/saved-game';
import { isFields, respell, type Fields, type Salvage } from './lenient';
import { migrate } from './migrations';
import { decodeRecord, encodeRecord, type GameRecord } from './record';
import { encodeSavedGames, salvageSavedGames } from './sessions';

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
