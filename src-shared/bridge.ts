// The whole contract between the main process and the renderer.
import type { CourseStanding } from './course/standing';
import type { ContestStanding } from './games/contest-standing';
import type { Fingerprint } from './games/fingerprint';
import type { LanguageId } from './languages';
import type { Layout } from './layouts';
import type { LockId } from './lock-ids';
import type { MachineId } from './machine-ids';
import type { Mode } from './mode-ids';
import type { SavedGame, SavedGames } from './play/saved-game';
import type { BackupFault } from './profile/backup';
import type { DailyStanding } from './profile/daily-standing';
import type { Flaw } from './profile/flaw';
import type { KeyedGrading } from './profile/gradings';
import type { Omission } from './profile/merge';
import type { GameRecord } from './profile/record';
import type { Preferences } from './profile/settings';
import type { Filter, Statistics } from './profile/statistics';
import type { StoredSavedGame } from './profile/stored-saved-game';
import type { Result } from './result';

/** What the command line asks of the game. */
export interface LaunchRequest {
  readonly machine?: MachineId;
  readonly layout?: Layout;
  readonly language?: LanguageId;
  readonly mode?: Mode;
  readonly lock?: LockId | 'none';
  readonly level?: string;
  readonly seed?: string;
  readonly code?: string;
}

/** Something about a saved file that the player must be told. */
export type Notice =
  /** `games` is what a mended history holds. */
  | {
      readonly kind: 'damaged' | 'oversized';
      readonly file: string;
      readonly keptAt: string;
      readonly games?: number;
      readonly flaw?: Flaw;
    }
  | { readonly kind: 'newer' | 'unreadable'; readonly file: string }
  /** The history lacked games that its last good copy held, and has them again. */
  | { readonly kind: 'recovered'; readonly file: string; readonly games: number }
  /** The history was deleted, and the games in its last good copy have become a backup. */
  | { readonly kind: 'deleted'; readonly file: string; readonly keptAt: string }
  /** A file that was read late held games whose save slots are in use by now. They have become a backup. */
  | { readonly kind: 'displaced'; readonly file: string; readonly keptAt: string };

export const HISTORY_LIMIT_MB = 256;

export type SaveProblem =
  'disk-full' | 'read-only' | 'newer-file' | 'history-full' | 'unreadable' | 'failed';

export interface StorageState {
  readonly notices: readonly Notice[];
  readonly problem: SaveProblem | null;
}

/** What has come of a file that could not be read at launch, and now has been. */
export interface LateFiles {
  readonly preferences: Preferences;
  /** The games that are back in their save slots. */
  readonly games: readonly SavedGame[];
}

/** Why the game made a backup by itself. It ends the file's name. */
export const BACKUP_OCCASIONS = ['reset', 'rescue'] as const;
export type BackupOccasion = (typeof BACKUP_OCCASIONS)[number];

export interface FoundBackups {
  /** Newest first. */
  readonly paths: readonly string[];
  /** The folders that could not be looked into. */
  readonly unlisted: readonly string[];
}

export type FileTask = 'reading-history' | 'writing-file' | 'reading-backup' | 'writing-history';

/** How far the main process has got with a long task. */
export interface FileProgress {
  readonly task: FileTask;
  /** From 0 to 1. */
  readonly share: number;
}

/** Why an export, a backup, a restore or a reset changed nothing. */
export type FileRefusal =
  | BackupFault
  | { readonly kind: 'busy' | 'history-too-large' | 'history-too-new' | 'backup-gone' }
  | { readonly kind: 'job-failed'; readonly problem: SaveProblem }
  | { readonly kind: 'write-failed'; readonly problem: SaveProblem; readonly path: string };

/** The value is the number of finished games that were added. */
export type Restored = Result<number, FileRefusal> & { readonly leftOut?: readonly Omission[] };

export interface Startup {
  readonly preferences: Preferences;
  readonly savedGames: SavedGames;
  readonly storage: StorageState;
  readonly launch: LaunchRequest;
  readonly fullscreen: boolean;
  readonly fullEffect: boolean;
  /** The one to show: that of `--lang`, of the settings, or else of the system. */
  readonly language: LanguageId;
  readonly systemLanguage: LanguageId;
  readonly version: string;
}

export const HISTORY_PAGE = 7;

export interface HistoryPage {
  readonly total: number;
  /** Newest first. */
  readonly records: readonly GameRecord[];
}

/** What the native menu and the console keys can ask for. */
export type MenuCommand =
  'new-game' | 'modes' | 'coach' | 'switch' | 'statistics' | 'settings' | 'help' | 'credits';

/** Renderer to main: each request's message and its reply. */
export interface Requests {
  start: [null, Startup];
  savePreferences: [Partial<Preferences>, undefined];
  /** A game that is over moves to the history. That, and a move in a game that saves each one, is answered once it is saved. */
  saveGame: [StoredSavedGame, undefined];
  /** `today` is the daily's number. */
  statistics: [{ filter: Filter; today: number }, Statistics];
  history: [{ page: number; filter: Filter }, HistoryPage];
  /** The latest that show the player's skill, oldest first. */
  recentGames: [null, readonly GameRecord[]];
  gradings: [null, readonly KeyedGrading[]];
  keepGrading: [KeyedGrading, undefined];
  courseStanding: [null, CourseStanding];
  contestStanding: [null, ContestStanding];
  dailyStanding: [today: number, standing: DailyStanding];
  /** Whether a finished game has shown this code. */
  hasPlayed: [Fingerprint, boolean];
  /** These give the path written, or null if the player cancels. With `ask` a dialog chooses it. */
  exportHistory: [{ ask: boolean }, Result<string, FileRefusal> | null];
  backUp: [{ ask: boolean }, Result<string, FileRefusal> | null];
  /** Backs up only what the disk has refused, which takes little room. */
  saveElsewhere: [{ ask: boolean }, Result<string, FileRefusal> | null];
  resetRecords: [null, Result<string, FileRefusal>];
  findBackups: [null, FoundBackups];
  /** The finished games in one of the backups found, or null if it cannot be read. */
  countBackup: [path: string, games: number | null];
  /** Takes one of the backups found, or null to ask. */
  restore: [string | null, Restored | null];
  copy: [string, undefined];
  paste: [null, string];
  dismissNotice: [null, undefined];
  /** For the menu bar and the dialogs. It saves nothing. */
  showLanguage: [LanguageId, undefined];
  setFullscreen: [boolean, undefined];
  padActivity: [null, undefined];
  quit: [null, undefined];
  /** Quits even though games are unsaved. */
  quitUnsaved: [null, undefined];
}
export type RequestName = keyof Requests;
export type Message<N extends RequestName> = Requests[N][0];
export type Reply<N extends RequestName> = Requests[N][1];

/** Main to renderer. */
export interface Events {
  launch: LaunchRequest;
  fullscreen: boolean;
  storage: StorageState;
  lateFiles: LateFiles;
  /** The player is quitting, and games would be lost. */
  unsaved: null;
  /** Null once no long task is running. */
  progress: FileProgress | null;
  command: MenuCommand;
}
export type EventName = keyof Events;

export interface Bridge {
  request<N extends RequestName>(name: N, message: Message<N>): Promise<Reply<N>>;
  /** Blocks the page until main has done it. */
  insist<N extends RequestName>(name: N, message: Message<N>): void;
  on<N extends EventName>(name: N, listener: (event: Events[N]) => void): void;
}

export const REQUEST_CHANNEL = 'cabinet:request';
export const eventChannel = (name: EventName): string => `cabinet:event:${name}`;
