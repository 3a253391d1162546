import { join } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import * as v from 'valibot';
import type { FileRefusal, FoundBackups } from '../src-shared/bridge';
import { refuse, type Result } from '../src-shared/result';
import { checked, type Handlers } from './ipc';
import { backupName, countGames, exportName, findBackups } from './storage/backup-folders';
import type { Profile } from './storage/profile';
import type { Transfers } from './storage/transfers';

const JSON_FILES = [{ name: 'Backup', extensions: ['json'] }];
const CSV_FILES = [{ name: 'Spreadsheet', extensions: ['csv'] }];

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
): Pick<Handlers, FileRequest> {
  const find = (): Promise<FoundBackups> => findBackups([documents(), backupsFolder]);
  const isOffered = async (path: string): Promise<boolean> => (await find()).paths.includes(path);

  const saving = (
    name: () => string,
    filters: typeof JSON_FILES,
    save: (path: string) => Promise<Result<string, FileRefusal>>,
  ): Handlers['backUp'] =>
    checked(v.strictObject({ ask: v.boolean() }), async ({ ask }) => {
      const defaultPath = join(documents(), name());
      const path = ask
        ? (await dialog.showSaveDialog(window, { defaultPath, filters })).filePath
        : defaultPath;
      return path ? save(path) : null;
    });

  return {
    exportHistory: saving(exportName, CSV_FILES, (path) => transfers.exportHistory(path)),
    backUp: saving(backupName, JSON_FILES, (path) => transfers.backUp(path)),
    saveElsewhere: saving(
      () => backupName('rescue'),
      JSON_FILES,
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
      const chosen = await dialog.showOpenDialog(window, {
        defaultPath: documents(),
        filters: JSON_FILES,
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
