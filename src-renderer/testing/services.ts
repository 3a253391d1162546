// The world outside the wired game, in memory.
import { vi } from 'vitest';
import { shallowRef } from 'vue';
import { codeCount } from '../../src-shared/engine/code';
import { seededRandom } from '../../src-shared/engine/random';
import { MACHINE_IDS } from '../../src-shared/machine-ids';
import { dailyStandingOf } from '../../src-shared/profile/daily-standing';
import { DEFAULT_PREFERENCES } from '../../src-shared/profile/settings';
import { answer } from '../../src-shared/solver/questions';
import { wire } from '../app/wiring';

/** The real solver, on a timer in place of its worker. Large boards are left thinking. */
const timedSolver = {
  ask(topic, question, listener) {
    const reply = () =>
      codeCount(question.rules) <= 1296 && listener.answer(answer(topic, question));
    const timer = setTimeout(reply, 100);
    return () => clearTimeout(timer);
  },
};

/** Wires the whole game, with no window. `request` stands for the main process; `emit` speaks for it. */
export async function wireForTest({
  request = vi.fn(async (name, day) =>
    name === 'dailyStanding' ? dailyStandingOf([], day) : null,
  ),
  startup,
  ...others
} = {}) {
  const listeners = {};
  const random = seededRandom('ids');
  const services = {
    bridge: {
      request,
      insist: vi.fn((name, message) => void request(name, message)),
      on: (name, listener) => (listeners[name] = listener),
    },
    solver: timedSolver,
    speaker: { setVolume() {}, play() {}, stop() {} },
    rumble() {},
    now: () => performance.now(),
    today: () => 359,
    minutesLeftToday: () => 600,
    checkCalendar() {},
    randomText: () => random().toString(16),
    isFocused: shallowRef(true),
    keyLegends: shallowRef(new Map()),
    systemIsCalm: shallowRef(false),
    ...others,
  };
  const wiring = await wire(services, {
    preferences: { ...DEFAULT_PREFERENCES, bootedMachines: MACHINE_IDS, offersCourse: false },
    savedGames: {},
    storage: { notices: [], problem: null },
    launch: {},
    fullscreen: false,
    version: '1.0.0',
    ...startup,
  });
  const { dispatch } = wiring.inputLink.receiver;
  return { ...wiring, services, dispatch, emit: (name, event) => listeners[name](event) };
}
