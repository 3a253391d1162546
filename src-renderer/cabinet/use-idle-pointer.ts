import { useIdle } from '@vueuse/core';
import { watchEffect } from 'vue';

const IDLE_MS = 2500;

/** Hides the pointer while the mouse is at rest. */
export function useIdlePointer(): void {
  const { idle } = useIdle(IDLE_MS, {
    events: ['pointermove', 'pointerdown'],
    initialState: true,
    listenForVisibilityChange: false,
  });
  watchEffect(() => document.documentElement.classList.toggle('pointer-idle', idle.value));
}
