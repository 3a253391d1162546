// A file could not be read at launch, and now can be. These join what it holds to what has happened since.
import { isDeepStrictEqual } from 'node:util';
import { isOver } from '../../src-shared/games/kinds';
import { fingerprintOf, haveOneCode, withGameAsPractice } from '../../src-shared/games/practice';
import { bySaveSlot, type SavedGame, type SavedGames } from '../../src-shared/play/saved-game';
import { isWorthGoingBackTo } from '../../src-shared/play/stakes';
import { isFields } from '../../src-shared/profile/lenient';
import type { Settings } from '../../src-shared/profile/settings';
import type { HistoryFile } from './history-file';
import { hasPlayed } from './records';

export interface Versions<T> {
  /** What stood in for the file at launch: its last good copy, or nothing. */
  readonly assumed: T;
  /** What play has made of that. */
  readonly current: T;
  readonly found: T;
}

function joinValues({ assumed, current, found }: Versions<unknown>, levels: number): unknown {
  if (isDeepStrictEqual(current, assumed)) return found;
  if (levels === 0 || !isFields(assumed) || !isFields(current) || !isFields(found)) return current;
  const joined = Object.keys({ ...found, ...current }).map((key) => {
    const versions = { assumed: assumed[key], current: current[key], found: found[key] };
    return [key, joinValues(versions, levels - 1)] as const;
  });
  return Object.fromEntries(joined.filter(([, value]) => value !== undefined));
}

/** The settings themselves, and the entries of one, such as a key's binding or a mode's setup. */
const SETTING_LEVELS = 2;

/** The file's settings, except for those that the player has changed since the launch. */
export const joinSettings = (versions: Versions<Settings>): Settings =>
  joinValues(versions, SETTING_LEVELS) as Settings;

/** Whether two saved games differ in nothing but their clocks. */
export const areAlike = (one: SavedGame, other: SavedGame | undefined): boolean =>
  isDeepStrictEqual({ ...one, elapsedMs: 0 }, { ...other, elapsedMs: 0 });

/** A game's code may have been played in another while its file was out of reach. */
export async function withSeenAsPractice(
  found: SavedGames,
  current: SavedGames,
  history: HistoryFile,
): Promise<SavedGames> {
  async function wasSeen({ game, saveSlot, hasLapsed }: SavedGame): Promise<boolean> {
    const code = fingerprintOf(game);
    const others = Object.values(current).filter((saved) => saved.saveSlot !== saveSlot);
    if (others.some((other) => haveOneCode(other.game, game))) return true;
    // A game that has lapsed would find its own lapse in the history.
    return code !== null && !hasLapsed && hasPlayed(history, code).catch(() => false);
  }
  const judged = Object.values(found).map(async (saved) =>
    (await wasSeen(saved)) ? withGameAsPractice(saved) : saved,
  );
  return bySaveSlot(await Promise.all(judged));
}

/** Of the games that only the file had, those that go back in their save slots, and those whose slots are now in use. */
export function sortFoundGames({ assumed, current, found }: Versions<SavedGames>): {
  returning: SavedGame[];
  displaced: SavedGame[];
} {
  const isFree = ({ saveSlot }: SavedGame): boolean => {
    const ours = current[saveSlot];
    return (
      !ours || isOver(ours.game) || !isWorthGoingBackTo(ours) || areAlike(ours, assumed[saveSlot])
    );
  };
  const news = Object.values(found).filter(
    (saved) => isWorthGoingBackTo(saved) && !areAlike(saved, assumed[saved.saveSlot]),
  );
  return { returning: news.filter(isFree), displaced: news.filter((saved) => !isFree(saved)) };
}
