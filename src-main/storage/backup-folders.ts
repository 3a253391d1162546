// Names the files that the game saves for the player, finds its backups again, and counts their games.
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { BackupOccasion, FoundBackups } from '../../src-shared/bridge';
import { readLimited, retrying, timeLabel, unlessMissing } from './files';
import { MAX_BACKUP_BYTES } from './limits';
import { readText } from './text';

export const backupName = (occasion?: BackupOccasion): string =>
  `codebreaker-backup-${timeLabel().slice(0, 15)}${occasion ? `-${occasion}` : ''}.json`;
export const exportName = (): string => `codebreaker-games-${timeLabel().slice(0, 15)}.csv`;

export async function findBackups(folders: readonly string[]): Promise<FoundBackups> {
  const found: { path: string; time: number }[] = [];
  const unlisted: string[] = [];
  for (const folder of folders) {
    const names = await retrying(() => readdir(folder))
      .catch(unlessMissing)
      .catch(() => void unlisted.push(folder));
    for (const name of names?.filter((file) => /^codebreaker-backup-.*\.json$/.test(file)) ?? []) {
      const path = join(folder, name);
      const stats = await retrying(() => stat(path)).catch(() => null);
      found.push({ path, time: stats?.mtimeMs ?? 0 });
    }
  }
  return { paths: found.sort((a, b) => b.time - a.time).map(({ path }) => path), unlisted };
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
