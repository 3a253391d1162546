import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import { navigationOver, type Navigation } from '../../screens/navigation';
import type { Screen } from '../../screens/screen';

export interface ScreensStore extends Navigation {
  /** The board first, and the screen on top last. */
  readonly stack: readonly Screen[];
}

export function createScreensStore(): ScreensStore {
  return defineStore('screens', () => {
    const stack = shallowRef<readonly Screen[]>([]);
    return { stack, ...navigationOver(stack) };
  })();
}
