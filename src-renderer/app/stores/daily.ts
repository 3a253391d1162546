import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { DailyPort } from '../../screens/context';
import type { Services } from '../../services';

export function createDailyStore({ bridge, today }: Services): DailyPort {
  return defineStore('daily', () => {
    const standing = shallowRef<DailyPort['standing']>(null);

    async function refresh(): Promise<void> {
      const day = today();
      standing.value = { ...(await bridge.request('dailyStanding', day)), day };
    }

    return { standing, refresh };
  })();
}
