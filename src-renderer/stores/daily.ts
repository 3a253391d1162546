import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { DailyStanding } from '../../src-shared/bridge';
import { today } from './dealing';

/** What the history says of the daily. Null until it has been asked. */
export const useDailyStore = defineStore('daily', () => {
  const standing = shallowRef<(DailyStanding & { readonly day: number }) | null>(null);

  async function refresh(): Promise<void> {
    const day = today();
    standing.value = { ...(await window.cabinet.request('dailyStanding', day)), day };
  }

  return { standing, refresh };
});
