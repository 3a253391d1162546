// Names the files that the game saves for the player, finds its backups again, and counts their games.
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { readLimited, timeLabel } from './files';
import { MAX_BACKUP_BYTES } from './limits';
import { readText } from './text';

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

/** Every finished game has this key once, and inside a string its quotes would be escaped. */
const FINISH_KEY = /"finishedAt"\s{0,8}:/gi;
const LONGEST_FINISH_KEY = 21;

/** A quick count of a backup's games, which checks nothing. Null if the file cannot be read. */
export async function countGames(path: string): Promise<number | null> {
  const counted = await readLimited(path, MAX_BACKUP_BYTES, async () => {
    let games = 0;
    let unmatched = '';
    for await (const text of readText(path)) {
      const between = (unmatched + text).split(FINISH_KEY);
      games += between.length - 1;
      unmatched = between.at(-1)?.slice(-LONGEST_FINISH_KEY) ?? '';
    }
    return { games };
  });
  return typeof counted === 'string' ? null : counted.games;
}
