// The world outside the wired game, in memory.
import { vi } from 'vitest';
import { shallowRef } from 'vue';
import type { Bridge, EventName, Events, Startup } from '../../src-shared/bridge';
import { codeCount } from '../../src-shared/engine/code';
import { seededRandom } from '../../src-shared/engine/random';
import { MACHINE_IDS } from '../../src-shared/machine-ids';
import { dailyStandingOf } from '../../src-shared/profile/daily-standing';
import { DEFAULT_PREFERENCES } from '../../src-shared/profile/settings';
import { wire } from '../app/wiring';
import type { Services } from '../services';
import type { Solver } from '../services/solver';
import { answerOnce } from './answers';
import { requestsTo } from './replies';

/** The real solver, on a timer in place of its worker. Large boards are left thinking. */
const timedSolver: Solver = {
  ask(topic, question, listener) {
    const reply = () =>
      codeCount(question.rules) <= 1296 && listener.answer(answerOnce(topic, question));
    const timer = setTimeout(reply, 100);
    return () => clearTimeout(timer);
  },
};

interface Options extends Partial<Omit<Services, 'bridge'>> {
  readonly request?: Bridge['request'];
  readonly startup?: Partial<Startup>;
}

type Listeners = { [N in EventName]: ((event: Events[N]) => void)[] };

export type WiredGame = Awaited<ReturnType<typeof wireForTest>>;

/** Wires the whole game, with no window. `request` stands for the main process; `emit` speaks for it. */
export async function wireForTest({
  request = requestsTo({ dailyStanding: (day) => dailyStandingOf([], day) }),
  startup,
  ...others
}: Options = {}) {
  const listeners: Listeners = {
    launch: [],
    fullscreen: [],
    storage: [],
    lateFiles: [],
    unsaved: [],
    progress: [],
    command: [],
  };
  const random = seededRandom('ids');
  const services: Services = {
    bridge: {
      request,
      insist: (name, message) => void request(name, message),
      on: (name, listener) => listeners[name].push(listener),
    },
    solver: timedSolver,
    speaker: { setVolume() {}, play() {}, stop() {} },
    rumble() {},
    now: () => performance.now(),
    takeSleptMs: () => 0,
    today: () => 359,
    minutesLeftToday: () => 600,
    checkCalendar() {},
    randomText: () => random().toString(16),
    isFocused: shallowRef(true),
    keyLegends: shallowRef(new Map()),
    systemIsCalm: shallowRef(false),
    ...others,
  };
  vi.spyOn(services.bridge, 'insist');
  const wiring = await wire(services, {
    preferences: { ...DEFAULT_PREFERENCES, bootedMachines: [...MACHINE_IDS], offersCourse: false },
    savedGames: {},
    storage: { notices: [], problem: null },
    launch: {},
    fullscreen: false,
    fullEffect: false,
    language: 'en',
    systemLanguage: 'en',
    version: '1.0.0',
    ...startup,
  });
  const { dispatch } = wiring.inputLink.receiver;
  const emit = <N extends EventName>(name: N, event: Events[N]): void =>
    listeners[name].forEach((listener) => listener(event));
  return { ...wiring, services, dispatch, emit };
}
