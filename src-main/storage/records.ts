// Questions about the finished games.
import { HISTORY_PAGE, type DailyStanding, type HistoryPage } from '../../src-shared/bridge';
import { codeToText } from '../../src-shared/engine/code';
import { gameCodeOf, parseGameCode } from '../../src-shared/engine/game-code';
import { DAILY_MODE } from '../../src-shared/modes/daily';
import type { GameRecord } from '../../src-shared/profile/record';
import { statisticsOf } from '../../src-shared/profile/statistics';
import type { Entry } from './history-file';
import { parseLine } from './history-lines';

export function recordsOf(entries: readonly Entry[]): GameRecord[] {
  return entries
    .map(({ line }) => parseLine(line))
    .filter((record) => record !== null && record !== 'newer');
}

export function historyPage(entries: readonly Entry[], page: number): HistoryPage {
  const found = entries.toReversed();
  return {
    total: found.length,
    records: recordsOf(found.slice(page * HISTORY_PAGE, (page + 1) * HISTORY_PAGE)),
  };
}

export function dailyStanding(entries: readonly Entry[], today: number): DailyStanding {
  const [record = null] = recordsOf(entries.filter(({ day }) => day === today));
  return {
    game: record?.game ?? null,
    streak: statisticsOf(entries, { mode: DAILY_MODE }, today).streak,
  };
}

export function hasPlayed(entries: readonly Entry[], gameCode: string): boolean {
  const wanted = parseGameCode(gameCode);
  if (!wanted.ok) return false;
  // Only the few lines that mention the secret are worth parsing.
  const secret = `"${codeToText(wanted.value.secret)}"`;
  return recordsOf(entries.filter(({ line }) => line.includes(secret))).some(
    ({ game }) => gameCodeOf(game) === gameCode,
  );
}
