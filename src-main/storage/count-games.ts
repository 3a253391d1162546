import { readLimited } from './files';
import { MAX_BACKUP_BYTES } from './limits';
import { readText } from './text';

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
