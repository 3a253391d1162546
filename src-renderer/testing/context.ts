// A context for a screen under test: plain objects, with no Pinia, window or bridge behind them.
import { vi } from 'vitest';
import { shallowReactive, shallowRef } from 'vue';
import { playStateOf } from '../../src-shared/play/play-state';
import { savedGameOf } from '../../src-shared/play/saved-game';
import { updatePlay } from '../../src-shared/play/update-play';
import { DEFAULT_PREFERENCES } from '../../src-shared/profile/settings';
import { answer } from '../../src-shared/solver/questions';
import { gameOf } from '../../src-shared/testing/games';
import { navigationOver } from '../screens/navigation';

/** The real solver, which answers only when `finish` is called. */
function heldSolver() {
  const waiting = new Set();
  return {
    waiting,
    ask(topic, question, listener) {
      const job = { topic, question, listener };
      waiting.add(job);
      return () => waiting.delete(job);
    },
    finish() {
      for (const job of [...waiting]) {
        waiting.delete(job);
        job.listener.answer(answer(job.topic, job.question));
      }
    },
  };
}

/** `replies` answer the requests to the main process, by name. */
export function testContext({
  game = gameOf('1234'),
  saved = savedGameOf(game),
  preferences: chosen,
  replies = {},
} = {}) {
  const time = shallowReactive({ now: 0, today: 359, minutesLeft: 600 });
  const stack = shallowRef([]);
  const { saveSlot } = saved;
  let dealt = 0;

  const play = shallowReactive({
    state: playStateOf({ savedGames: { [saveSlot]: saved }, saveSlot, fallback: saved.game }),
    events: [],
    act(action) {
      const { state, events } = updatePlay(play.state, action, time.now);
      play.state = state;
      play.events.push(...events);
      return events;
    },
  });
  const preferences = shallowReactive({
    current: { ...DEFAULT_PREFERENCES, offersCourse: false, ...chosen },
    change: (changes) => (preferences.current = { ...preferences.current, ...changes }),
    adopt: (saved) => (preferences.current = saved),
  });
  const gradings = shallowReactive({
    known: new Map(),
    load: vi.fn(),
    keep: (key, grading) => (gradings.known = new Map(gradings.known).set(key, grading)),
  });

  return {
    time,
    stack,
    play,
    preferences,
    navigation: navigationOver(stack),
    power: {
      state: 'on',
      toggle: vi.fn(),
      turnOnAtOnce: vi.fn(),
      selectMachine: vi.fn(),
      switchMachine: vi.fn(),
    },
    input: shallowReactive({
      device: 'keyboard',
      padLayout: 'standard',
      padMake: 'generic',
      lastPressed: '',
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
    course: shallowReactive({ standing: {}, load: vi.fn(), refresh: vi.fn() }),
    gradings,
    drill: shallowReactive({ current: null }),
    bridge: { request: vi.fn(async (name, message) => replies[name]?.(message)) },
    solver: heldSolver(),
    now: () => time.now,
    today: () => time.today,
    minutesLeftToday: () => time.minutesLeft,
    randomText: () => `random-${++dealt}`,
  };
}
