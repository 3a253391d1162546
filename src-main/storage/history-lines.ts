// The history's text: one finished game a line.
import type { Outcome } from '../../src-shared/games/kind-rules';
import { encodeRecord, openRecord, type GameRecord } from '../../src-shared/profile/record';
import { outcomeOf } from '../../src-shared/profile/statistics';
import { readLimited, type Unread } from './files';
import { MAX_HISTORY_BYTES } from './limits';
import { inBatches, type ReportProgress } from './long-work';
import { readText } from './text';

const MAX_LINE_LENGTH = 65_536;

/** A finished game as it is held in memory. The rest of it is parsed from its line when needed. */
export interface HistoryEntry extends Outcome {
  readonly id: string;
  readonly line: string;
  readonly finishedAtMs: number;
}

export const makeLine = (record: GameRecord): string => JSON.stringify(encodeRecord(record));

export function entryOf(record: GameRecord, line = makeLine(record)): HistoryEntry {
  const finishedAtMs = Date.parse(record.finishedAt);
  return Object.assign(outcomeOf(record), { id: record.game.id, line, finishedAtMs });
}

export function parseLine(line: string): GameRecord | 'newer' | null {
  if (line.length > MAX_LINE_LENGTH || !line.endsWith('}')) return null;
  try {
    return openRecord(JSON.parse(line));
  } catch {
    return null;
  }
}

export function recordsOf(entries: readonly Pick<HistoryEntry, 'line'>[]): GameRecord[] {
  return entries
    .map(({ line }) => parseLine(line))
    .filter((record) => record !== null && record !== 'newer');
}

/** The room that these take in a file. */
export const bytesOf = (entries: readonly HistoryEntry[]): number =>
  entries.reduce((bytes, { line }) => bytes + Buffer.byteLength(line) + 1, 0);

export const linesOf = (entries: readonly HistoryEntry[]): string =>
  entries.map(({ line }) => `${line}\n`).join('');

export async function* historyText(
  entries: readonly HistoryEntry[],
  report?: ReportProgress,
): AsyncGenerator<string> {
  for await (const batch of inBatches(entries, report)) yield linesOf(batch);
}

/** A power loss can leave zeros or half a record with whole records joined on, unseparated. */
export const piecesOf = (line: string): string[] => line.split(/\0+|(?=\{\s*"version")/i);

/** A file's lines, trimmed, some hundreds at a time. A line that is far too long comes in parts. */
export async function* readLines(path: string, report?: ReportProgress): AsyncGenerator<string[]> {
  let unfinished = '';
  for await (const text of readText(path, report)) {
    const lines = (unfinished + text).split(/[\r\n]+/);
    const last = lines.at(-1) ?? '';
    // The record after a long run of zeros is kept whole.
    const cut = Math.max(0, last.length - MAX_LINE_LENGTH);
    unfinished = last.slice(cut);
    yield lines.with(-1, last.slice(0, cut)).map((line) => line.trim());
  }
  yield [unfinished.trim()];
}

export interface HistoryContents {
  /** By id, in the file's order. */
  readonly entries: Map<string, HistoryEntry>;
  readonly hasDamage: boolean;
  readonly hasNewer: boolean;
}

/** Every game that can be read from a history, and what else was found there. */
export function readEntries(
  path: string,
  report?: ReportProgress,
): Promise<HistoryContents | Unread> {
  return readLimited(path, MAX_HISTORY_BYTES, async (size) => {
    const entries = new Map<string, HistoryEntry>();
    // With no games there is no file, so an empty one is always a sign of damage.
    const found = { hasDamage: size === 0, hasNewer: false };
    const take = (line: string): boolean => {
      const record = parseLine(line);
      if (record === 'newer') found.hasNewer = true;
      else if (record && !entries.has(record.game.id))
        entries.set(record.game.id, entryOf(record, line));
      return record !== null;
    };
    for await (const lines of readLines(path, report)) {
      for (const line of lines) {
        if (line === '' || take(line)) continue;
        found.hasDamage = true;
        for (const piece of piecesOf(line)) take(piece.trim());
      }
    }
    return { entries, ...found };
  });
}
