import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { DEFAULT_PREFERENCES, type Preferences } from '../../src-shared/profile/settings';
import { tell } from '../services/bridge';
import { machineById } from '../machines';

export const usePreferencesStore = defineStore('preferences', () => {
  const current = shallowRef(DEFAULT_PREFERENCES);
  const machine = computed(() => machineById(current.value.machine));

  const systemMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const systemIsCalm = shallowRef(systemMotion.matches);
  systemMotion.addEventListener('change', ({ matches }) => (systemIsCalm.value = matches));
  /** Reduced motion, from the system or the setting. */
  const calm = computed(() => current.value.reducedMotion || systemIsCalm.value);

  function change(changes: Partial<Preferences>): void {
    current.value = { ...current.value, ...changes };
    tell('savePreferences', changes);
  }

  return { current, machine, calm, change };
});
