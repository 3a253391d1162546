// Takes the player's data out of the game, and brings it back. Each job does all that it says, or nothing.
import type { FileRefusal, FileTask, Restored } from '../../src-shared/bridge';
import { makeBackupHead, rescueHead, type BackupHead } from '../../src-shared/profile/backup';
import { mergeSavedGames, withOmission } from '../../src-shared/profile/merge';
import { accept, refuse, type Result } from '../../src-shared/result';
import { backupText, readBackup } from './backup-file';
import { csvHeading, csvLines } from './csv';
import { freePath, problemOf, SaveRefused, writeAtomically } from './files';
import type { HistoryGap } from './history-file';
import { bytesOf, entryOf, recordsOf, type HistoryEntry } from './history-lines';
import { IncomingGames } from './incoming-games';
import { MAX_HISTORY_BYTES } from './limits';
import { inBatches, type ReportProgress } from './long-work';
import type { Profile } from './profile';

const UNREADABLE = refuse({ kind: 'job-failed', problem: 'unreadable' });
const GAP_REFUSALS: Record<HistoryGap, Result<never, FileRefusal>> = {
  newer: refuse({ kind: 'history-too-new' }),
  oversized: refuse({ kind: 'history-too-large' }),
  unreadable: UNREADABLE,
};

async function* csvText(
  entries: readonly HistoryEntry[],
  report: ReportProgress,
): AsyncGenerator<string> {
  yield csvHeading();
  for await (const batch of inBatches(entries, report)) yield csvLines(recordsOf(batch));
}

export class Transfers {
  private running: Promise<unknown> | null = null;
  private isClosing = false;

  constructor(private readonly profile: Profile) {}

  /** Each of these four gives the path of the file that it wrote. */
  exportHistory(wanted: string): Promise<Result<string, FileRefusal>> {
    return this.alone(async () => {
      await this.profile.mendFiles();
      const entries = await this.profile.listedGames();
      const { gap } = this.profile.history;
      if (gap) return GAP_REFUSALS[gap];
      return this.write(wanted, (report) => csvText(entries, report));
    });
  }

  backUp(wanted: string): Promise<Result<string, FileRefusal>> {
    return this.alone(() => this.profile.whileStill(() => this.writeBackup(wanted)));
  }

  /** A backup of only the games that the history lacks, and those under way. No other file need be sound. */
  saveElsewhere(wanted: string): Promise<Result<string, FileRefusal>> {
    return this.alone(async () => {
      const { savedGames, history } = this.profile;
      const head = rescueHead(savedGames);
      return this.write(wanted, (report) => backupText(head, history.waiting, report));
    });
  }

  resetRecords(backupPath: string): Promise<Result<string, FileRefusal>> {
    const { profile } = this;
    return this.alone(() =>
      profile.whileStill(async () => {
        const { waiting } = profile.history;
        const kept = await this.writeBackup(backupPath);
        if (kept.ok) await profile.clearHistory(waiting);
        return kept;
      }),
    );
  }

  restore(path: string): Promise<Restored> {
    const { profile } = this;
    return this.alone(async () => {
      await profile.mendFiles();
      if (profile.history.gap) return GAP_REFUSALS[profile.history.gap];
      const incoming = new IncomingGames(profile.history);
      const head = await this.measure('reading-backup', (report) =>
        readBackup(path, profile.settings, (record, line) => incoming.offer(record, line), report),
      );
      if (!head.ok) return head;
      const unfinished = [profile.savedGames, head.value.unfinished.savedGames].flatMap((saved) =>
        Object.values(saved).map(({ game }) => game),
      );
      await this.measure('reading-history', (report) =>
        incoming.seen.addOurs(profile.history.entries, unfinished, report),
      );
      return profile.whileStill(() => this.takeIn(head.value, incoming));
    });
  }

  /** Stops the job that is running, which then leaves nothing half done. */
  async close(): Promise<void> {
    this.isClosing = true;
    await this.running;
  }

  private async alone<R extends Result<unknown, FileRefusal>>(
    job: () => Promise<R>,
  ): Promise<R | Result<never, FileRefusal>> {
    if (this.running) return refuse({ kind: 'busy' });
    const done = job()
      .catch((error: unknown) => refuse({ kind: 'job-failed', problem: problemOf(error) }))
      .finally(() => this.profile.flush());
    this.running = done;
    return done.finally(() => (this.running = null));
  }

  private measure<T>(task: FileTask, work: (report: ReportProgress) => Promise<T>): Promise<T> {
    return this.profile.meter.measure(task, (report) =>
      work((share) => {
        if (this.isClosing) throw new SaveRefused('failed');
        report(share);
      }),
    );
  }

  /** It never replaces a file, since Linux's dialog does not ask first. */
  private async write(
    wanted: string,
    textOf: (report: ReportProgress) => AsyncIterable<string>,
  ): Promise<Result<string, FileRefusal>> {
    const path = await freePath(wanted);
    return this.measure('writing-file', (report) =>
      writeAtomically(path, () => textOf(report)),
    ).then(
      () => accept(path),
      (error: unknown) => refuse({ kind: 'write-failed', path, problem: problemOf(error) }),
    );
  }

  /** Games that a full history has refused stay apart from it, or the backup would be too long to restore. */
  private async writeBackup(wanted: string): Promise<Result<string, FileRefusal>> {
    const { settings, savedGames, history } = this.profile;
    const { recorded, waiting, gap } = history;
    const room = MAX_HISTORY_BYTES - bytesOf(recorded);
    if (gap) return GAP_REFUSALS[gap];
    if (room < 0) return GAP_REFUSALS.oversized;
    if (this.profile.hasUnreadableDocument) return UNREADABLE;
    const doAllFit = bytesOf(waiting) <= room;
    const unfinished = { savedGames, unrecorded: doAllFit ? [] : recordsOf(waiting) };
    const entries = doAllFit ? recorded.concat(waiting) : recorded;
    return this.write(wanted, (report) =>
      backupText(makeBackupHead({ settings, unfinished }), entries, report),
    );
  }

  private async takeIn(backup: BackupHead, incoming: IncomingGames): Promise<Restored> {
    const { profile } = this;
    const { problem } = profile.state;
    if (problem) throw new SaveRefused(problem);

    const added = incoming.newEntries();
    const secondGames = incoming.seen.secondGames();
    const newEntries = added.concat(secondGames.map((record) => entryOf(record)));
    const unrecorded = backup.unfinished.unrecorded.filter(({ game }) => !incoming.find(game.id));
    const merge = mergeSavedGames(profile.savedGames, backup.unfinished.savedGames, {
      isFinished: incoming.isFinished,
      hasShown: incoming.seen.includes,
    });
    // These belong to this computer and this moment.
    const { window, fullscreen, saveSlot } = profile.settings;
    const settings = { ...backup.settings, window, fullscreen, saveSlot };
    await this.measure('writing-history', (report) =>
      profile.replace({ settings, savedGames: merge.savedGames, newEntries, unrecorded }, report),
    );

    const leftOut = secondGames.reduce(
      (all, { game }) => withOmission(all, 'now-practice', game),
      [...incoming.omissions, ...merge.omissions],
    );
    return {
      ...accept(added.length + unrecorded.length),
      ...(leftOut.length > 0 && { leftOut }),
    };
  }
}
