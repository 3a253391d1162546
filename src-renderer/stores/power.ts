import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import { MACHINE_IDS, type MachineId } from '../../src-shared/machine-ids';
import { wrap } from '../../src-shared/numbers';
import type { PowerState } from '../model/power';
import { useFeedbackStore } from './feedback';
import { usePreferencesStore } from './preferences';

const STAYS_WARM_MS = 1000;

/** The power switch and the machine selector. */
export const usePowerStore = defineStore('power', () => {
  const preferences = usePreferencesStore();
  const feedback = useFeedbackStore();
  const state = shallowRef<PowerState>('on');
  /** When the tube last came on or went off. */
  const switchedAt = shallowRef(-Infinity);
  let bootTimer: ReturnType<typeof setTimeout> | undefined;

  function enter(next: PowerState): void {
    clearTimeout(bootTimer);
    feedback.hush();
    state.value = next;
  }

  function boot(): void {
    switchedAt.value = performance.now();
    enter('booting');
    feedback.play({ kind: 'boot' });
    bootTimer = setTimeout(() => enter('on'), preferences.machine.bootMs);
  }

  /** A machine boots in full the first time it is used, and after that only warms up. */
  function start(): void {
    const { machine, bootedMachines } = preferences.current;
    if (bootedMachines.includes(machine)) {
      // Quick switching must not make the tube pulse.
      const isWarm = state.value === 'on' && performance.now() - switchedAt.value < STAYS_WARM_MS;
      if (!isWarm) switchedAt.value = performance.now();
      enter('on');
    } else {
      preferences.change({ bootedMachines: [...new Set([...bootedMachines, machine])] });
      boot();
    }
  }

  function selectMachine(machine: MachineId): void {
    if (machine === preferences.current.machine) return;
    preferences.change({ machine });
    start();
  }

  return {
    state,
    switchedAt,
    start,
    selectMachine,
    switchMachine(step = 1): void {
      const index = MACHINE_IDS.indexOf(preferences.current.machine) + step;
      selectMachine(MACHINE_IDS[wrap(index, MACHINE_IDS.length)] ?? MACHINE_IDS[0]);
    },
    reboot: boot,
    finishBoot: (): void => enter('on'),
    toggle(): void {
      switchedAt.value = performance.now();
      if (state.value === 'off') boot();
      else enter('off');
    },
  };
});
