import { createPinia, defineStore, setActivePinia } from 'pinia';
import { shallowRef } from 'vue';
import type { Startup } from '../../src-shared/bridge';
import { withoutSleep } from '../../src-shared/play/clock';
import type { PlayEvent } from '../../src-shared/play/events';
import { playStateOf, type StartingPoint } from '../../src-shared/play/play-state';
import { updatePlay, type PlayAction } from '../../src-shared/play/update-play';
import type {
  CoursePort,
  DailyPort,
  DesktopPort,
  GradingsPort,
  PlayPort,
} from '../screens/context';
import { navigationOver, type Navigation } from '../screens/navigation';
import type { Screen } from '../screens/screen';
import { startingPointOf } from '../screens/starting/enter-game';
import type { Services } from '../services';
import { createDesktopStore } from './stores/desktop';
import { createFeedbackStore, type FeedbackStore } from './stores/feedback';
import { createCourseStore, createDailyStore, createGradingsStore } from './stores/history';
import { createInputStore, type InputStore } from './stores/input';
import { createLanguageStore, type LanguageStore } from './stores/language';
import { createPowerStore, type PowerStore } from './stores/power';
import { createPreferencesStore, type PreferencesStore } from './stores/preferences';

/** The app's state. Each store is handed what it uses, and fetches nothing. */
export interface Stores {
  readonly preferences: PreferencesStore;
  readonly language: LanguageStore;
  readonly desktop: DesktopPort;
  readonly input: InputStore;
  readonly feedback: FeedbackStore;
  readonly power: PowerStore;
  readonly daily: DailyPort;
  readonly course: CoursePort;
  readonly gradings: GradingsPort;

  readonly play: PlayPort;
  readonly screens: ScreensStore;
}

/**
 * Each store is defined and made in one go, on a Pinia of this call's own. There is no `useStore`
 * for other code to fetch, and a test can wire a fresh game as often as it likes.
 */
export function createStores(
  services: Services,
  startup: Startup,
  follow: (event: PlayEvent) => void,
): Stores {
  setActivePinia(createPinia());
  const preferences = createPreferencesStore(services, startup.preferences);
  const input = createInputStore(services);
  const feedback = createFeedbackStore(services, preferences, input);
  return {
    preferences,
    input,
    feedback,
    language: createLanguageStore(services, startup, preferences),
    desktop: createDesktopStore(services, startup),
    power: createPowerStore(services, preferences, feedback),
    daily: createDailyStore(services),
    course: createCourseStore(services),
    gradings: createGradingsStore(services),

    play: createPlayStore(services, startingPointOf(services, startup), follow),
    screens: createScreensStore(),
  };
}

export interface ScreensStore extends Navigation {
  /** The board first, and the screen on top last. */
  readonly stack: readonly Screen[];
}

function createScreensStore(): ScreensStore {
  return defineStore('screens', () => {
    const stack = shallowRef<readonly Screen[]>([]);
    return { stack, ...navigationOver(stack) };
  })();
}

function createPlayStore(
  { now, takeSleptMs }: Services,
  start: StartingPoint,
  follow: (event: PlayEvent) => void,
): PlayPort {
  return defineStore('play', () => {
    const state = shallowRef(playStateOf(start));

    function act(action: PlayAction): readonly PlayEvent[] {
      const update = updatePlay(withoutSleep(state.value, takeSleptMs()), action, now());
      state.value = update.state;
      for (const event of update.events) follow(event);
      return update.events;
    }

    return { state, act };
  })();
}
