import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Notice, StorageState } from '../../src-shared/bridge';
import { statusOf } from '../../src-shared/engine/game';
import { makeUnfinished, salvageUnfinished } from '../../src-shared/profile/session';
import type { Session, Sessions } from '../../src-shared/profile/session';
import { DEFAULT_SETTINGS, salvageSettings } from '../../src-shared/profile/settings';
import type { Settings } from '../../src-shared/profile/settings';
import { statisticsOf, type Filter, type Statistics } from '../../src-shared/profile/statistics';
import { DocumentFile, type DocumentKind } from './document-file';
import { HistoryFile } from './history-file';
import { Writer } from './writer';

const SETTINGS: DocumentKind<Settings> = {
  format: 'settings',
  empty: DEFAULT_SETTINGS,
  salvage: salvageSettings,
  make: (settings) => ({ ...settings }),
};
const UNFINISHED: DocumentKind<Sessions> = {
  format: 'unfinished',
  empty: {},
  salvage: salvageUnfinished,
  make: makeUnfinished,
};

/** A held stick changes the draft ten times a second; the disk need not follow each step. */
const DRAFT_DELAY_MS = 250;
/** Lets the first picture appear before a long history competes with it. */
const HISTORY_DELAY_MS = 300;

/** Everything the player has stored. Memory is the truth, and the files follow it. */
export class Profile {
  settings = DEFAULT_SETTINGS;
  /** With each mode's finished game too, so that a revived renderer can show its result. */
  sessions: Sessions = {};

  private notices: readonly Notice[] = [];
  private listener: (state: StorageState) => void = () => undefined;
  private readonly settingsFile: DocumentFile<Settings>;
  private readonly unfinishedFile: DocumentFile<Sessions>;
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

  saveSession(session: Session): void {
    const { game } = session;
    const onlyDraftChanged = isDeepStrictEqual(game, this.sessions[game.mode]?.game);
    this.sessions = { ...this.sessions, [game.mode]: session };
    if (statusOf(game) !== 'playing') {
      const { machine } = this.settings;
      this.history.add({ game, machine, finishedAt: new Date().toISOString() });
      this.writers.history.request();
    }
    this.writers.unfinished.request(onlyDraftChanged ? DRAFT_DELAY_MS : 0);
  }

  async statistics(filter: Filter): Promise<Statistics> {
    await this.readHistory();
    return statisticsOf(await this.history.outcomes(), filter);
  }

  readHistorySoon(): void {
    setTimeout(() => void this.readHistory(), HISTORY_DELAY_MS);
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
    const stored = Object.values(await this.unfinishedFile.read());
    const ended = await this.history.endedLately(stored.map(({ game }) => game.id));
    const open = stored.filter(({ game }) => !ended.includes(game.id));
    this.sessions = Object.fromEntries(open.map((session) => [session.game.mode, session]));
    if (this.unfinishedFile.needsWrite || ended.length > 0) this.writers.unfinished.request();
  }

  private async readHistory(): Promise<void> {
    await this.history.read();
    if (this.history.needsWrite) this.writers.history.request();
  }

  /**
   * A game leaves unfinished.json only after the history has been offered it. A kill between the
   * two leaves it in both, which the next launch sees by its id.
   */
  private async writeUnfinished(): Promise<void> {
    const { sessions } = this;
    await this.writers.history.flush();
    await this.unfinishedFile.write(sessions);
  }
}
