// All that a screen can be handed. The app supplies these from its stores, and a test from plain objects.
import type { Bridge, FileProgress, StorageState } from '../../src-shared/bridge';
import type { CourseStanding } from '../../src-shared/course/standing';
import type { Board } from '../../src-shared/engine/board';
import type { Game } from '../../src-shared/games/game';
import type { LanguageId } from '../../src-shared/languages';
import type { MachineId } from '../../src-shared/machine-ids';
import type { PlayEvent } from '../../src-shared/play/events';
import type { PlayState } from '../../src-shared/play/play-state';
import type { PlayAction } from '../../src-shared/play/update-play';
import type { DailyStanding } from '../../src-shared/profile/daily-standing';
import type { Preferences } from '../../src-shared/profile/settings';
import type { Grading } from '../../src-shared/solver/grading';
import type { KeyLegends } from '../input/key-ids';
import type { PadMake } from '../input/pad-buttons';
import type { Cue } from '../model/cue';
import type { Device, PadInTurn } from '../model/intent';
import type { HeldInput } from '../model/presses';
import type { PowerState } from '../model/view';
import type { Services } from '../services';
import type { Navigation } from './navigation';
import type { Presenter } from './presenter';

export interface PlayPort {
  readonly state: PlayState;
  /** The events are saved, sounded and spoken before they are returned. */
  readonly act: (action: PlayAction) => readonly PlayEvent[];
}

export interface PreferencesPort {
  readonly current: Preferences;
  readonly change: (changes: Partial<Preferences>) => void;
  /** Takes what the main process has already saved. */
  readonly adopt: (saved: Preferences) => void;
}

export interface LanguagePort {
  readonly current: LanguageId;
  /** For this launch. To keep it, change the preference too. */
  readonly show: (language: LanguageId) => Promise<void>;
  /** What a value of the preference comes to on this system. */
  readonly languageFor: (setting: string) => LanguageId;
}

export interface PowerPort {
  readonly state: PowerState;
  readonly toggle: () => void;
  /** Goes straight to the screens, from a boot or from off. */
  readonly turnOnAtOnce: () => void;
  readonly selectMachine: (machine: MachineId) => void;
  readonly switchMachine: (step?: 1 | -1) => void;
}

export interface InputPort extends HeldInput {
  readonly device: Device;
  readonly padLayout: string;
  readonly padMake: PadMake;
  readonly keyLegends: KeyLegends;
  /** In words, such as "Key Q". */
  readonly lastPressed: string;
  readonly padInTurn: PadInTurn;
  /** Makes every pad nobody's. */
  readonly freePads: () => void;
}

export interface FeedbackPort {
  readonly sound: (cue: Cue) => void;
  /** Has a screen reader say something. */
  readonly announce: (text: string) => void;
}

/** What the main process reports about the window and the files. */
export interface DesktopPort {
  readonly fullscreen: boolean;
  readonly version: string;
  readonly storage: StorageState;
  readonly progress: FileProgress | null;
  readonly dismissNotice: () => void;
}

export interface DailyPort {
  /** What the history said of a day's daily. Null until it has been asked. */
  readonly standing: (DailyStanding & { readonly day: number }) | null;
  readonly refresh: () => Promise<void>;
}

export interface CoursePort {
  /** What the history said of the levels. Null until it has been asked. */
  readonly standing: CourseStanding | null;
  /** Asks only once, since the answer takes a scan of the history. */
  readonly load: () => Promise<void>;
  /** Asks again, after a restore or a reset. */
  readonly refresh: () => Promise<void>;
  /** Takes in a game that has just ended, so that its result need not wait for the history. */
  readonly count: (game: Game) => void;
}

export interface GradingsPort {
  /** By `gradingKeyOf`. Null until those that were kept have been loaded. */
  readonly known: ReadonlyMap<string, Grading> | null;
  readonly load: () => Promise<void>;
  readonly keep: (key: string, grading: Grading) => void;
}

type Service = 'now' | 'today' | 'minutesLeftToday' | 'randomText';

export interface Context extends Pick<Services, Service> {
  readonly bridge: Pick<Bridge, 'request'>;
  readonly navigation: Navigation;
  readonly play: PlayPort;
  readonly preferences: PreferencesPort;
  readonly language: LanguagePort;
  readonly power: PowerPort;
  readonly input: InputPort;
  readonly feedback: FeedbackPort;
  readonly desktop: DesktopPort;
  readonly daily: DailyPort;
  readonly course: CoursePort;
  readonly gradings: GradingsPort;
  /** Gives the words and the pages of a game of any kind. */
  readonly present: (game: Game) => Presenter;
}

/** The parts of the context that something uses. */
export type Needs<Part extends keyof Context> = Pick<Context, Part>;

export const gameInPlay = ({ play }: Needs<'play'>): Game => play.state.active.saved.game;

export const boardInPlay = (context: Needs<'play'>): Board => gameInPlay(context).board;
