import { useEventListener } from '@vueuse/core';
import { onMounted, onUpdated, type Ref } from 'vue';

/** Keeps the focus on the element under the tube's cursor, which is also what shows it to the eye. */
export function useCursorFocus(root: Readonly<Ref<HTMLElement | null>>): void {
  const isOnCabinet = (): boolean =>
    document.activeElement !== document.body && !root.value?.contains(document.activeElement);

  function focusCursor(): void {
    if (isOnCabinet()) return;
    root.value?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }

  /** Focusing forces a layout, so it waits until the picture is out. */
  function followCursor(): void {
    requestAnimationFrame(() => setTimeout(focusCursor));
  }

  onMounted(followCursor);
  onUpdated(followCursor);
  // A key that the game has taken, and not one of the cabinet's controls, brings the focus back.
  useEventListener('keydown', ({ defaultPrevented }) => {
    if (!defaultPrevented || !isOnCabinet()) return;
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    followCursor();
  });
}
