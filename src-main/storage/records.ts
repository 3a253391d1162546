// Questions about the finished games.
import { HISTORY_PAGE, type HistoryPage } from '../../src-shared/bridge';
import type { CourseStanding } from '../../src-shared/course/standing';
import { contestStandingOf, type ContestStanding } from '../../src-shared/games/contest-standing';
import { dailyFingerprint, finishedDays } from '../../src-shared/games/daily';
import type { Fingerprint } from '../../src-shared/games/fingerprint';
import { lapseIdOf } from '../../src-shared/games/kinds';
import { withGame } from '../../src-shared/games/level';
import { hasShown } from '../../src-shared/games/practice';
import type { SavedGames } from '../../src-shared/play/saved-game';
import { dailyStandingOf, type DailyStanding } from '../../src-shared/profile/daily-standing';
import { linesLike, linesOfEither, linesOfModes } from '../../src-shared/profile/game-codec';
import { inPlayOrder } from '../../src-shared/profile/play-order';
import { RECENT_GAMES, showsSkill } from '../../src-shared/profile/progress';
import type { GameRecord } from '../../src-shared/profile/record';
import { matches, withoutSecondAttempts, type Filter } from '../../src-shared/profile/statistics';
import type { HistoryFile } from './history-file';
import { recordsOf, type HistoryEntry } from './history-lines';

/** A daily that went on once the clock was put right was never too late. */
export function withoutFalseLapses(
  entries: readonly HistoryEntry[],
  savedGames: SavedGames,
): HistoryEntry[] {
  const finished = finishedDays(entries);
  const goingOn = Object.values(savedGames)
    .filter(({ hasLapsed }) => !hasLapsed)
    .map(({ game }) => lapseIdOf(game));
  return entries.filter(
    ({ id, lapsed, attempt }) => !lapsed || !(finished.has(attempt) || goingOn.includes(id)),
  );
}

export function historyPage(
  all: readonly HistoryEntry[],
  page: number,
  filter: Filter = {},
): HistoryPage {
  const entries = all.filter((entry) => matches(entry, filter));
  const end = Math.max(0, entries.length - page * HISTORY_PAGE);
  const onPage = entries.slice(Math.max(0, end - HISTORY_PAGE), end);
  return { total: entries.length, records: recordsOf(onPage.reverse()) };
}

export const recentGames = (entries: readonly HistoryEntry[]): GameRecord[] =>
  recordsOf(withoutSecondAttempts(entries.filter(showsSkill)).slice(-RECENT_GAMES));

export async function courseStanding(history: HistoryFile): Promise<CourseStanding> {
  let standing: CourseStanding = {};
  for await (const records of history.search(linesOfModes('course')))
    standing = records.map(({ game }) => game).reduce(withGame, standing);
  return standing;
}

/** The games whose lines match, oldest first. */
async function searchInOrder(history: HistoryFile, pattern: RegExp): Promise<GameRecord[]> {
  const found: { record: GameRecord; finishedAtMs: number }[] = [];
  for await (const records of history.search(pattern)) {
    for (const record of records)
      found.push({ record, finishedAtMs: Date.parse(record.finishedAt) });
  }
  return inPlayOrder(found, Date.now()).map(({ record }) => record);
}

export async function dailyStanding(history: HistoryFile, today: number): Promise<DailyStanding> {
  const code = dailyFingerprint(today);
  const lines = linesOfEither(linesOfModes('daily'), ...(code ? [linesLike(code)] : []));
  return dailyStandingOf(await searchInOrder(history, lines), today);
}

export async function contestStanding(history: HistoryFile): Promise<ContestStanding> {
  const records = await searchInOrder(history, linesOfModes('run', 'duel'));
  return contestStandingOf(records.map(({ game }) => game));
}

export async function hasPlayed(history: HistoryFile, code: Fingerprint): Promise<boolean> {
  for await (const records of history.search(linesLike(code))) {
    if (records.some(({ game }) => hasShown(game, code))) return true;
  }
  return false;
}

/** A history that is out of reach, along with its copy, may hold any code. */
export const mayHavePlayed = async (history: HistoryFile, code: Fingerprint): Promise<boolean> =>
  (await hasPlayed(history, code)) ||
  (history.gap === 'unreadable' && history.recorded.length === 0);
