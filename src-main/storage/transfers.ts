// Takes the player's data out of the game, and brings it back.
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { makeBackup, parseBackup } from '../../src-shared/profile/backup';
import { accept, refuse, type Result } from '../../src-shared/result';
import { csvHeading, csvLines } from './csv';
import { problemOf, readLimited, timeLabel, writeAtomically } from './files';
import { MAX_HISTORY_BYTES } from './history-file';
import type { Profile } from './profile';
import { recordsOf } from './records';
import { decodeText } from './text';

const MAX_BACKUP_BYTES = MAX_HISTORY_BYTES + 10_000_000;
const LINES_PER_TURN = 500;
const INCOMPLETE = refuse('The history cannot be read in full by this version.');

export const backupName = (): string => `codebreaker-backup-${timeLabel().slice(0, 15)}.json`;
export const exportName = (): string => `codebreaker-games-${timeLabel().slice(0, 15)}.csv`;

async function write(path: string, text: string): Promise<Result<string>> {
  try {
    await writeAtomically(path, text);
    return accept(path);
  } catch (error) {
    const causes: Record<string, string> = {
      'disk-full': 'the disk is full',
      'read-only': 'the folder is read-only',
    };
    return refuse(
      `${path} could not be written: ${causes[problemOf(error)] ?? 'the system refused it'}.`,
    );
  }
}

/** Each of these gives the path of the file it wrote. */
export async function exportHistory(profile: Profile, path: string): Promise<Result<string>> {
  const entries = await profile.finishedGames();
  if (!profile.knowsWholeHistory) return INCOMPLETE;
  let text = csvHeading();
  for (let start = 0; start < entries.length; start += LINES_PER_TURN) {
    text += csvLines(recordsOf(entries.slice(start, start + LINES_PER_TURN)));
    await nextTurn();
  }
  return write(path, text);
}

export async function backUp(profile: Profile, path: string): Promise<Result<string>> {
  const records = recordsOf(await profile.finishedGames());
  if (!profile.knowsWholeHistory) return INCOMPLETE;
  const { settings, sessions } = profile;
  return write(path, `${JSON.stringify(makeBackup({ settings, sessions, records }))}\n`);
}

export async function resetRecords(profile: Profile, backupPath: string): Promise<Result<string>> {
  const kept = await backUp(profile, backupPath);
  if (kept.ok) await profile.clearHistory();
  return kept;
}

/** Gives the number of finished games that were new. */
export async function restore(profile: Profile, path: string): Promise<Result<number>> {
  const bytes = await readLimited(path, MAX_BACKUP_BYTES);
  if (bytes === 'oversized') return refuse('It is far too large to be a backup.');
  if (typeof bytes === 'string') return refuse('The file cannot be opened.');
  const text = decodeText(bytes).trim();
  if (text === '') return refuse('The file is empty.');

  let stored: unknown;
  try {
    stored = JSON.parse(text);
  } catch {
    return refuse(
      text.startsWith('{')
        ? 'It is cut off or damaged, and is not valid JSON.'
        : 'It is not a JSON file.',
    );
  }
  const backup = parseBackup(stored, profile.settings);
  if (!backup.ok) return backup;
  await profile.finishedGames();
  if (!profile.knowsWholeHistory) return INCOMPLETE;
  if (profile.state.problem) return refuse('The game cannot save at the moment.');
  return accept(await profile.merge(backup.value));
}

/** The backups in these folders, newest first. */
export async function findBackups(folders: readonly string[]): Promise<string[]> {
  const found: { path: string; time: number }[] = [];
  for (const folder of folders) {
    const names = await readdir(folder).catch(() => []);
    for (const name of names.filter((file) => /^codebreaker-backup-.*\.json$/.test(file))) {
      const stats = await stat(join(folder, name)).catch(() => null);
      if (stats) found.push({ path: join(folder, name), time: stats.mtimeMs });
    }
  }
  return found.sort((a, b) => b.time - a.time).map(({ path }) => path);
}
