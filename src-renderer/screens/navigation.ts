import type { Ref } from 'vue';
import type { Screen } from './screen';

/** Moves through a stack of screens. The first one opened stays for good. */
export interface Navigation {
  readonly open: (screen: Screen) => void;
  /** Closes the screen on top. */
  readonly back: () => void;
  /** Closes this screen, wherever in the stack it now lies. */
  readonly leave: (screen: Screen) => void;
  /** Closes everything that lies over the first screen. */
  readonly closeAll: () => void;
}

/** The last screen of `stack` is the one on top. */
export function navigationOver(stack: Ref<readonly Screen[]>): Navigation {
  function close(isClosing: (screen: Screen) => boolean): void {
    const closing = stack.value.slice(1).filter(isClosing);
    stack.value = stack.value.filter((screen) => !closing.includes(screen));
    for (const screen of closing) screen.onLeave?.();
    stack.value.at(-1)?.onReturn?.();
  }

  return {
    open(screen) {
      stack.value = [...stack.value, screen];
    },
    back: () => close((screen) => screen === stack.value.at(-1)),
    leave: (leaving) => close((screen) => screen === leaving),
    closeAll: () => close(() => true),
  };
}
