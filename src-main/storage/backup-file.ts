// A backup as a file. It can hold a million games, so it is written and read a piece at a time.
import { getManyValues, none } from 'stream-chain/core';
import { Assembler } from 'stream-json/core/assembler.js';
import { jsonParser } from 'stream-json/core/parser.js';
import {
  makeBackupHead,
  parseBackupHead,
  type BackupFault,
  type BackupHead,
} from '../../src-shared/profile/backup';
import type { GameRecord } from '../../src-shared/profile/record';
import type { Settings } from '../../src-shared/profile/settings';
import { accept, refuse, type Result } from '../../src-shared/result';
import { readLimited } from './files';
import { parseLine, type HistoryEntry } from './history-lines';
import { MAX_BACKUP_BYTES, MAX_DOCUMENT_BYTES } from './limits';
import { inBatches, type ReportProgress } from './long-work';
import { readText } from './text';

/** Far more than any backup has between two games. It keeps another program's huge file out of memory. */
const MOST_TOKENS_HELD = 1_000_000;

/** JSON with one game a line, each just as the history has it. */
export async function* backupText(
  head: BackupHead,
  entries: readonly HistoryEntry[],
  report?: ReportProgress,
): AsyncGenerator<string> {
  yield `${JSON.stringify(makeBackupHead(head)).slice(0, -1)},"games":[`;
  let separator = '\n';
  for await (const batch of inBatches(entries, report)) {
    yield separator + batch.map(({ line }) => line).join(',\n');
    separator = ',\n';
  }
  yield '\n]}\n';
}

/** Parses JSON, but hands over each of the `games` as it comes, and leaves that list empty. */
class BackupParser {
  private readonly tokenize = jsonParser({
    streamValues: false,
    maxPackedLength: MAX_DOCUMENT_BYTES,
  });
  private readonly assembler = new Assembler();
  private tokensHeld = 0;

  constructor(private readonly takeGame: (stored: unknown) => void) {}

  get value(): unknown {
    return this.assembler.current;
  }

  get isOverfull(): boolean {
    return this.tokensHeld > MOST_TOKENS_HELD;
  }

  /** Takes the next piece of text, or `none` at the end. Throws if it is not JSON. */
  push(text: string | typeof none): void {
    const tokens = this.tokenize(text as string);
    if (tokens === none) return;
    for (const token of getManyValues(tokens)) {
      const { depth, current } = this.assembler.consume(token);
      this.tokensHeld++;
      const hasItem = depth === 2 && Array.isArray(current) && current.length > 0;
      if (hasItem && /^\s*games\s*$/i.test(String(this.assembler.path[0]))) {
        this.tokensHeld = 0;
        this.takeGame(current.pop());
      }
    }
  }
}

async function parseFile(
  path: string,
  parser: BackupParser,
  report: ReportProgress,
): Promise<Result<unknown, BackupFault>> {
  let firstCharacter = '';
  const isJson = (text: string | typeof none): boolean => {
    try {
      parser.push(text);
      return true;
    } catch {
      return false;
    }
  };
  const notJson = (): Result<never, BackupFault> => {
    if (firstCharacter === '') return refuse({ kind: 'empty' });
    return refuse({ kind: firstCharacter === '{' ? 'broken-json' : 'not-json' });
  };
  for await (const text of readText(path, report)) {
    firstCharacter ||= text.trimStart().charAt(0);
    if (!isJson(text)) return notJson();
    if (parser.isOverfull) return refuse({ kind: 'not-a-backup' });
  }
  return isJson(none) ? accept(parser.value) : notJson();
}

/** Calls `takeGame` for each finished game. Nothing may be made of them unless the result is good. */
export async function readBackup(
  path: string,
  current: Settings,
  takeGame: (record: GameRecord, line: string) => void,
  report: ReportProgress,
): Promise<Result<BackupHead, BackupFault>> {
  let count = 0;
  const faults: Result<never, BackupFault>[] = [];
  const parser = new BackupParser((stored) => {
    count++;
    if (faults.length > 0) return;
    const line = JSON.stringify(stored);
    const record = parseLine(line);
    if (record === 'newer') faults.push(refuse({ kind: 'too-new' }));
    else if (record === null) faults.push(refuse({ kind: 'game-damaged', number: count }));
    else takeGame(record, line);
  });

  const parsed = await readLimited(path, MAX_BACKUP_BYTES, () => parseFile(path, parser, report));
  if (parsed === 'oversized') return refuse({ kind: 'too-large' });
  if (typeof parsed === 'string') return refuse({ kind: 'cannot-open' });
  const head = parsed.ok ? parseBackupHead(parsed.value, current) : parsed;
  return head.ok ? (faults[0] ?? head) : head;
}
