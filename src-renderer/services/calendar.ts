import { useIntervalFn } from '@vueuse/core';
import { shallowRef } from 'vue';
import { dayNumber } from '../../src-shared/engine/daily';

/** A timer set for midnight would miss a sleep, a new time zone, and a clock that is put right. */
const CHECK_EVERY_MS = 1000;

export interface Calendar {
  /** Today's number on the player's own calendar. Whatever reads it is woken when the day turns. */
  readonly today: () => number;
  /** Looks at the clock now, and not at the next tick. */
  readonly checkCalendar: () => void;
}

function readDay(): number {
  const now = new Date();
  return dayNumber({ year: now.getFullYear(), month: now.getMonth() + 1, day: now.getDate() });
}

export function startCalendar(): Calendar {
  const day = shallowRef(readDay());
  const checkCalendar = (): void => void (day.value = readDay());
  useIntervalFn(checkCalendar, CHECK_EVERY_MS);
  return { today: () => day.value, checkCalendar };
}
