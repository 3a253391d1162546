import type { Sessions } from '../play/session';
import { isFields, respell, type Fields, type Salvage } from './lenient';
import { migrate } from './migrations';
import { makeStoredRecord, parseRecord, type GameRecord } from './record';
import { makeSessions, salvageSessions } from './sessions';

/** What unfinished.json holds. */
export interface Unfinished {
  readonly sessions: Sessions;
  /** Finished games that the history could not take yet. */
  readonly unrecorded: readonly GameRecord[];
}

export const NOTHING_UNFINISHED: Unfinished = { sessions: {}, unrecorded: [] };

export function makeUnfinishedFile({ sessions, unrecorded }: Unfinished): Fields {
  const waiting = unrecorded.map(makeStoredRecord);
  return { ...makeSessions(sessions), unrecorded: waiting.length > 0 ? waiting : undefined };
}

export function salvageUnfinishedFile(stored: Fields, fallback: Unfinished): Salvage<Unfinished> {
  const sessions = salvageSessions(stored, fallback.sessions);
  const { unrecorded: listed = [] } = respell(stored, ['unrecorded']);
  const entries: unknown[] = Array.isArray(listed) ? listed : [listed];
  const records = entries.map((entry) =>
    isFields(entry) ? parseRecord(migrate('record', entry).fields) : null,
  );
  return {
    value: {
      sessions: sessions.value,
      unrecorded: [...fallback.unrecorded, ...records.filter((record) => record !== null)],
    },
    intact: sessions.intact && !records.includes(null),
  };
}
