import { useEventListener, useMediaQuery, useWindowFocus } from '@vueuse/core';
import type { Ref } from 'vue';
import type { Bridge } from '../../src-shared/bridge';
import type { KeyLegends } from '../input/key-ids';
import { startCalendar, type Calendar } from './calendar';
import { followKeyLegends } from './key-legends';
import { randomText } from './random';
import { rumble } from './rumble';
import { watchForSleep } from './sleep';
import { WorkerSolver, type Solver } from './solver';
import { Speaker } from './speaker';

declare global {
  interface Window {
    readonly cabinet: Bridge;
  }
}

/** All that the game takes from the world outside it. Tests supply their own. */
export interface Services extends Calendar {
  readonly bridge: Bridge;
  readonly solver: Solver;
  readonly speaker: Pick<Speaker, 'setVolume' | 'play' | 'stop'>;
  readonly rumble: typeof rumble;
  /** Milliseconds, on a clock that never goes back. */
  readonly now: () => number;
  /** How many of those the computer has slept since this was last called. */
  readonly takeSleptMs: () => number;
  /** For ids and seeds. */
  readonly randomText: () => string;
  readonly isFocused: Readonly<Ref<boolean>>;
  readonly keyLegends: Readonly<Ref<KeyLegends>>;
  /** Whether the system asks for reduced motion. */
  readonly systemIsCalm: Readonly<Ref<boolean>>;
}

export function connectServices(): Services {
  const isFocused = useWindowFocus();
  // A window that closes sends no blur, and the game's clock must still be stopped and saved.
  useEventListener('beforeunload', () => (isFocused.value = false));
  return {
    bridge: window.cabinet,
    solver: new WorkerSolver(),
    speaker: new Speaker(),
    rumble,
    now: () => performance.now(),
    takeSleptMs: watchForSleep(performance),
    ...startCalendar(),
    randomText,
    isFocused,
    keyLegends: followKeyLegends(),
    systemIsCalm: useMediaQuery('(prefers-reduced-motion: reduce)'),
  };
}
