import { shallowReactive, shallowRef } from 'vue';
import type { FileRefusal } from '../../../src-shared/bridge';
import { lapsingGames } from '../../../src-shared/play/lapsing';
import type { Omission, OmissionReason } from '../../../src-shared/profile/merge';
import { accept, type Result } from '../../../src-shared/result';
import { plural, withCommas } from '../../../src-shared/words';
import type { Block } from '../../model/view';
import type { ChoiceName } from '../choices';
import type { Needs } from '../context';
import { backItem, choice } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Item, Screen } from '../screen';
import { startingPointOf, turnCalendar } from '../starting/enter-game';
import type { StartNeeds } from '../starting/offer-game';
import { canUseDialogs, runJob } from './file-job';

const LONGEST_LABEL = 19;
/** What a line has for a label and its value together. */
const LINE_ROOM = 26;
const UTC_STAMP = /^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)(?:-\d+)?$/;

/** The local time in a name such as `codebreaker-backup-20260930T100000.json`, or a renamed one's own ending. */
function timeIn(path: string): { short: string; full: string } {
  const ending = /backup-([^\\/]*)\.json$/.exec(path)?.[1] ?? '';
  const time = new Date(ending.replace(UTC_STAMP, '$1-$2-$3T$4:$5:$6Z'));
  if (!UTC_STAMP.test(ending) || Number.isNaN(time.getTime())) {
    const name = ending.slice(0, LONGEST_LABEL);
    return { short: name, full: name };
  }
  // Swedish writes a time as ISO 8601 does, but with a space: 2026-09-30 10:00:00.
  const full = time.toLocaleString('sv');
  return { short: full.slice(0, -':00'.length), full };
}

/** Backups made in one minute show their seconds too. */
function backupLabel(path: string, all: readonly string[]): string {
  const { short, full } = timeIn(path);
  return all.some((other) => other !== path && timeIn(other).short === short) ? full : short;
}

/** The longest way of giving the number that fits beside the label. */
function gamesBeside(label: string, games: number): string {
  const ways = [plural(games, 'game'), withCommas(games)];
  return ways.find((words) => label.length + words.length <= LINE_ROOM) ?? String(games);
}

/** Three lines each at most, so that all of them fit one page. */
const WHY_LEFT_OUT: Record<OmissionReason, (games: string) => string> = {
  'ended-differently': (games) => `Left out: ${games} that ended differently here.`,
  'over-here': (games) => `Left out: ${games} that you have already finished.`,
  'played-differently': (games) =>
    `Left out: ${games} that you have played further or differently.`,
  'slot-taken': (games) => `Left out: ${games} under way, as you have your own.`,
  'now-practice': (games) => `Now practice: ${games} whose code you had seen.`,
  'over-there': (games) => `Closed: ${games} that the backup has finished.`,
};

const NONE_FOUND = "No backup was found in Documents, or among the game's own.";

function omissionText({ present }: Needs<'present'>, { reason, count, first }: Omission): Block {
  const games = count === 1 ? `1 ${present(first).title} game` : plural(count, 'game');
  return text(WHY_LEFT_OUT[reason](games), 'alert');
}

/** With no path, a dialog asks for one. */
async function restore(
  context: StartNeeds,
  path: string | null,
): Promise<Result<Block[], FileRefusal> | null> {
  const { bridge, preferences, play, daily } = context;
  const result = await bridge.request('restore', path);
  if (!result?.ok) return result;

  const restored = await bridge.request('start', null);
  preferences.adopt(restored.preferences);
  play.act({ kind: 'restore', start: startingPointOf(context, restored) });
  const lapsing = lapsingGames(play.state, context.today());
  turnCalendar(context);
  void daily.refresh();
  void context.course.refresh();
  return accept([
    text(`Restored, with ${plural(result.value, 'finished game')} that you did not have.`),
    ...(result.leftOut ?? []).map((omission) => omissionText(context, omission)),
    ...lapsing.map(({ game }) =>
      text(`Lost: ${context.present(game).title}, now too late.`, 'alert'),
    ),
  ]);
}

export function restoreScreen(context: StartNeeds): Screen {
  const { bridge } = context;
  const found = shallowRef<string[] | null>(null);
  const counts = shallowReactive(new Map<string, number | null>());
  let isOpen = true;

  /** A large backup takes a moment to count, so the numbers follow the list. */
  async function findAndCount(): Promise<void> {
    found.value = await bridge.request('findBackups', null);
    for (const path of found.value) {
      if (isOpen) counts.set(path, await bridge.request('countBackup', path));
    }
  }
  void findAndCount();

  const restoreItem = (name: ChoiceName, path: string | null): Item =>
    choice(name, () => void runJob(context, 'Restore', () => restore(context, path)));

  function backupItem(path: string): Item {
    const item = restoreItem({ id: 'backup', label: backupLabel(path, found.value ?? []) }, path);
    const games = counts.get(path) ?? null;
    if (games === null) return item;
    return {
      ...item,
      value: gamesBeside(item.label, games),
      note: `${plural(games, 'finished game')}.`,
    };
  }

  const screen = pageScreen(context, () => ({
    name: 'restore',
    title: 'Restore',
    blocks: [
      text("A backup's games are added to yours, and its settings are taken."),
      ...(found.value?.length === 0 ? [text(NONE_FOUND, 'quiet')] : []),
    ],
    items: [
      ...(canUseDialogs(context) ? [restoreItem('choose-file', null)] : []),
      ...(found.value ?? []).map(backupItem),
      backItem(context),
    ],
  }));
  return { ...screen, onLeave: () => (isOpen = false) };
}
