import { createPinia, setActivePinia } from 'pinia';
import type { Startup } from '../../src-shared/bridge';
import type { PlayEvent } from '../../src-shared/play/events';
import type {
  CoursePort,
  DailyPort,
  DesktopPort,
  DrillPort,
  GradingsPort,
  PlayPort,
} from '../screens/context';
import { startingPointOf } from '../screens/starting/deal-game';
import type { Services } from '../services';
import { saveEvent, voiceEvent } from './follow-events';
import { createCourseStore } from './stores/course';
import { createDailyStore } from './stores/daily';
import { createDesktopStore } from './stores/desktop';
import { createDrillStore } from './stores/drill';
import { createFeedbackStore, type FeedbackStore } from './stores/feedback';
import { createGradingsStore } from './stores/gradings';
import { createInputStore, type InputStore } from './stores/input';
import { createPlayStore } from './stores/play';
import { createPowerStore, type PowerStore } from './stores/power';
import { createPreferencesStore, type PreferencesStore } from './stores/preferences';
import { createScreensStore, type ScreensStore } from './stores/screens';

/** The app's state. Each store is handed what it uses, and fetches nothing. */
export interface Stores {
  readonly preferences: PreferencesStore;
  readonly desktop: DesktopPort;
  readonly input: InputStore;
  readonly feedback: FeedbackStore;
  readonly power: PowerStore;
  readonly daily: DailyPort;
  readonly course: CoursePort;
  readonly gradings: GradingsPort;
  readonly drill: DrillPort;
  readonly play: PlayPort;
  readonly screens: ScreensStore;
}

/**
 * Each store is defined and made in one go, on a Pinia of this call's own. There is no `useStore`
 * for other code to fetch, and a test can wire a fresh game as often as it likes.
 */
export function createStores(services: Services, startup: Startup): Stores {
  setActivePinia(createPinia());
  const preferences = createPreferencesStore(services, startup.preferences);
  const input = createInputStore(services);
  const feedback = createFeedbackStore(services, preferences, input);
  const course = createCourseStore(services);
  const follow = (event: PlayEvent): void => {
    saveEvent(services.bridge, preferences, event);
    if (event.kind === 'ended') course.count(event.saved.game);
    voiceEvent({ feedback, input, preferences }, event);
  };
  return {
    preferences,
    input,
    feedback,
    desktop: createDesktopStore(services, startup),
    power: createPowerStore(services, preferences, feedback),
    daily: createDailyStore(services),
    course,
    gradings: createGradingsStore(services),
    drill: createDrillStore(),
    play: createPlayStore(services, startingPointOf(services, startup), follow),
    screens: createScreensStore(),
  };
}
