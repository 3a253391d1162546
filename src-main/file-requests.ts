import { join } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import * as v from 'valibot';
import { refuse } from '../src-shared/result';
import { checked, type Handlers } from './ipc';
import type { Profile } from './storage/profile';
import * as transfers from './storage/transfers';

const MOST_BACKUPS_OFFERED = 6;
const JSON_FILES = [{ name: 'Backup', extensions: ['json'] }];
const CSV_FILES = [{ name: 'Spreadsheet', extensions: ['csv'] }];

type FileRequest = 'exportHistory' | 'backUp' | 'findBackups' | 'restore' | 'resetRecords';

/** The page never names a path of its own: a dialog does, or it is one of the backups found here. */
export function fileHandlers(window: BrowserWindow, profile: Profile): Pick<Handlers, FileRequest> {
  const documents = (): string => app.getPath('documents');
  const resets = (): string => join(app.getPath('userData'), 'data', 'backups');
  const offered = async (): Promise<string[]> =>
    (await transfers.findBackups([documents(), resets()])).slice(0, MOST_BACKUPS_OFFERED);

  const saving = (
    name: () => string,
    filters: typeof JSON_FILES,
    save: typeof transfers.backUp,
  ): Handlers['backUp'] =>
    checked(v.strictObject({ ask: v.boolean() }), async ({ ask }) => {
      const defaultPath = join(documents(), name());
      const path = ask
        ? (await dialog.showSaveDialog(window, { defaultPath, filters })).filePath
        : defaultPath;
      return path ? save(profile, path) : null;
    });

  return {
    exportHistory: saving(transfers.exportName, CSV_FILES, transfers.exportHistory),
    backUp: saving(transfers.backupName, JSON_FILES, transfers.backUp),
    findBackups: checked(v.null(), offered),
    restore: checked(v.nullable(v.string()), async (known) => {
      if (known !== null) {
        return (await offered()).includes(known)
          ? transfers.restore(profile, known)
          : refuse('That backup is no longer there.');
      }
      const chosen = await dialog.showOpenDialog(window, {
        defaultPath: documents(),
        filters: JSON_FILES,
        properties: ['openFile'],
      });
      const [path] = chosen.filePaths;
      return path ? transfers.restore(profile, path) : null;
    }),
    resetRecords: checked(v.null(), () =>
      transfers.resetRecords(profile, join(resets(), transfers.backupName())),
    ),
  };
}
