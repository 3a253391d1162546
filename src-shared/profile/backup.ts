import type { SavedGames } from '../play/saved-game';
import { accept, refuse, type Result } from '../result';
import type { Flaw } from './flaw';
import { asKeyword, isFields, respell, type Fields } from './lenient';
import { currentVersion, migrate } from './migrations';
import { encodeSettings, salvageSettings, type Settings } from './settings';
import {
  makeUnfinishedFile,
  NOTHING_UNFINISHED,
  salvageUnfinishedFile,
  type Unfinished,
} from './unfinished';

const KIND = 'codebreaker-cabinet backup';

/** Why a file cannot be restored. */
export type BackupFault =
  | { readonly kind: 'cannot-open' | 'too-large' | 'empty' | 'not-json' }
  | { readonly kind: 'not-a-backup' | 'too-new' | 'settings-missing' | 'games-missing' }
  | {
      readonly kind: 'broken-json' | 'settings-damaged' | 'unfinished-damaged';
      readonly flaw: Flaw;
    }
  /** The first game in the file is number 1. */
  | { readonly kind: 'game-damaged'; readonly number: number; readonly flaw: Flaw };

/** All of a backup but its list of games, which can be too long to hold at once. */
export interface BackupHead {
  readonly settings: Settings;
  readonly unfinished: Unfinished;
}

/** A backup is the three files in one, each with its own version, so their migrations serve here too. */
function headOf(settings: Fields, unfinished: Unfinished): Fields {
  return {
    kind: KIND,
    version: currentVersion('backup'),
    settings: { version: currentVersion('settings'), ...settings },
    unfinished: { version: currentVersion('unfinished'), ...makeUnfinishedFile(unfinished) },
  };
}

export const makeBackupHead = ({ settings, unfinished }: BackupHead): Fields =>
  headOf(encodeSettings(settings), unfinished);

/** It has no settings, since those in use may only be standing in for a file that cannot be read. */
export const rescueHead = (savedGames: SavedGames): Fields =>
  headOf({}, { savedGames, unrecorded: [] });

/** All or nothing. `current` fills in the settings that an older backup lacks. */
export function parseBackupHead(
  input: unknown,
  current: Settings,
): Result<BackupHead, BackupFault> {
  const stored = isFields(input)
    ? respell(input, ['kind', 'version', 'settings', 'unfinished', 'games'])
    : {};
  if (typeof stored.kind !== 'string' || asKeyword(stored.kind) !== KIND)
    return refuse({ kind: 'not-a-backup' });
  const { fields, newer } = migrate('backup', stored);
  if (newer) return refuse({ kind: 'too-new' });
  if (!isFields(fields.settings)) return refuse({ kind: 'settings-missing' });
  if (!Array.isArray(fields.games)) return refuse({ kind: 'games-missing' });

  const settingsPart = migrate('settings', fields.settings);
  const unfinishedPart = migrate(
    'unfinished',
    isFields(fields.unfinished) ? fields.unfinished : {},
  );
  if (settingsPart.newer || unfinishedPart.newer) return refuse({ kind: 'too-new' });

  const settings = salvageSettings(settingsPart.fields, current);
  const unfinished = salvageUnfinishedFile(unfinishedPart.fields, NOTHING_UNFINISHED);
  if (settings.flaw) return refuse({ kind: 'settings-damaged', flaw: settings.flaw });
  if (unfinished.flaw) return refuse({ kind: 'unfinished-damaged', flaw: unfinished.flaw });
  return accept({ settings: settings.value, unfinished: unfinished.value });
}
