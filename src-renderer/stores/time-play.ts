import { shallowRef, watch } from 'vue';
import { useGameStore } from './game';
import { useNavigationStore } from './navigation';
import { usePowerStore } from './power';

/** Runs the game's clock while the board is showing in a focused window. */
export function timePlay(): void {
  const [store, navigation, power] = [useGameStore(), useNavigationStore(), usePowerStore()];
  const isFocused = shallowRef(document.hasFocus());
  addEventListener('focus', () => (isFocused.value = true));
  for (const leaving of ['blur', 'beforeunload'])
    addEventListener(leaving, () => (isFocused.value = false));
  const isPlaying = (): boolean => isFocused.value && power.state === 'on' && !navigation.page;
  watch(isPlaying, store.runClock, { immediate: true, flush: 'sync' });
}
