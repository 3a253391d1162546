import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { DrillPort } from '../../screens/context';

export function createDrillStore(): DrillPort {
  return defineStore('drill', () => ({ current: shallowRef<DrillPort['current']>(null) }))();
}
