// Which games a restore makes practice of: those whose code the other side had shown first.
import type { Game } from '../../src-shared/games/game';
import { isLapse } from '../../src-shared/games/kinds';
import {
  codeShownBy,
  fingerprintOf,
  givesAway,
  withGameAsPractice,
  type ShownCode,
} from '../../src-shared/games/practice';
import type { GameRecord } from '../../src-shared/profile/record';
import { recordsOf, type HistoryEntry } from './history-lines';
import { inBatches, type ReportProgress } from './long-work';

interface Sighting extends ShownCode {
  readonly entry: HistoryEntry;
  readonly isOurs: boolean;
}

const isFirstToShow = (one: Sighting, other: Sighting): boolean =>
  givesAway(one, other.fingerprint) &&
  (one.entry.finishedAtMs - other.entry.finishedAtMs || (one.isOurs ? -1 : 1)) < 0;

export class SeenCodes {
  /** By the fingerprint's key. */
  private readonly sightings = new Map<string, Sighting[]>();

  /** A lapse has shown no code. */
  add(game: Game, entry: HistoryEntry, isOurs = false): void {
    const shown = isLapse(game) ? null : codeShownBy(game);
    if (!shown) return;
    const { key } = shown.fingerprint;
    if (!this.sightings.has(key)) this.sightings.set(key, []);
    this.sightings.get(key)?.push({ ...shown, entry, isOurs });
  }

  /** Adds those of our finished games that could match one of the backup's, or one of these unfinished ones. */
  async addOurs(
    entries: readonly HistoryEntry[],
    unfinished: readonly Game[],
    report: ReportProgress,
  ): Promise<void> {
    const keyOf = (game: Game): string => fingerprintOf(game)?.key ?? '';
    const wanted = new Set([...this.sightings.keys(), ...unfinished.map(keyOf)]);
    for await (const batch of inBatches(entries, report)) {
      for (const entry of batch) {
        for (const { game } of recordsOf([entry]))
          if (wanted.has(keyOf(game))) this.add(game, entry, true);
      }
    }
  }

  readonly includes = (game: Game): boolean => {
    const wanted = fingerprintOf(game);
    const alike = (wanted && this.sightings.get(wanted.key)) ?? [];
    return alike.some((shown) => wanted && givesAway(shown, wanted));
  };

  /** The finished games, of either side, that counted and no longer do. */
  secondGames(): GameRecord[] {
    const later = [...this.sightings.values()].flatMap((alike) => {
      const [ours = [], theirs = []] = [true, false].map((isOurs) =>
        alike.filter((each) => each.isOurs === isOurs),
      );
      return alike.filter(
        (one) =>
          !one.entry.practice &&
          (one.isOurs ? theirs : ours).some((other) => isFirstToShow(other, one)),
      );
    });
    return recordsOf(later.map(({ entry }) => entry)).map(withGameAsPractice);
  }
}
