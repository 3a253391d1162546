import { setImmediate as nextTurn } from 'node:timers/promises';
import { isFields } from '../../src-shared/profile/lenient';
import { migrate } from '../../src-shared/profile/migrations';
import { makeStoredRecord, parseRecord, type GameRecord } from '../../src-shared/profile/record';

/** The main process also routes input, so a long history is read a few milliseconds at a time. */
const LINES_PER_TURN = 1000;
const MAX_LINE_LENGTH = 65_536;

export const makeLine = (record: GameRecord): string => JSON.stringify(makeStoredRecord(record));

export function parseLine(line: string): GameRecord | 'newer' | null {
  if (line.length > MAX_LINE_LENGTH || !line.endsWith('}')) return null;
  try {
    const stored: unknown = JSON.parse(line);
    if (!isFields(stored)) return null;
    const { fields, newer } = migrate('record', stored);
    return newer ? 'newer' : parseRecord(fields);
  } catch {
    return null;
  }
}

/** A power loss can leave zeros or half a record with whole records joined on, unseparated. */
export const piecesOf = (line: string): string[] => line.split(/\0+|(?=\{\s*"version")/i);

/** Calls `keep` for each record that can be read, and reports on the rest. */
export async function readLines(
  text: string,
  keep: (record: GameRecord, line: string) => void,
): Promise<{ damaged: boolean; newer: boolean }> {
  const found = { damaged: false, newer: false };
  const take = (line: string): boolean => {
    const record = parseLine(line);
    if (record === 'newer') found.newer = true;
    else if (record) keep(record, line);
    return record !== null;
  };

  let count = 0;
  for (const [untrimmed] of text.matchAll(/[^\r\n]+/g)) {
    if (++count % LINES_PER_TURN === 0) await nextTurn();
    const line = untrimmed.trim();
    if (line === '' || take(line)) continue;
    found.damaged = true;
    for (const piece of piecesOf(line)) take(piece.trim());
  }
  return found;
}
