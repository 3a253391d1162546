import { shallowReactive, shallowRef } from 'vue';
import type { FoundBackups } from '../../../src-shared/bridge';
import { lapsingGames } from '../../../src-shared/play/lapsing';
import type { Omission } from '../../../src-shared/profile/merge';
import { accept } from '../../../src-shared/result';
import { say } from '../../model/say';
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
import { canUseDialogs, runJob, type Outcome } from './file-job';

function searchWords({ paths, unlisted }: FoundBackups): Block[] {
  if (unlisted.length > 0)
    return [text(say.files.restore.unlisted({ folders: unlisted }), 'alert')];
  return paths.length === 0 ? [text(say.files.restore.noneFound, 'quiet')] : [];
}

function omissionText({ present }: Needs<'present'>, { reason, count, first }: Omission): Block {
  return text(say.files.restore.leftOut[reason]({ count, name: present(first).title }), 'alert');
}

/** With no path, a dialog asks for one. */
async function restore(context: StartNeeds, path: string | null): Promise<Outcome | null> {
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
  return accept(() => [
    text(say.files.restore.restored({ count: result.value })),
    ...(result.leftOut ?? []).map((omission) => omissionText(context, omission)),
    ...lapsing.map(({ game }) =>
      text(say.files.restore.lapsed({ name: context.present(game).title }), 'alert'),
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
    choice(name, () => void runJob(context, 'restore', () => restore(context, path)));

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
    title: say.files.restore.title,
    blocks: [text(say.files.restore.effect), ...(found.value ? searchWords(found.value) : [])],
    items: [
      ...(canUseDialogs(context) ? [restoreItem('choose-file', null)] : []),
      ...(found.value?.paths ?? []).map(backupItem),
      backItem(context),
    ],
  }));
  return { ...screen, onLeave: () => (isOpen = false) };
}
