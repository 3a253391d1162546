import { app, type BrowserWindow } from 'electron';
import * as v from 'valibot';
import type { LaunchRequest } from '../src-shared/bridge';
import { MACHINE_IDS } from '../src-shared/machine-ids';
import { parseSession } from '../src-shared/profile/session';
import { Preferences } from '../src-shared/profile/settings';
import { checked, type Handlers } from './ipc';
import { keepAwakeOnDemand } from './keep-awake';
import type { Profile } from './storage/profile';

const Nothing = v.null();
const Session = v.pipe(
  v.unknown(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const session = parseSession(dataset.value);
    if (!session) addIssue({ message: 'Not a game that could have been played' });
    return session ?? NEVER;
  }),
);
const PreferenceChange = v.pipe(
  v.partial(Preferences),
  v.check((change) => Object.values<unknown>(change).every((value) => value !== undefined)),
);
const Filter = v.strictObject({ machine: v.optional(v.picklist(MACHINE_IDS)) });

export function requestHandlers(
  window: BrowserWindow,
  profile: Profile,
  takeLaunchRequest: () => LaunchRequest,
): Handlers {
  return {
    start: checked(Nothing, () => ({
      preferences: profile.settings,
      sessions: profile.sessions,
      storage: profile.state,
      launch: takeLaunchRequest(),
      fullscreen: profile.settings.fullscreen,
      version: app.getVersion(),
    })),
    savePreferences: checked(PreferenceChange, (change) => profile.changeSettings(change)),
    saveSession: checked(Session, (session) => profile.saveSession(session)),
    statistics: checked(Filter, (filter) => profile.statistics(filter)),
    dismissNotice: checked(Nothing, () => profile.dismissNotice()),
    setFullscreen: checked(v.boolean(), (on) => window.setFullScreen(on)),
    padActivity: checked(Nothing, keepAwakeOnDemand(window)),
    quit: checked(Nothing, () => app.quit()),
  };
}
