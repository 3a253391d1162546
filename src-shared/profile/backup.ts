import type { Sessions } from '../play/session';
import { accept, refuse, type Result } from '../result';
import { isFields, respell, type Fields } from './lenient';
import { currentVersion, migrate, type Format } from './migrations';
import { makeStoredRecord, parseRecord, type GameRecord } from './record';
import { makeSessions, salvageSessions } from './sessions';
import { salvageSettings, type Settings } from './settings';

const KIND = 'codebreaker-cabinet backup';
const TOO_NEW = refuse('It comes from a newer version of the game.');

/** Everything that a player has stored. */
export interface Backup {
  readonly settings: Settings;
  readonly sessions: Sessions;
  readonly records: readonly GameRecord[];
}

/** The three files in one, each with its own version, so their migrations serve here too. */
export function makeBackup({ settings, sessions, records }: Backup): Fields {
  return {
    kind: KIND,
    version: currentVersion('backup'),
    settings: { version: currentVersion('settings'), ...settings },
    unfinished: { version: currentVersion('unfinished'), ...makeSessions(sessions) },
    games: records.map(makeStoredRecord),
  };
}

/** All or nothing. `current` fills in the settings that an older backup lacks. */
export function parseBackup(input: unknown, current: Settings): Result<Backup> {
  const stored = isFields(input)
    ? respell(input, ['kind', 'version', 'settings', 'unfinished', 'games'])
    : {};
  if (typeof stored.kind !== 'string' || stored.kind.toLowerCase() !== KIND)
    return refuse('It is not a backup of this game.');
  const { fields, newer } = migrate('backup', stored);
  if (newer) return TOO_NEW;
  if (!isFields(fields.settings)) return refuse('Its settings are missing.');
  if (!Array.isArray(fields.games)) return refuse('Its list of games is missing.');

  const part = (format: Format, value: unknown): ReturnType<typeof migrate> =>
    migrate(format, isFields(value) ? value : {});
  const [settingsPart, unfinishedPart] = [
    part('settings', fields.settings),
    part('unfinished', fields.unfinished),
  ];
  const games = fields.games.map((game) => part('record', game));
  if ([settingsPart, unfinishedPart, ...games].some((each) => each.newer)) return TOO_NEW;

  const settings = salvageSettings(settingsPart.fields, current);
  const sessions = salvageSessions(unfinishedPart.fields, {});
  const records = games.map((game) => parseRecord(game.fields));
  if (!settings.intact) return refuse('Its settings are damaged.');
  if (!sessions.intact) return refuse('Its unfinished games are damaged.');
  if (records.includes(null)) return refuse(`Game ${records.indexOf(null) + 1} in it is damaged.`);
  return accept({
    settings: settings.value,
    sessions: sessions.value,
    records: records.filter((record) => record !== null),
  });
}
