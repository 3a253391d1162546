import { accept, refuse, type Result } from '../result';
import { isFields, respell, type Fields } from './lenient';
import { currentVersion, migrate } from './migrations';
import { encodeSettings, salvageSettings, type Settings } from './settings';
import {
  makeUnfinishedFile,
  NOTHING_UNFINISHED,
  salvageUnfinishedFile,
  type Unfinished,
} from './unfinished';

const KIND = 'codebreaker-cabinet backup';
export const NOT_A_BACKUP = refuse('It is not a backup of this game.');
export const TOO_NEW = refuse('It comes from a newer version of the game.');

/** All of a backup but its list of games, which can be too long to hold at once. */
export interface BackupHead {
  readonly settings: Settings;
  readonly unfinished: Unfinished;
}

/** A backup is the three files in one, each with its own version, so their migrations serve here too. */
export function makeBackupHead({ settings, unfinished }: BackupHead): Fields {
  return {
    kind: KIND,
    version: currentVersion('backup'),
    settings: { version: currentVersion('settings'), ...encodeSettings(settings) },
    unfinished: { version: currentVersion('unfinished'), ...makeUnfinishedFile(unfinished) },
  };
}

/** All or nothing. `current` fills in the settings that an older backup lacks. */
export function parseBackupHead(input: unknown, current: Settings): Result<BackupHead> {
  const stored = isFields(input)
    ? respell(input, ['kind', 'version', 'settings', 'unfinished', 'games'])
    : {};
  if (typeof stored.kind !== 'string' || stored.kind.toLowerCase() !== KIND) return NOT_A_BACKUP;
  const { fields, newer } = migrate('backup', stored);
  if (newer) return TOO_NEW;
  if (!isFields(fields.settings)) return refuse('Its settings are missing.');
  if (!Array.isArray(fields.games)) return refuse('Its list of games is missing.');

  const settingsPart = migrate('settings', fields.settings);
  const unfinishedPart = migrate(
    'unfinished',
    isFields(fields.unfinished) ? fields.unfinished : {},
  );
  if (settingsPart.newer || unfinishedPart.newer) return TOO_NEW;

  const settings = salvageSettings(settingsPart.fields, current);
  const unfinished = salvageUnfinishedFile(unfinishedPart.fields, NOTHING_UNFINISHED);
  if (!settings.intact) return refuse('Its settings are damaged.');
  if (!unfinished.intact) return refuse('Its unfinished games are damaged.');
  return accept({ settings: settings.value, unfinished: unfinished.value });
}
