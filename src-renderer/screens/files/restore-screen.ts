import { shallowRef } from 'vue';
import { backItem } from '../page/items';
import { text, type Item } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { savedGamesOf } from '../starting/deal-game';
import type { StartNeeds } from '../starting/enter-game';
import { plural } from '../words';
import { canUseDialogs, showOutcome } from './outcome';

const LONGEST_LABEL = 26;

/** `.../codebreaker-backup-20260930T100000.json` is "2026-09-30 10:00 UTC". A renamed one keeps its own ending. */
function backupLabel(path: string): string {
  const stamp = /backup-([^\\/]*)\.json$/.exec(path)?.[1] ?? '';
  return stamp
    .replace(/^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)\d+/, '$1-$2-$3 $4:$5 UTC')
    .slice(0, LONGEST_LABEL);
}

/** With no path, a dialog asks for one. */
async function restore(context: StartNeeds, path: string | null): Promise<void> {
  const { bridge, preferences, play, daily } = context;
  const result = await bridge.request('restore', path);
  if (result?.ok) {
    const restored = await bridge.request('start', null);
    preferences.adopt(restored.preferences);
    play.act({ kind: 'restore', saved: savedGamesOf(context, restored) });
    void daily.refresh();
  }
  showOutcome(context, result, (added) => [
    text(`Restored, with ${plural(added, 'finished game')} that you did not have.`),
  ]);
}

export function restoreScreen(context: StartNeeds): Screen {
  const found = shallowRef<string[]>([]);
  void context.bridge.request('findBackups', null).then((paths) => (found.value = paths));
  const restoreItem = (label: string, path: string | null): Item => ({
    label,
    choose: () => void restore(context, path),
  });
  return pageScreen(context, () => ({
    name: 'restore',
    title: 'Restore',
    blocks: [text("A backup's games are added to yours, and its settings are taken.")],
    items: [
      ...(canUseDialogs(context) ? [restoreItem('Choose a file', null)] : []),
      ...found.value.map((path) => restoreItem(backupLabel(path), path)),
      backItem(context),
    ],
  }));
}
