import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Notice, StorageState } from '../../src-shared/bridge';
import { statusOf, type Game } from '../../src-shared/engine/game';
import { isUnderWay, tableOf } from '../../src-shared/modes/tables';
import type { Session, Sessions } from '../../src-shared/play/session';
import type { Backup } from '../../src-shared/profile/backup';
import {
  DEFAULT_SETTINGS,
  salvageSettings,
  type Settings,
} from '../../src-shared/profile/settings';
import {
  makeUnfinishedFile,
  salvageUnfinishedFile,
  type Unfinished,
} from '../../src-shared/profile/unfinished';
import { DocumentFile, type DocumentKind } from './document-file';
import { HistoryFile, type Entry } from './history-file';
import { recordsOf } from './records';
import { Writer } from './writer';

const SETTINGS: DocumentKind<Settings> = {
  format: 'settings',
  empty: DEFAULT_SETTINGS,
  salvage: salvageSettings,
  make: (settings) => ({ ...settings }),
};
const UNFINISHED: DocumentKind<Unfinished> = {
  format: 'unfinished',
  empty: { sessions: {}, unrecorded: [] },
  salvage: salvageUnfinishedFile,
  make: makeUnfinishedFile,
};

/** A held stick changes the draft ten times a second; the disk need not follow each step. */
const DRAFT_DELAY_MS = 250;
/** A disk that hangs may hold up a game's result for no longer than this. */
const RECORD_PATIENCE_MS = 2000;

/** Everything the player has stored. Memory is the truth, and the files follow it. */
export class Profile {
  settings = DEFAULT_SETTINGS;
  /** With each table's finished game too, so that a revived renderer can show its result. */
  sessions: Sessions = {};

  private notices: readonly Notice[] = [];
  private listener: (state: StorageState) => void = () => undefined;
  private readonly settingsFile: DocumentFile<Settings>;
  private readonly unfinishedFile: DocumentFile<Unfinished>;
  private readonly history: HistoryFile;
  private readonly writers: Record<'settings' | 'history' | 'unfinished', Writer>;

  private constructor(folder: string) {
    const report = (): void => this.listener(this.state);
    const notify = (notice: Notice): void => {
      this.notices = [...this.notices, notice];
      report();
    };
    this.settingsFile = new DocumentFile(join(folder, 'settings.json'), SETTINGS, notify);
    this.unfinishedFile = new DocumentFile(join(folder, 'unfinished.json'), UNFINISHED, notify);
    this.history = new HistoryFile(join(folder, 'games.jsonl'), notify);
    this.writers = {
      settings: new Writer(() => this.settingsFile.write(this.settings), report),
      history: new Writer(() => this.history.write(), report),
      unfinished: new Writer(() => this.writeUnfinished(), report),
    };
  }

  static async open(folder: string): Promise<Profile> {
    const profile = new Profile(folder);
    await Promise.all([profile.readSettings(), profile.readUnfinished()]);
    return profile;
  }

  get state(): StorageState {
    const problem = Object.values(this.writers).find((writer) => writer.problem)?.problem ?? null;
    return { notices: this.notices, problem };
  }

  onChange(listener: (state: StorageState) => void): void {
    this.listener = listener;
  }

  dismissNotice(): void {
    this.notices = this.notices.slice(1);
  }

  changeSettings(change: Partial<Settings>): void {
    const changed = { ...this.settings, ...change };
    if (isDeepStrictEqual(changed, this.settings)) return;
    this.settings = changed;
    this.writers.settings.request();
  }

  /** Resolves once a finished game would survive a kill, or the disk has had its chance. */
  async saveSession(session: Session): Promise<void> {
    const { game, elapsedMs } = session;
    const table = tableOf(game);
    const onlyDraftChanged = isDeepStrictEqual(game, this.sessions[table]?.game);
    this.sessions = { ...this.sessions, [table]: session };
    const isOver = statusOf(game) !== 'playing';
    if (isOver) {
      const { machine } = this.settings;
      this.history.add({ game, machine, elapsedMs, finishedAt: new Date().toISOString() });
      this.writers.history.request();
    }
    this.writers.unfinished.request(onlyDraftChanged ? DRAFT_DELAY_MS : 0);
    if (isOver)
      await Promise.race([
        this.writers.history.flush(),
        delay(RECORD_PATIENCE_MS, null, { ref: false }),
      ]);
  }

  /** Oldest first. */
  async finishedGames(): Promise<Entry[]> {
    await this.readHistory();
    return this.history.entries();
  }

  get knowsWholeHistory(): boolean {
    return this.history.isWhole;
  }

  async clearHistory(): Promise<void> {
    await this.writers.history.flush();
    this.history.clear();
    this.writers.history.request();
    await this.writers.history.flush();
  }

  /** Takes a backup's settings and adds its games, but never in place of one under way. Gives how many were new. */
  async merge({ settings, sessions, records }: Backup): Promise<number> {
    await this.readHistory();
    const fresh = records.filter(({ game }) => !this.history.has(game.id));
    for (const record of fresh) this.history.add(record);

    const isOpen = ([, { game }]: [string, Session]): boolean => !this.history.has(game.id);
    const here = Object.entries(this.sessions).filter(isOpen);
    const isAhead = ({ id, moves }: Game): boolean =>
      !Object.values(sessions).some(
        ({ game }) => game.id === id && game.moves.length > moves.length,
      );
    const underWay = here.filter(([, { game }]) => isUnderWay(game) && isAhead(game));
    this.sessions = Object.fromEntries([
      ...here,
      ...Object.entries(sessions).filter(isOpen),
      ...underWay,
    ]);

    // These belong to this computer and this moment.
    const { window, fullscreen, table } = this.settings;
    this.changeSettings({ ...settings, window, fullscreen, table });
    this.writers.history.request();
    this.writers.unfinished.request();
    await this.writers.history.flush();
    return fresh.length;
  }

  /** Resolves once every change has been offered to the disk. */
  async close(): Promise<void> {
    await Promise.all(Object.values(this.writers).map((writer) => writer.close()));
  }

  private async readSettings(): Promise<void> {
    this.settings = await this.settingsFile.read();
    if (this.settingsFile.needsWrite) this.writers.settings.request();
  }

  private async readUnfinished(): Promise<void> {
    const { sessions, unrecorded } = await this.unfinishedFile.read();
    for (const record of unrecorded) this.history.add(record);
    if (unrecorded.length > 0) this.writers.history.request();
    const stored = Object.values(sessions);
    const ended = await this.history.endedLately(stored.map(({ game }) => game.id));
    const open = stored.filter(({ game }) => !ended.includes(game.id));
    this.sessions = Object.fromEntries(open.map((session) => [tableOf(session.game), session]));
    if (this.unfinishedFile.needsWrite || ended.length + unrecorded.length > 0)
      this.writers.unfinished.request();
  }

  private async readHistory(): Promise<void> {
    await this.history.read();
    if (this.history.needsWrite) this.writers.history.request();
  }

  /**
   * A game leaves unfinished.json only after the history has taken it. A kill between the
   * two leaves it in both, which the next launch sees by its id.
   */
  private async writeUnfinished(): Promise<void> {
    const { sessions } = this;
    await this.writers.history.flush();
    await this.history.sync();
    await this.unfinishedFile.write({ sessions, unrecorded: recordsOf(this.history.waiting) });
  }
}
