// A context for a screen under test: plain objects, with no Pinia, window or bridge behind them.
import { vi } from 'vitest';
import { shallowReactive, shallowRef, type Ref } from 'vue';
import type { Game } from '../../src-shared/games/game';
import { firstLanguageOf } from '../../src-shared/languages';
import type { PlayEvent } from '../../src-shared/play/events';
import { pendingQuestions } from '../../src-shared/play/pending-questions';
import { playStateOf } from '../../src-shared/play/play-state';
import { savedGameOf, type SavedGame } from '../../src-shared/play/saved-game';
import { updatePlay, type PlayAction } from '../../src-shared/play/update-play';
import { DEFAULT_PREFERENCES, type Preferences } from '../../src-shared/profile/settings';
import { gameOf } from '../../src-shared/testing/games';
import { questionDriver } from '../app/question-driver';
import type {
  Context,
  CoursePort,
  DailyPort,
  DesktopPort,
  GradingsPort,
  InputPort,
  PlayPort,
  PreferencesPort,
} from '../screens/context';
import { navigationOver } from '../screens/navigation';
import { presenterOf } from '../screens/presenters';
import type { Screen } from '../screens/screen';
import { HeldSolver } from './held-solver';
import { requestsTo, type Replies } from './replies';

/** A port whose state the test may set. */
type Settable<Port> = { -readonly [K in keyof Port]: Port[K] };

export interface TestContext extends Context {
  readonly time: { now: number; today: number; minutesLeft: number };
  readonly stack: Readonly<Ref<readonly Screen[]>>;
  readonly solver: HeldSolver;
  readonly play: PlayPort & { readonly events: readonly PlayEvent[] };
  readonly input: Settable<InputPort>;
  readonly desktop: Settable<DesktopPort>;
  readonly daily: Settable<DailyPort>;
  readonly course: Settable<CoursePort>;
}

interface ContextOptions {
  readonly game?: Game;
  readonly saved?: SavedGame;
  readonly preferences?: Partial<Preferences>;
  readonly replies?: Replies;
}

function playPort(saved: SavedGame, now: () => number): TestContext['play'] {
  const { saveSlot, game } = saved;
  const play = shallowReactive({
    state: playStateOf({ savedGames: { [saveSlot]: saved }, saveSlot, fallback: game }),
    events: new Array<PlayEvent>(),
    act(action: PlayAction): readonly PlayEvent[] {
      const { state, events } = updatePlay(play.state, action, now());
      play.state = state;
      play.events.push(...events);
      return events;
    },
  });
  return play;
}

export function testContext({
  game = gameOf('1234'),
  saved = savedGameOf(game),
  preferences: chosen,
  replies = {},
}: ContextOptions = {}): TestContext {
  const time = shallowReactive({ now: 0, today: 359, minutesLeft: 600 });
  const now = () => time.now;
  const stack = shallowRef<readonly Screen[]>([]);
  let dealt = 0;

  const play = playPort(saved, now);
  const preferences: Settable<PreferencesPort> = shallowReactive({
    current: { ...DEFAULT_PREFERENCES, offersCourse: false, ...chosen },
    change: (changes) => (preferences.current = { ...preferences.current, ...changes }),
    adopt: (adopted) => (preferences.current = adopted),
  });
  const gradings: Settable<GradingsPort> = shallowReactive({
    known: new Map(),
    load: vi.fn(),
    keep: (key, grading) => (gradings.known = new Map(gradings.known).set(key, grading)),
  });

  const solver = new HeldSolver(() => askQuestions());
  const askQuestions: () => void = questionDriver(
    { solver, now },
    {
      ofPlay: () =>
        pendingQuestions(play.state, {
          keepsNotes: preferences.current.keepsNotes,
          isBoardShowing: stack.value.length === 1,
        }),
      ofScreens: () => stack.value.flatMap((screen) => screen.questions?.() ?? []),
      act: play.act,
    },
  );

  const context: TestContext = {
    time,
    stack,
    solver,
    play,
    preferences,
    navigation: navigationOver(stack),
    language: { current: 'en', show: vi.fn(), languageFor: (tag) => firstLanguageOf([tag]) },
    power: {
      state: 'on',
      toggle: vi.fn(),
      turnOnAtOnce: vi.fn(),
      selectMachine: vi.fn(),
      switchMachine: vi.fn(),
    },
    input: shallowReactive<InputPort>({
      device: 'keyboard',
      padLayout: 'standard',
      padMake: 'generic',
      padInTurn: 'any',
      freePads: vi.fn(),
      keyLegends: new Map(),
      lastPressed: '',
      isVeiled: false,
      heldKeys: new Set(),
      heldCommands: new Set(),
    }),
    feedback: { sound: vi.fn(), announce: vi.fn() },
    desktop: shallowReactive({
      fullscreen: false,
      version: '1.0.0',
      storage: { notices: [], problem: null },
      progress: null,
      dismissNotice: vi.fn(),
    }),
    daily: shallowReactive({ standing: null, refresh: vi.fn() }),
    course: shallowReactive({ standing: {}, load: vi.fn(), refresh: vi.fn(), count: vi.fn() }),
    gradings,
    bridge: { request: requestsTo(replies) },
    present: (shown) => presenterOf(context, shown),
    now,
    today: () => time.today,
    minutesLeftToday: () => time.minutesLeft,
    randomText: () => `random-${++dealt}`,
  };
  vi.spyOn(context.bridge, 'request');
  return context;
}
