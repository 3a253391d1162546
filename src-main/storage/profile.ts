import { basename, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { LateFiles, StorageState } from '../../src-shared/bridge';
import { isLapse, isOver, kindOf } from '../../src-shared/games/kinds';
import { bySaveSlot, type SavedGame, type SavedGames } from '../../src-shared/play/saved-game';
import { holdsWork } from '../../src-shared/play/stakes';
import { rescueHead } from '../../src-shared/profile/backup';
import type { GameRecord } from '../../src-shared/profile/record';
import { DEFAULT_SETTINGS, type Settings } from '../../src-shared/profile/settings';
import type { Unfinished } from '../../src-shared/profile/unfinished';
import { backupText } from './backup-file';
import { backupName } from './backup-folders';
import { DocumentFile } from './document-file';
import { SETTINGS, UNFINISHED } from './documents';
import { freePath, writeAtomically } from './files';
import { GradingCache } from './grading-cache';
import { HistoryFile } from './history-file';
import { historyText, recordsOf, type HistoryEntry } from './history-lines';
import { endedLately } from './history-tail';
import { areAlike, joinSettings, sortFoundGames, withSeenAsPractice } from './late-reading';
import { Meter, type ReportProgress } from './long-work';
import { Notices } from './notices';
import { withoutFalseLapses } from './records';
import { Staging } from './staging';
import { Writer } from './writer';

/** A held stick changes the draft ten times a second; the disk need not follow each step. */
const DRAFT_DELAY_MS = 250;
/** A disk that hangs may hold up a game's result for no longer than this. */
const RECORD_PATIENCE_MS = 2000;

const patiently = (write: Promise<void>): Promise<unknown> =>
  Promise.race([write, delay(RECORD_PATIENCE_MS, null, { ref: false })]);

/** What a restore makes of the profile. */
export interface Replacement {
  readonly settings: Settings;
  readonly savedGames: SavedGames;
  /** One with the id of a recorded game takes its place. */
  readonly newEntries: readonly HistoryEntry[];
  /** Games that are to wait for room in the history. */
  readonly unrecorded: readonly GameRecord[];
}

/** Everything the player has stored. In play, memory is the truth and the files follow it. */
export class Profile {
  settings = DEFAULT_SETTINGS;
  /** With each save slot's finished game too, so that a revived renderer can show its result. */
  savedGames: SavedGames = {};
  readonly history: HistoryFile;
  readonly gradings: GradingCache;
  readonly meter = new Meter();
  readonly backupsFolder: string;
  onLateFiles: (late: LateFiles) => void = () => undefined;

  private readonly notices = new Notices(() => this.listener(this.state));
  /** Games from unfinished.json that must be in a backup before it is written. */
  private displaced: readonly SavedGame[] = [];
  private listener: (state: StorageState) => void = () => undefined;

  private readonly staging: Staging;
  private readonly settingsFile: DocumentFile<Settings>;
  private readonly unfinishedFile: DocumentFile<Unfinished>;
  private readonly writers: Record<'settings' | 'history' | 'unfinished', Writer>;

  private constructor(folder: string) {
    const report = (): void => this.listener(this.state);
    const { notices } = this;
    const settingsPath = join(folder, 'settings.json');
    const unfinishedPath = join(folder, 'unfinished.json');
    const historyPath = join(folder, 'games.jsonl');
    this.backupsFolder = join(folder, 'backups');
    this.gradings = new GradingCache(join(folder, 'grades.json'));
    this.staging = new Staging(historyPath, [settingsPath, unfinishedPath]);
    this.settingsFile = new DocumentFile(settingsPath, SETTINGS, this.staging, notices);
    this.unfinishedFile = new DocumentFile(unfinishedPath, UNFINISHED, this.staging, notices);
    this.history = new HistoryFile(historyPath, {
      meter: this.meter,
      notices,
      onLateReading: () => this.reportLateFiles(),
      requestWrite: () => this.writers.history.request(),
      backUp: (entries) => this.rescue(entries, {}),
    });
    this.writers = {
      settings: new Writer(() => this.writeSettings(), report),
      history: new Writer(() => this.history.write(), report),
      unfinished: new Writer(() => this.writeUnfinished(), report),
    };
  }

  static async open(folder: string): Promise<Profile> {
    const profile = new Profile(folder);
    await profile.staging.tidyUp();
    await Promise.all([profile.readSettings(), profile.readUnfinished()]);
    return profile;
  }

  get state(): StorageState {
    const problem = Object.values(this.writers).find((writer) => writer.problem)?.problem ?? null;
    return { notices: this.notices.pending, problem };
  }

  /** Whether a finished game, or work on an unfinished one, is in no file yet. */
  get hasUnsavedGames(): boolean {
    const { savedGames, unrecorded } = this.unfinishedFile.known;
    const kept = new Set(unrecorded.map(({ game }) => game.id));
    return (
      this.history.waiting.some(({ id }) => !kept.has(id)) ||
      Object.values(this.savedGames).some(
        (saved) => holdsWork(saved) && !areAlike(saved, savedGames[saved.saveSlot]),
      )
    );
  }

  get hasUnreadableDocument(): boolean {
    return this.settingsFile.isUnreadable || this.unfinishedFile.isUnreadable;
  }

  onChange(listener: (state: StorageState) => void): void {
    this.listener = listener;
  }

  dismissNotice(): void {
    this.notices.dismissFirst();
  }

  changeSettings(change: Partial<Settings>): void {
    const changed = { ...this.settings, ...change };
    if (isDeepStrictEqual(changed, this.settings)) return;
    this.settings = changed;
    this.writers.settings.request();
  }

  /** For a finished game, or a move in a run or a duel, this waits until the file is written, but for two seconds at most. */
  async saveGame(saved: SavedGame): Promise<void> {
    const { game } = saved;
    if (isOver(game)) {
      await patiently(this.record(saved));
      return;
    }
    const hasMoved = this.keepSavedGame(saved);
    if (hasMoved && kindOf(game).savesEachMove)
      await patiently(this.writers.unfinished.flushUnlessFailing());
  }

  /** Oldest first. */
  async finishedGames(): Promise<readonly HistoryEntry[]> {
    await this.history.read();
    return this.history.entries;
  }

  /** Those that History and its export show. */
  async listedGames(): Promise<readonly HistoryEntry[]> {
    return withoutFalseLapses(await this.finishedGames(), this.savedGames);
  }

  /** Reads the whole history, and makes the files as sound as they can be made. */
  async mendFiles(): Promise<void> {
    await this.history.read();
    this.writers.history.request();
    await this.flush();
  }

  /** Runs a task once the files are mended. No write disturbs it. */
  async whileStill<T>(task: () => Promise<T>): Promise<T> {
    const { settings, history, unfinished } = this.writers;
    await this.mendFiles();
    // Writing the unfinished games waits for the history, so they are held first.
    return unfinished.holdFor(() => history.holdFor(() => settings.holdFor(task)));
  }

  /** Only `whileStill`. The disk comes first here, so if this throws, nothing has changed. */
  async clearHistory(waiting: readonly HistoryEntry[]): Promise<void> {
    await this.history.clear(waiting);
    this.requestWrites();
  }

  /** Only `whileStill`. All three files change, or, if this throws, none. */
  async replace(replacement: Replacement, report: ReportProgress): Promise<void> {
    const { settings, savedGames, newEntries } = replacement;
    const before = this.savedGames;
    const unrecorded = [...recordsOf(this.history.waiting), ...replacement.unrecorded];
    const documents = new Map([
      [this.settingsFile.path, this.settingsFile.textOf(settings)],
      [this.unfinishedFile.path, this.unfinishedFile.textOf({ savedGames, unrecorded })],
    ]);
    if (newEntries.length === 0) await this.staging.commit(null, documents);
    else
      await this.history.addAtOnce(newEntries, (all) =>
        this.staging.commit(() => historyText(all, report), documents),
      );

    const playedMeanwhile = Object.values(this.savedGames).filter(
      (each) => each !== before[each.saveSlot],
    );
    this.savedGames = { ...savedGames, ...bySaveSlot(playedMeanwhile) };
    this.settings = settings;
    for (const record of replacement.unrecorded) this.history.add(record);
    this.requestWrites();
  }

  /** Resolves once every change has been offered to the disk. */
  async flush(): Promise<void> {
    await Promise.all(Object.values(this.writers).map((writer) => writer.flush()));
  }

  async close(): Promise<void> {
    await Promise.all([...Object.values(this.writers), this.gradings].map((each) => each.close()));
  }

  private requestWrites(): void {
    for (const writer of Object.values(this.writers)) writer.request();
  }

  /** Says whether the game itself has changed. */
  private keepSavedGame(saved: SavedGame): boolean {
    const onlyDraftChanged = isDeepStrictEqual(saved.game, this.savedGames[saved.saveSlot]?.game);
    this.savedGames = { ...this.savedGames, [saved.saveSlot]: saved };
    this.writers.unfinished.request(onlyDraftChanged ? DRAFT_DELAY_MS : 0);
    return !onlyDraftChanged;
  }

  private async record(saved: SavedGame): Promise<void> {
    const { machine } = this.settings;
    const { game, elapsedMs } = saved;
    this.history.add({ game, machine, elapsedMs, finishedAt: new Date().toISOString() });
    this.writers.history.request();
    // The game that lapsed stays in its save slot.
    if (!isLapse(game)) this.keepSavedGame(saved);
    await this.writers.history.flushUnlessFailing();
    if (this.writers.history.problem) await this.writers.unfinished.flushUnlessFailing();
  }

  /** Makes a backup of games that have nowhere else to go, and gives its path. */
  private async rescue(entries: readonly HistoryEntry[], savedGames: SavedGames): Promise<string> {
    const path = await freePath(join(this.backupsFolder, backupName('rescue')));
    await writeAtomically(path, () => backupText(rescueHead(savedGames), entries));
    return path;
  }

  private reportLateFiles(games: readonly SavedGame[] = []): void {
    this.onLateFiles({ preferences: this.settings, games });
  }

  private async readSettings(): Promise<void> {
    this.settings = await this.settingsFile.read();
    if (this.settingsFile.needsWrite) this.writers.settings.request();
  }

  private async writeSettings(): Promise<void> {
    const file = this.settingsFile;
    if (file.isUnreadable) {
      const versions = await file.readAgain();
      this.settings = joinSettings({ ...versions, current: this.settings });
      this.reportLateFiles();
    }
    await file.write(this.settings);
  }

  private async readUnfinished(): Promise<void> {
    const stored = await this.unfinishedFile.read();
    this.savedGames = await this.takeIn(stored);
    const hasLeftOut = !isDeepStrictEqual(stored, { savedGames: this.savedGames, unrecorded: [] });
    if (this.unfinishedFile.needsWrite || hasLeftOut) this.writers.unfinished.request();
  }

  /** Hands the finished games to the history, and gives those that are still open. */
  private async takeIn({ savedGames, unrecorded }: Unfinished): Promise<SavedGames> {
    for (const record of unrecorded) this.history.add(record);
    if (unrecorded.length > 0) this.writers.history.request();
    const stored = Object.values(savedGames);
    const ended = await endedLately(
      this.history.path,
      stored.map(({ game }) => game.id),
    );
    return bySaveSlot(
      stored.filter(({ game }) => !ended.includes(game.id) && !this.history.find(game.id)),
    );
  }

  private async readUnfinishedLate(): Promise<void> {
    const { assumed, found } = await this.unfinishedFile.readAgain();
    const open = await withSeenAsPractice(await this.takeIn(found), this.savedGames, this.history);
    const versions = { assumed: assumed.savedGames, current: this.savedGames, found: open };
    const { returning, displaced } = sortFoundGames(versions);
    this.savedGames = { ...this.savedGames, ...bySaveSlot(returning) };
    this.displaced = displaced;
    this.reportLateFiles(returning);
  }

  private async rescueDisplaced(): Promise<void> {
    const keptAt = await this.rescue([], bySaveSlot(this.displaced));
    this.displaced = [];
    this.notices.add({ kind: 'displaced', file: basename(this.unfinishedFile.path), keptAt });
  }

  /**
   * A game leaves unfinished.json only after the history has taken it. A kill between the
   * two leaves it in both, which the next launch sees by its id.
   */
  private async writeUnfinished(): Promise<void> {
    if (this.unfinishedFile.isUnreadable) await this.readUnfinishedLate();
    if (this.displaced.length > 0) await this.rescueDisplaced();
    const { savedGames } = this;
    await this.writers.history.flushUnlessFailing();
    await this.unfinishedFile.write({ savedGames, unrecorded: recordsOf(this.history.waiting) });
  }
}
