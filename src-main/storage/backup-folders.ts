// The names of the files that the game saves for the player, and finding its backups again.
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { timeLabel } from './files';

export const backupName = (): string => `codebreaker-backup-${timeLabel().slice(0, 15)}.json`;
export const exportName = (): string => `codebreaker-games-${timeLabel().slice(0, 15)}.csv`;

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
