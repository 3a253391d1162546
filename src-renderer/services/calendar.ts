import { useIntervalFn } from '@vueuse/core';
import { shallowRef } from 'vue';
import { dayNumber } from '../../src-shared/games/daily';

/** A timer set for midnight would miss a sleep, a new time zone, and a clock that is put right. */
const CHECK_EVERY_MS = 1000;

export interface Calendar {
  /** Today's day number in local time. Reactive, so it updates at midnight. */
  readonly today: () => number;
  /** Until midnight, rounded up. */
  readonly minutesLeftToday: () => number;
  /** Looks at the clock now, and not at the next tick. */
  readonly checkCalendar: () => void;
}

const MINUTE_MS = 60_000;

export function startCalendar(): Calendar {
  const day = shallowRef(0);
  const minutesLeft = shallowRef(0);
  function checkCalendar(): void {
    const now = new Date();
    const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
    minutesLeft.value = Math.ceil((midnight.getTime() - now.getTime()) / MINUTE_MS);
    day.value = dayNumber({
      year: now.getFullYear(),
      month: now.getMonth() + 1,
      day: now.getDate(),
    });
  }
  checkCalendar();
  useIntervalFn(checkCalendar, CHECK_EVERY_MS);
  return { today: () => day.value, minutesLeftToday: () => minutesLeft.value, checkCalendar };
}
