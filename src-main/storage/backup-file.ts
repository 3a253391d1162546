// A backup as a file. It can hold a million games, so it is written and read a piece at a time.
import {
  parseBackupHead,
  type BackupFault,
  type BackupHead,
} from '../../src-shared/profile/backup';
import type { Flaw } from '../../src-shared/profile/flaw';
import { asKeyword, type Fields } from '../../src-shared/profile/lenient';
import { flawInRecord, openRecord, type GameRecord } from '../../src-shared/profile/record';
import type { Settings } from '../../src-shared/profile/settings';
import { accept, refuse, type Result } from '../../src-shared/result';
import { readLimited } from './files';
import type { HistoryEntry } from './history-lines';
import { isFiller, JsonCursor, type ListedObject } from './json-cursor';
import { lineBreaksIn, parseJson } from './json-text';
import { MAX_BACKUP_BYTES, MAX_BACKUP_HEAD_LENGTH } from './limits';
import { inBatches, type ReportProgress } from './long-work';
import { readText } from './text';

/** JSON with one game a line, each just as the history has it. */
export async function* backupText(
  head: Fields,
  entries: readonly HistoryEntry[],
  report?: ReportProgress,
): AsyncGenerator<string> {
  yield `${JSON.stringify(head).slice(0, -1)},"games":[`;
  let separator = '\n';
  for await (const batch of inBatches(entries, report)) {
    yield separator + batch.map(({ line }) => line).join(',\n');
    separator = ',\n';
  }
  yield '\n]}\n';
}

/** Hands over each of the `games` as it comes, and keeps the text around them. */
class BackupParser {
  private readonly cursor = new JsonCursor();
  /** The text so far, with the list of games left empty. */
  private head = '';
  private firstToken = '';
  private depth = 0;
  private lastKey = '';
  private isAmongGames = false;
  private gamesLine = Infinity;
  private flaw: Flaw | undefined;

  constructor(private readonly takeGame: (game: ListedObject) => void) {}

  /** Why there is no need to read on. */
  get fault(): BackupFault | null {
    if (!['', '{'].includes(this.firstToken))
      return { kind: this.firstToken === '[' ? 'not-a-backup' : 'not-json' };
    if (this.flaw) return { kind: 'broken-json', flaw: this.flaw };
    return this.head.length > MAX_BACKUP_HEAD_LENGTH ? { kind: 'not-a-backup' } : null;
  }

  /** Takes the next piece of the text, or null at its end. */
  feed(text: string | null): void {
    this.cursor.feed(text);
    while (this.isAmongGames ? this.readAmongGames() : this.readInHead());
  }

  finish(): Result<unknown, BackupFault> {
    this.feed(null);
    if (this.fault) return refuse(this.fault);
    if (this.firstToken === '') return refuse({ kind: 'empty' });
    const { value, flaw } = parseJson(this.head);
    return flaw ? refuse({ kind: 'broken-json', flaw: this.placedInFile(flaw) }) : accept(value);
  }

  private readInHead(): boolean {
    const token = this.cursor.takeToken();
    if (token === null) return false;
    this.head += token;
    if (this.firstToken === '' && !isFiller(token)) this.firstToken = token;
    if (token === '[' && this.depth === 1 && this.lastKey === 'games') {
      this.isAmongGames = true;
      this.gamesLine = this.cursor.line;
    } else if (token === '{' || token === '[') this.depth++;
    else if (token === '}' || token === ']') this.depth--;
    else if (this.depth === 1 && token.startsWith('"'))
      this.lastKey = asKeyword(token.slice(1, -1));
    return true;
  }

  private readAmongGames(): boolean {
    const part = this.cursor.takeListPart();
    const { line } = this.cursor;
    if (part?.kind === 'object') this.takeGame(part);
    else if (part?.kind === 'flaw') this.flaw ??= part.flaw;
    else if (part?.kind === 'open') this.flaw ??= { kind: 'unexpected', text: '[', line };
    else if (part?.kind === 'close') {
      this.head += ']';
      this.isAmongGames = false;
    }
    return part !== null;
  }

  /** The head lacks the lines of the games, so what follows them lies further down in the file. */
  private placedInFile(flaw: Flaw): Flaw {
    const { line = 0 } = flaw;
    const linesOfGames = this.cursor.line - lineBreaksIn(this.head) - 1;
    return line < this.gamesLine ? flaw : { ...flaw, line: line + linesOfGames };
  }
}

async function parseFile(
  path: string,
  parser: BackupParser,
  report: ReportProgress,
): Promise<Result<unknown, BackupFault>> {
  for await (const text of readText(path, report)) {
    parser.feed(text);
    if (parser.fault) return refuse(parser.fault);
  }
  return parser.finish();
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
  const parser = new BackupParser(({ value, text, line }) => {
    count++;
    if (faults.length > 0) return;
    const record = openRecord(value);
    if (record === 'newer') faults.push(refuse({ kind: 'too-new' }));
    else if (record) takeGame(record, text);
    else
      faults.push(
        refuse({ kind: 'game-damaged', number: count, flaw: { ...flawInRecord(value), line } }),
      );
  });

  const parsed = await readLimited(path, MAX_BACKUP_BYTES, () => parseFile(path, parser, report));
  if (parsed === 'oversized') return refuse({ kind: 'too-large' });
  if (typeof parsed === 'string') return refuse({ kind: 'cannot-open' });
  const head = parsed.ok ? parseBackupHead(parsed.value, current) : parsed;
  return head.ok ? (faults[0] ?? head) : head;
}
