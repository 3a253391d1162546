import { boardsBefore, isDone } from '../contests/contest';
import type { Table } from '../modes';
import { canSitAt, TABLES } from '../modes/tables';
import type { Session, Sessions } from '../play/session';
import { isFields, respell, type Fields, type Salvage } from './lenient';
import { makeStoredSession, parseSession, salvageSession } from './session';

/** The games in play, by table, as unfinished.json and a backup both hold them. */
export function makeSessions(sessions: Sessions): Fields {
  const open = Object.entries(sessions).filter(([, { game }]) => !isDone(game));
  return {
    games: Object.fromEntries(
      open.map(([table, session]) => [table, { ...makeStoredSession(session), table: undefined }]),
    ),
  };
}

/** Keeps each table's game if it can be read, or as much of it as this file or `fallback` holds. */
export function salvageSessions(stored: Fields, fallback: Sessions): Salvage<Sessions> {
  const { games } = respell(stored, ['games']);
  if (!isFields(games)) return { value: fallback, intact: false };

  const value: Partial<Record<Table, Session>> = { ...fallback };
  let intact = true;
  for (const [key, entry] of Object.entries(respell(games, TABLES))) {
    const complete = parseSession(entry);
    if (!complete || !canSitAt(complete.game, key)) intact = false;
    const session = complete ?? salvageSession(entry);
    if (!session) continue;
    const table = canSitAt(session.game, key) ? key : session.table;
    const spare = fallback[table]?.game;
    const spareIsAsGood =
      spare?.id === session.game.id &&
      boardsBefore(spare) === boardsBefore(session.game) &&
      spare.moves.length >= session.game.moves.length;
    if (complete || !spareIsAsGood) value[table] = { ...session, table };
  }
  return { value, intact };
}
