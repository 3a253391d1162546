// The rules of the power switch and the machine selector.
import { defineStore } from 'pinia';
import { shallowRef, type Ref } from 'vue';
import { MACHINE_IDS, type MachineId } from '../../../src-shared/machine-ids';
import { wrap } from '../../../src-shared/numbers';
import { NEVER } from '../../../src-shared/play/active-game';
import type { PowerState } from '../../model/view';
import type { FeedbackPort, PowerPort } from '../../screens/context';
import type { Services } from '../../services';
import type { PreferencesStore } from './preferences';

export interface PowerSwitch extends Omit<PowerPort, 'state'> {
  /** A machine boots in full the first time it is used, and after that only warms up. */
  readonly startMachine: () => void;
  readonly boot: () => void;
}

const STAYS_WARM_MS = 1000;

function powerSwitchOver(
  { state, switchedAt }: { state: Ref<PowerState>; switchedAt: Ref<number> },
  { now, speaker }: Services,
  preferences: PreferencesStore,
  feedback: FeedbackPort,
): PowerSwitch {
  let bootTimer: ReturnType<typeof setTimeout> | undefined;

  function enter(next: PowerState): void {
    clearTimeout(bootTimer);
    speaker.stop();
    state.value = next;
  }

  function boot(): void {
    switchedAt.value = now();
    enter('booting');
    feedback.sound({ kind: 'boot' });
    bootTimer = setTimeout(() => enter('on'), preferences.machine.bootMs);
  }

  function startMachine(): void {
    const { machine, bootedMachines } = preferences.current;
    if (bootedMachines.includes(machine)) {
      // Quick switching must not make the tube pulse.
      const isWarm = state.value === 'on' && now() - switchedAt.value < STAYS_WARM_MS;
      if (!isWarm) switchedAt.value = now();
      enter('on');
    } else {
      preferences.change({ bootedMachines: [...new Set([...bootedMachines, machine])] });
      boot();
    }
  }

  function selectMachine(machine: MachineId): void {
    if (machine === preferences.current.machine) return;
    preferences.change({ machine });
    startMachine();
  }

  function switchMachine(step: 1 | -1 = 1): void {
    const index = MACHINE_IDS.indexOf(preferences.current.machine) + step;
    selectMachine(MACHINE_IDS[wrap(index, MACHINE_IDS.length)] ?? MACHINE_IDS[0]);
  }

  function toggle(): void {
    switchedAt.value = now();
    if (state.value === 'off') boot();
    else enter('off');
  }

  const turnOnAtOnce = (): void => enter('on');
  return { startMachine, boot, selectMachine, switchMachine, toggle, turnOnAtOnce };
}

export interface PowerStore extends PowerSwitch {
  readonly state: PowerState;
  /** When the tube last came on or went off. */
  readonly switchedAt: number;
}

export function createPowerStore(
  services: Services,
  preferences: PreferencesStore,
  feedback: FeedbackPort,
): PowerStore {
  return defineStore('power', () => {
    const held = { state: shallowRef<PowerState>('on'), switchedAt: shallowRef(NEVER) };
    return { ...held, ...powerSwitchOver(held, services, preferences, feedback) };
  })();
}
