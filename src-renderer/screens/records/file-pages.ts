import { shallowRef } from 'vue';
import type { Result } from '../../../src-shared/result';
import type { Block } from '../../model/view';
import { useDailyStore } from '../../stores/daily';
import { useGameStore } from '../../stores/game';
import { useInputStore } from '../../stores/input';
import { useNavigationStore } from '../../stores/navigation';
import { usePreferencesStore } from '../../stores/preferences';
import { backItem, link } from '../items';
import { text, type Page } from '../page';
import { plural } from '../words';

/** Null is a cancelled dialog, which needs no comment. */
function tellOutcome<T>(result: Result<T> | null, success: (value: T) => Block[]): void {
  if (!result) return;
  useNavigationStore().open(() => ({
    screen: 'outcome',
    title: result.ok ? 'Done' : 'Nothing changed',
    blocks: result.ok ? success(result.value) : [text(result.reason, 'alert')],
    items: [backItem()],
  }));
}

const savedAt =
  (words: string) =>
  (path: string): Block[] => [text(words), text(path, 'accent')];

/** A pad cannot work the system's dialogs, so its files go straight to the Documents folder. */
async function save(name: 'exportHistory' | 'backUp'): Promise<void> {
  tellOutcome(
    await window.cabinet.request(name, { ask: useInputStore().device !== 'pad' }),
    savedAt('It is saved as'),
  );
}

async function restore(path: string | null): Promise<void> {
  const result = await window.cabinet.request('restore', path);
  if (result?.ok) {
    const { preferences, sessions } = await window.cabinet.request('start', null);
    usePreferencesStore().current = preferences;
    useGameStore().restore(sessions);
    void useDailyStore().refresh();
  }
  tellOutcome(result, (added) => [
    text(`Restored, with ${plural(added, 'finished game')} that you did not have.`),
  ]);
}

function openRestore(): void {
  const found = shallowRef<string[]>([]);
  void window.cabinet.request('findBackups', null).then((paths) => (found.value = paths));
  const labelOf = (path: string): string =>
    (/backup-([^\\/]*)\.json$/.exec(path)?.[1] ?? '')
      .replace(/^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)\d+/, '$1-$2-$3 $4:$5 UTC')
      .slice(0, 26);
  useNavigationStore().open(() => ({
    screen: 'restore',
    title: 'Restore',
    blocks: [text("A backup's games are added to yours, and its settings are taken.")],
    items: [
      ...(useInputStore().device === 'pad'
        ? []
        : [{ label: 'Choose a file', choose: () => void restore(null) }]),
      ...found.value.map((path) => ({ label: labelOf(path), choose: () => void restore(path) })),
      backItem(),
    ],
  }));
}

function resetPage(): Page {
  const reset = async (): Promise<void> => {
    useNavigationStore().back();
    const result = await window.cabinet.request('resetRecords', null);
    void useDailyStore().refresh();
    tellOutcome(result, savedAt('The records are reset. Their backup is'));
  };
  return {
    screen: 'confirm',
    title: 'Reset records?',
    blocks: [
      text('This empties the history and the statistics. A backup is kept, and Restore lists it.'),
    ],
    items: [backItem(), { label: 'Reset the records', choose: () => void reset() }],
  };
}

export function filesPage(): Page {
  return {
    screen: 'files',
    title: 'Your data',
    items: [
      {
        label: 'Export the history',
        note: 'As CSV, for a spreadsheet.',
        choose: () => void save('exportHistory'),
      },
      {
        label: 'Save a backup',
        note: 'Everything, in one JSON file.',
        choose: () => void save('backUp'),
      },
      { label: 'Restore a backup', choose: openRestore },
      link('Reset the records', resetPage),
      backItem(),
    ],
  };
}
