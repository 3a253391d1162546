import { createPinia, setActivePinia } from 'pinia';
import type { Startup } from '../../src-shared/bridge';
import type { PlayEvent } from '../../src-shared/play/events';
import type { DailyPort, DesktopPort, PlayPort } from '../screens/context';
import { savedGamesOf } from '../screens/starting/deal-game';
import type { Services } from '../services';
import { saveEvent, voiceEvent } from './follow-events';
import { createDailyStore } from './stores/daily';
import { createDesktopStore } from './stores/desktop';
import { createFeedbackStore, type FeedbackStore } from './stores/feedback';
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
  const follow = (event: PlayEvent): void => {
    saveEvent(services.bridge, preferences, event);
    voiceEvent({ feedback, input, preferences }, event);
  };
  return {
    preferences,
    input,
    feedback,
    desktop: createDesktopStore(services, startup),
    power: createPowerStore(services, preferences, feedback),
    daily: createDailyStore(services),
    play: createPlayStore(services, savedGamesOf(services, startup), follow),
    screens: createScreensStore(),
  };
}
