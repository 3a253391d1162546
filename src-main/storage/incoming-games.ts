import type { Game } from '../../src-shared/games/game';
import { kindOf } from '../../src-shared/games/kinds';
import { leadsTo, withOmission, type Omission } from '../../src-shared/profile/merge';
import type { GameRecord } from '../../src-shared/profile/record';
import type { HistoryFile } from './history-file';
import { bytesOf, entryOf, recordsOf, type HistoryEntry } from './history-lines';
import { MAX_HISTORY_BYTES } from './limits';
import { SeenCodes } from './seen-codes';

/** Sorts a backup's finished games, as they are read, into those that the history has and lacks. */
export class IncomingGames {
  omissions: readonly Omission[] = [];
  readonly seen = new SeenCodes();
  private readonly lacking = new Map<string, HistoryEntry>();
  private lackingBytes = 0;
  private readonly attempted = new Set<number>();

  constructor(private readonly history: HistoryFile) {
    for (const entry of history.entries) this.noteAttempt(entry);
  }

  offer(record: GameRecord, line: string): void {
    const { game } = record;
    const known = this.find(game.id);
    if (known) {
      if (known.line !== line && !endsAlike(known, game))
        this.omissions = withOmission(this.omissions, 'ended-differently', game);
    } else if (this.lackingBytes <= MAX_HISTORY_BYTES) {
      // Past the limit the restore will be refused, so no more need be held.
      const entry = entryOf(record, line);
      this.lacking.set(game.id, entry);
      this.lackingBytes += bytesOf([entry]);
      this.seen.add(game, entry);
      this.noteAttempt(entry);
    }
  }

  /** A game may have ended here since it was offered. */
  newEntries(): HistoryEntry[] {
    return [...this.lacking.values()].filter(({ id }) => !this.history.find(id));
  }

  /** Whether either side has finished this game, or another attempt at the same challenge. */
  readonly isFinished = (game: Game): boolean =>
    this.find(game.id) !== undefined || this.attempted.has(kindOf(game).attemptAt(game) ?? NaN);

  find(id: string): HistoryEntry | undefined {
    return this.history.find(id) ?? this.lacking.get(id);
  }

  /** A lapse does not use the attempt up: the calendar will say whether the game can go on. */
  private noteAttempt({ attempt, lapsed }: HistoryEntry): void {
    if (attempt !== null && !lapsed) this.attempted.add(attempt);
  }
}

const endsAlike = (known: HistoryEntry, game: Game): boolean =>
  recordsOf([known]).every((ours) => leadsTo(ours.game, game));
