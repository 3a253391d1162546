// How Restore lists a backup. All but the number of its games comes from the file's name.
import { BACKUP_OCCASIONS } from '../../../src-shared/bridge';
import { say } from '../../model/say';

const LONGEST_LABEL = 19;
/** What a line has for a label and its value together. */
const LINE_ROOM = 28;
const UTC_STAMP = /^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)(?:-([a-z]+))?(?:-\d+)?$/;

interface BackupName {
  readonly short: string;
  /** With the seconds. */
  readonly full: string;
  readonly note?: string;
}

/** The local time in a name such as `codebreaker-backup-20260930T100000-reset.json`, or a renamed one's own ending. */
function nameOf(path: string): BackupName {
  const ending = /backup-([^\\/]*)\.json$/.exec(path)?.[1] ?? '';
  const time = new Date(ending.replace(UTC_STAMP, '$1-$2-$3T$4:$5:$6Z'));
  const suffix = UTC_STAMP.exec(ending)?.[7];
  const occasion = BACKUP_OCCASIONS.find((each) => each === suffix);
  if (!UTC_STAMP.test(ending) || Number.isNaN(time.getTime()) || suffix !== occasion) {
    const name = ending.slice(0, LONGEST_LABEL);
    return { short: name, full: name };
  }
  const words = occasion && say.files.restore.occasions[occasion];
  // Swedish writes a time as ISO 8601 does, but with a space: 2026-09-30 10:00:00.
  const local = time.toLocaleString('sv');
  // The line has no room for both the occasion and the year.
  const full = words ? `${words.name} ${local.slice('2026-'.length)}` : local;
  return { short: full.slice(0, -':00'.length), full, note: words?.note };
}

/** The longest way of giving the number that fits beside the label. */
function gamesBeside(label: string, games: number): string {
  const ways = [say.files.restore.games({ count: games }), say.format.number(games)];
  return ways.find((words) => label.length + words.length <= LINE_ROOM) ?? String(games);
}

/** Backups made in one minute show their seconds too. `games` is null until they have been counted. */
export function backupWords(
  path: string,
  all: readonly string[],
  games: number | null,
): { label: string; value?: string; note?: string } {
  const { short, full, note } = nameOf(path);
  const label = all.some((other) => other !== path && nameOf(other).short === short) ? full : short;
  if (games === null) return { label, note };
  const count = say.files.restore.holds({ count: games });
  return { label, value: gamesBeside(label, games), note: note ? `${note} ${count}` : count };
}
