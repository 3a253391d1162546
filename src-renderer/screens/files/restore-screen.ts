import { shallowReactive, shallowRef } from 'vue';
import type { FileRefusal, FoundBackups } from '../../../src-shared/bridge';
import { lapsingGames } from '../../../src-shared/play/lapsing';
import type { Omission, OmissionReason } from '../../../src-shared/profile/merge';
import { accept, type Result } from '../../../src-shared/result';
import { plural } from '../../../src-shared/words';
import type { Block } from '../../model/view';
import type { ChoiceName } from '../choices';
import type { Needs } from '../context';
import { backItem, choice } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Item, Screen } from '../screen';
import { startingPointOf, turnCalendar } from '../starting/enter-game';
import type { StartNeeds } from '../starting/offer-game';
import { backupWords } from './backup-words';
import { canUseDialogs, runJob } from './file-job';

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

function searchWords({ paths, unlisted }: FoundBackups): Block[] {
  if (unlisted.length > 0) return [text(`Cannot look in ${unlisted.join(' or ')}`, 'alert')];
  return paths.length === 0 ? [text(NONE_FOUND, 'quiet')] : [];
}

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
  const found = shallowRef<FoundBackups | null>(null);
  const counts = shallowReactive(new Map<string, number | null>());
  let isOpen = true;

  /** A large backup takes a moment to count, so the numbers follow the list. */
  async function findAndCount(): Promise<void> {
    found.value = await bridge.request('findBackups', null);
    for (const path of found.value.paths) {
      if (isOpen) counts.set(path, await bridge.request('countBackup', path));
    }
  }
  void findAndCount();

  const restoreItem = (name: ChoiceName, path: string | null): Item =>
    choice(name, () => void runJob(context, 'Restore', () => restore(context, path)));

  function backupItem(path: string): Item {
    const { label, ...words } = backupWords(
      path,
      found.value?.paths ?? [],
      counts.get(path) ?? null,
    );
    return { ...restoreItem({ id: 'backup', label }, path), ...words };
  }

  const screen = pageScreen(context, () => ({
    name: 'restore',
    title: 'Restore',
    blocks: [
      text("A backup's games are added to yours, and its settings are taken."),
      ...(found.value ? searchWords(found.value) : []),
    ],
    items: [
      ...(canUseDialogs(context) ? [restoreItem('choose-file', null)] : []),
      ...(found.value?.paths ?? []).map(backupItem),
      backItem(context),
    ],
  }));
  return { ...screen, onLeave: () => (isOpen = false) };
}
