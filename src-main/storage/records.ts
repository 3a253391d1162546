// Questions about the finished games.
import { HISTORY_PAGE, type HistoryPage } from '../../src-shared/bridge';
import { codeToText } from '../../src-shared/engine/code';
import { gameCodeOf, parseGameCode } from '../../src-shared/engine/game-code';
import { dailyStandingOf, type DailyStanding } from '../../src-shared/profile/daily-standing';
import { inPlayOrder } from '../../src-shared/profile/play-order';
import type { GameRecord } from '../../src-shared/profile/record';
import type { HistoryFile } from './history-file';
import { recordsOf, type Entry } from './history-lines';

export function historyPage(entries: readonly Entry[], page: number): HistoryPage {
  const end = Math.max(0, entries.length - page * HISTORY_PAGE);
  const onPage = entries.slice(Math.max(0, end - HISTORY_PAGE), end);
  return { total: entries.length, records: recordsOf(onPage.reverse()) };
}

export async function dailyStanding(history: HistoryFile, today: number): Promise<DailyStanding> {
  const found: { record: GameRecord; finishedAtMs: number }[] = [];
  for await (const records of history.search(/"\s*day\s*"/i)) {
    for (const record of records)
      found.push({ record, finishedAtMs: Date.parse(record.finishedAt) });
  }
  const oldestFirst = inPlayOrder(found, Date.now()).map(({ record }) => record);
  return dailyStandingOf(oldestFirst, today);
}

export async function hasPlayed(history: HistoryFile, gameCode: string): Promise<boolean> {
  const wanted = parseGameCode(gameCode);
  if (!wanted.ok) return false;
  // Only the few lines that have this secret are worth parsing.
  const secret = new RegExp(`secret\\s*"\\s*:\\s*"${codeToText(wanted.value.secret)}"`, 'i');
  for await (const records of history.search(secret)) {
    if (records.some(({ game }) => gameCodeOf(game) === gameCode)) return true;
  }
  return false;
}
