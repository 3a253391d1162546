import { join } from 'node:path';
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import * as v from 'valibot';
import type { FileRefusal, FoundBackups } from '../src-shared/bridge';
import type { Catalogue } from '../src-shared/languages/catalogue';
import { refuse, type Result } from '../src-shared/result';
import { checked, type Handlers } from './ipc';
import type { LanguageInUse } from './language';
import { backupName, countGames, exportName, findBackups } from './storage/backup-folders';
import type { Profile } from './storage/profile';
import type { Transfers } from './storage/transfers';

function filtersFor(desktop: Catalogue['desktop'], extension: 'json' | 'csv'): FileFilter[] {
  const name = extension === 'json' ? desktop.dialogs.backup : desktop.dialogs.spreadsheet;
  return [{ name, extensions: [extension] }];
}

export type FileRequest =
  | 'exportHistory'
  | 'backUp'
  | 'saveElsewhere'
  | 'findBackups'
  | 'countBackup'
  | 'restore'
  | 'resetRecords';

/** Electron throws if the system has no Documents folder, or has moved it to a drive that is gone. */
function documents(): string {
  try {
    return app.getPath('documents');
  } catch {
    return app.getPath('home');
  }
}

/** The page never names a path of its own: a dialog does, or it is one of the backups found here. */
export function fileHandlers(
  window: BrowserWindow,
  { backupsFolder }: Profile,
  transfers: Transfers,
  language: LanguageInUse,
): Pick<Handlers, FileRequest> {
  const find = (): Promise<FoundBackups> => findBackups([documents(), backupsFolder]);
  const isOffered = async (path: string): Promise<boolean> => (await find()).paths.includes(path);

  async function askWhereToSave(defaultPath: string, extension: 'json' | 'csv'): Promise<string> {
    const desktop = await language.words();
    const chosen = await dialog.showSaveDialog(window, {
      title: desktop.dialogs.saveTitle,
      buttonLabel: desktop.dialogs.save,
      defaultPath,
      filters: filtersFor(desktop, extension),
    });
    const path = chosen.filePath;
    // GTK's dialog leaves a name as it was typed, and would then not list the file.
    return !path || path.toLowerCase().endsWith(`.${extension}`) ? path : `${path}.${extension}`;
  }

  const saving = (
    name: () => string,
    extension: 'json' | 'csv',
    save: (path: string) => Promise<Result<string, FileRefusal>>,
  ): Handlers['backUp'] =>
    checked(v.strictObject({ ask: v.boolean() }), async ({ ask }) => {
      const defaultPath = join(documents(), name());
      const path = ask ? await askWhereToSave(defaultPath, extension) : defaultPath;
      return path ? save(path) : null;
    });

  return {
    exportHistory: saving(exportName, 'csv', (path) => transfers.exportHistory(path)),
    backUp: saving(backupName, 'json', (path) => transfers.backUp(path)),
    saveElsewhere: saving(
      () => backupName('rescue'),
      'json',
      (path) => transfers.saveElsewhere(path),
    ),
    findBackups: checked(v.null(), find),
    countBackup: checked(v.string(), async (path) =>
      (await isOffered(path)) ? countGames(path) : null,
    ),
    restore: checked(v.nullable(v.string()), async (known) => {
      if (known !== null) {
        return (await isOffered(known))
          ? transfers.restore(known)
          : refuse({ kind: 'backup-gone' });
      }
      const desktop = await language.words();
      const chosen = await dialog.showOpenDialog(window, {
        title: desktop.dialogs.openTitle,
        buttonLabel: desktop.dialogs.open,
        defaultPath: documents(),
        filters: filtersFor(desktop, 'json'),
        properties: ['openFile'],
      });
      const [path] = chosen.filePaths;
      return path ? transfers.restore(path) : null;
    }),
    resetRecords: checked(v.null(), () =>
      transfers.resetRecords(join(backupsFolder, backupName('reset'))),
    ),
  };
}
