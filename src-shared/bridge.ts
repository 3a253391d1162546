// The whole contract between the main process and the renderer.
import type { Mode } from './engine/game';
import type { MachineId } from './machine-ids';
import type { Sessions, StoredSession } from './profile/session';
import type { Preferences } from './profile/settings';
import type { Filter, Statistics } from './profile/statistics';

/** What the command line asks of the game. */
export interface LaunchRequest {
  readonly machine?: MachineId;
  readonly mode?: Mode;
  readonly seed?: string;
}

/** Something about a saved file that the player must be told. */
export type Notice =
  | { readonly kind: 'damaged' | 'oversized'; readonly file: string; readonly keptAt: string }
  | { readonly kind: 'newer'; readonly file: string };

export type SaveProblem = 'disk-full' | 'read-only' | 'newer-file' | 'history-full' | 'failed';

export interface StorageState {
  readonly notices: readonly Notice[];
  readonly problem: SaveProblem | null;
}

export interface Startup {
  readonly preferences: Preferences;
  readonly sessions: Sessions;
  readonly storage: StorageState;
  readonly launch: LaunchRequest;
  readonly fullscreen: boolean;
  readonly version: string;
}

/** What the native menu can ask for. */
export type MenuCommand = 'new-game' | 'switch' | 'statistics' | 'settings' | 'help' | 'credits';

/** Renderer to main: each request's message and its reply. */
export interface Requests {
  start: [null, Startup];
  savePreferences: [Partial<Preferences>, undefined];
  /** A session whose game is over moves to the history. */
  saveSession: [StoredSession, undefined];
  statistics: [Filter, Statistics];
  dismissNotice: [null, undefined];
  setFullscreen: [boolean, undefined];
  padActivity: [null, undefined];
  quit: [null, undefined];
}
export type RequestName = keyof Requests;
export type Message<N extends RequestName> = Requests[N][0];
export type Reply<N extends RequestName> = Requests[N][1];

/** Main to renderer. */
export interface Events {
  launch: LaunchRequest;
  fullscreen: boolean;
  storage: StorageState;
  command: MenuCommand;
}
export type EventName = keyof Events;

export interface Bridge {
  request<N extends RequestName>(name: N, message: Message<N>): Promise<Reply<N>>;
  on<N extends EventName>(name: N, listener: (event: Events[N]) => void): void;
}

export const REQUEST_CHANNEL = 'cabinet:request';
export const eventChannel = (name: EventName): string => `cabinet:event:${name}`;
