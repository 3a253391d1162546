// The history's text: one finished game a line.
import type { Outcome } from '../../src-shared/games/kind-rules';
import type { Flaw } from '../../src-shared/profile/flaw';
import {
  encodeRecord,
  flawInRecord,
  openRecord,
  type GameRecord,
} from '../../src-shared/profile/record';
import { outcomeOf } from '../../src-shared/profile/statistics';
import { readLimited, type Unread } from './files';
import { JsonCursor, type ListedObject, type ListPart } from './json-cursor';
import { parseStrictly } from './json-text';
import { MAX_HISTORY_BYTES } from './limits';
import { inBatches, type ReportProgress } from './long-work';
import { readText, takesUtf8 } from './text';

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

export const parseLine = (line: string): GameRecord | 'newer' | null =>
  openRecord(parseStrictly(line));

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

type LineTest = (line: string) => boolean;

async function readParts(
  texts: AsyncIterable<string> | Iterable<string>,
  take: (part: ListPart, line: number) => void,
  isWanted?: LineTest,
): Promise<void> {
  const cursor = new JsonCursor();
  const feed = (text: string | null): void => {
    cursor.feed(text);
    for (let part; (part = cursor.takeListPart(isWanted));) take(part, cursor.line);
  };
  for await (const text of texts) feed(text);
  feed(null);
}

/** The lines of the games that pass a test. It is quick, since the others are not even parsed. */
export async function findLines(
  texts: AsyncIterable<string> | Iterable<string>,
  isWanted: LineTest,
): Promise<string[]> {
  const lines: string[] = [];
  const take = (part: ListPart): void => {
    if (part.kind === 'object' && isWanted(part.text)) lines.push(part.text);
  };
  await readParts(texts, take, isWanted);
  return lines;
}

export interface HistoryContents {
  /** By id, in the file's order. */
  readonly entries: Map<string, HistoryEntry>;
  flaw?: Flaw;
  hasNewer: boolean;
  /** Whether it has one game a line and nothing else, in UTF-8, as the game writes it. */
  isPlain: boolean;
}

function takeGame(found: HistoryContents, { value, text, line, isPlain }: ListedObject): void {
  const record = openRecord(value);
  // Among the scraps of a damaged file, a `version` may be that of something other than a game.
  if (record === 'newer') found.hasNewer ||= isPlain || !found.flaw;
  else if (!record) found.flaw ??= { ...flawInRecord(value), line };
  else if (!found.entries.has(record.game.id))
    found.entries.set(record.game.id, entryOf(record, text));
}

/** Every game that can be read from a history, and what else was found there. */
export function readEntries(
  path: string,
  report?: ReportProgress,
): Promise<HistoryContents | Unread> {
  return readLimited(path, MAX_HISTORY_BYTES, async (size) => {
    const found: HistoryContents = {
      entries: new Map(),
      hasNewer: false,
      isPlain: await takesUtf8(path),
    };
    // With no games there is no file, so an empty one is always a sign of damage.
    if (size === 0) found.flaw = { kind: 'empty' };
    let openLists = 0;
    let lastLine = 1;
    await readParts(readText(path, report), (part, line) => {
      found.isPlain &&= part.kind === 'object' && part.isPlain;
      lastLine = line;
      if (part.kind === 'object') takeGame(found, part);
      else if (part.kind === 'flaw') found.flaw ??= part.flaw;
      else if (part.kind !== 'filler') openLists += part.kind === 'open' ? 1 : -1;
    });
    if (openLists > 0) found.flaw ??= { kind: 'cut-off', line: lastLine };
    return found;
  });
}
