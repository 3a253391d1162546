import { useEventListener } from '@vueuse/core';
import { onMounted, onUpdated, watch, type Ref } from 'vue';
import { afterNextFrame } from '../model/next-frame';

/** Keeps the focus on the element under the tube's cursor, which is also what shows it to the eye. */
export function useCursorFocus(
  root: Readonly<Ref<HTMLElement | null>>,
  pageName: () => string,
): void {
  const isOnCabinet = (): boolean =>
    document.activeElement !== document.body && !root.value?.contains(document.activeElement);

  function focusOn(selector: string): void {
    root.value?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }

  function focusCursor(): void {
    if (isOnCabinet()) return;
    // A result's choices would tell of it before its marks have landed.
    focusOn('[tabindex="0"]:not([data-landing] *)');
    // Even with no cursor, the game needs its keys.
    if (document.activeElement === document.body) focusOn('[role="application"]');
  }

  /** Focusing forces a layout, so it waits until the picture is out. */
  function followCursor(): void {
    afterNextFrame(focusCursor);
  }

  function leaveCabinet(): void {
    if (!isOnCabinet()) return;
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    followCursor();
  }

  onMounted(focusCursor);
  onUpdated(followCursor);
  // The cabinet's controls keep the focus, until one opens a page or the game takes a key.
  watch(pageName, (name) => {
    if (name) leaveCabinet();
  });
  useEventListener('keydown', ({ defaultPrevented, key }) => {
    if (defaultPrevented && key !== 'Alt') leaveCabinet();
  });
}
