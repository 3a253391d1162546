import { useIdle } from '@vueuse/core';
import { watchSyncEffect } from 'vue';

const IDLE_MS = 2500;

/** Hides the pointer while the mouse is at rest. */
export function useIdlePointer(): void {
  const { idle } = useIdle(IDLE_MS, {
    events: ['pointermove', 'pointerdown'],
    initialState: true,
    listenForVisibilityChange: false,
  });
  watchSyncEffect(() => document.documentElement.classList.toggle('pointer-idle', idle.value));
}
