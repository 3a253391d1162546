import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { Preferences } from '../../../src-shared/profile/settings';
import { machineById } from '../../machines';
import type { Machine } from '../../machines/machine';
import type { PreferencesPort } from '../../screens/context';
import type { Services } from '../../services';

export interface PreferencesStore extends PreferencesPort {
  readonly machine: Machine;
  /** Reduced motion, from the system or the setting. */
  readonly calm: boolean;
}

export function createPreferencesStore(
  { bridge, systemIsCalm }: Services,
  saved: Preferences,
): PreferencesStore {
  return defineStore('preferences', () => {
    const current = shallowRef(saved);
    return {
      current,
      machine: computed(() => machineById(current.value.machine)),
      calm: computed(() => current.value.reducedMotion || systemIsCalm.value),
      change(changes: Partial<Preferences>): void {
        current.value = { ...current.value, ...changes };
        void bridge.request('savePreferences', changes);
      },
      adopt(preferences: Preferences): void {
        current.value = preferences;
      },
    };
  })();
}
