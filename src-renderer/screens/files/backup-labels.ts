// How the backups are told apart in a list.
import { plural, withCommas } from '../../../src-shared/words';

const LONGEST_LABEL = 19;
/** What a line has for a label and its value together. */
const LINE_ROOM = 26;
const UTC_STAMP = /^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)(?:-\d+)?$/;

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** The local time in a name such as `codebreaker-backup-20260930T100000.json`, or a renamed one's own ending. */
function timeIn(path: string): { short: string; full: string } {
  const ending = /backup-([^\\/]*)\.json$/.exec(path)?.[1] ?? '';
  const time = new Date(ending.replace(UTC_STAMP, '$1-$2-$3T$4:$5:$6Z'));
  if (!UTC_STAMP.test(ending) || Number.isNaN(time.getTime())) {
    const name = ending.slice(0, LONGEST_LABEL);
    return { short: name, full: name };
  }
  const date = [time.getFullYear(), time.getMonth() + 1, time.getDate()].map(twoDigits).join('-');
  const short = `${date} ${twoDigits(time.getHours())}:${twoDigits(time.getMinutes())}`;
  return { short, full: `${short}:${twoDigits(time.getSeconds())}` };
}

/** Backups made in one minute show their seconds too. */
export function backupLabel(path: string, all: readonly string[]): string {
  const { short, full } = timeIn(path);
  return all.some((other) => other !== path && timeIn(other).short === short) ? full : short;
}

/** The longest way of giving the number that fits beside the label. */
export function gamesBeside(label: string, games: number): string {
  const ways = [plural(games, 'game'), withCommas(games)];
  return ways.find((words) => label.length + words.length <= LINE_ROOM) ?? String(games);
}
