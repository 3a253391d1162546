import { app, clipboard, type BrowserWindow } from 'electron';
import * as v from 'valibot';
import type { LaunchRequest } from '../src-shared/bridge';
import { LANGUAGE_IDS } from '../src-shared/languages';
import { Day } from '../src-shared/profile/game-codec';
import { KeyedGrading } from '../src-shared/profile/gradings';
import { whole } from '../src-shared/profile/lenient';
import { Preferences } from '../src-shared/profile/settings';
import { Filter, statisticsOf } from '../src-shared/profile/statistics';
import { decodeSavedGame } from '../src-shared/profile/stored-saved-game';
import type { FileRequest } from './file-requests';
import type { Flags } from './flags';
import { checked, type Handlers } from './ipc';
import type { LanguageInUse } from './language';
import type { Profile } from './storage/profile';
import {
  contestStanding,
  courseStanding,
  dailyStanding,
  historyPage,
  mayHavePlayed,
  recentGames,
} from './storage/records';
import { keepAwakeOnDemand } from './window';

const Nothing = v.null();
const SavedGame = v.pipe(
  v.unknown(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const saved = decodeSavedGame(dataset.value);
    if (!saved) addIssue({ message: 'Not a game that could have been played' });
    return saved ?? NEVER;
  }),
);
const PreferenceChange = v.pipe(
  v.partial(Preferences),
  v.check((change) => Object.values<unknown>(change).every((value) => value !== undefined)),
);
const HistoryQuery = v.strictObject({ page: whole(0, 1_000_000), filter: Filter });
const MAX_CLIPBOARD_LENGTH = 1000;
const ShortText = v.pipe(v.string(), v.maxLength(MAX_CLIPBOARD_LENGTH));

const CodeFingerprint = v.strictObject({
  key: ShortText,
  secret: v.pipe(v.string(), v.regex(/^\d{0,6}$/)),
  seed: v.optional(v.string()),
});

export function requestHandlers(
  window: BrowserWindow,
  profile: Profile,
  flags: Flags,
  language: LanguageInUse,
  takeLaunchRequest: () => LaunchRequest,
): Omit<Handlers, FileRequest> {
  return {
    start: checked(Nothing, () => ({
      preferences: profile.settings,
      savedGames: profile.savedGames,
      storage: profile.state,
      launch: takeLaunchRequest(),
      fullscreen: profile.settings.fullscreen,
      fullEffect: flags['full-effect'] ?? false,
      language: language.current,
      systemLanguage: language.ofSystem,
      version: app.getVersion(),
    })),
    savePreferences: checked(PreferenceChange, (change) => profile.changeSettings(change)),
    saveGame: checked(SavedGame, (saved) => profile.saveGame(saved)),
    statistics: checked(v.strictObject({ filter: Filter, today: Day }), async ({ filter, today }) =>
      statisticsOf(await profile.finishedGames(), filter, today),
    ),
    history: checked(HistoryQuery, async ({ page, filter }) =>
      historyPage(await profile.listedGames(), page, filter),
    ),
    recentGames: checked(Nothing, async () => recentGames(await profile.finishedGames())),
    gradings: checked(Nothing, () => profile.gradings.all()),
    keepGrading: checked(KeyedGrading, (grading) => profile.gradings.keep(grading)),
    courseStanding: checked(Nothing, () => courseStanding(profile.history)),
    contestStanding: checked(Nothing, () => contestStanding(profile.history)),
    // The page asks this as soon as it is idle, which is the time to read the rest of the history.
    dailyStanding: checked(Day, (today) =>
      dailyStanding(profile.history, today).finally(() => void profile.history.read()),
    ),
    hasPlayed: checked(CodeFingerprint, (code) =>
      mayHavePlayed(profile.history, code).catch(() => true),
    ),
    copy: checked(ShortText, (text) => clipboard.writeText(text)),
    paste: checked(Nothing, async () =>
      (await clipboard.readText()).slice(0, MAX_CLIPBOARD_LENGTH),
    ),
    dismissNotice: checked(Nothing, () => profile.dismissNotice()),
    showLanguage: checked(v.picklist(LANGUAGE_IDS), (shown) => language.change(shown)),
    setFullscreen: checked(v.boolean(), (on) => window.setFullScreen(on)),
    padActivity: checked(Nothing, keepAwakeOnDemand(window)),
    quit: checked(Nothing, () => app.quit()),
    // Unlike closing the window, this asks no question.
    quitUnsaved: checked(Nothing, () => window.destroy()),
  };
}
