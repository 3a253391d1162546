import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import { NEVER } from '../../../src-shared/play/active-game';
import type { PowerState } from '../../model/power';
import type { FeedbackPort } from '../../screens/context';
import type { Services } from '../../services';
import { powerSwitchOver, type PowerSwitch } from './power-switch';
import type { PreferencesStore } from './preferences';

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
