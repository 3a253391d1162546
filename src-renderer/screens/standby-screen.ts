import type { Needs } from './context';
import type { Screen } from './screen';

/** Shows while the machine is off or booting. The press that wakes it does nothing else. */
export function standbyScreen({ power }: Needs<'power'>): Screen {
  return {
    view: () => ({ kind: power.state === 'off' ? 'off' : 'boot' }),
    handle(intent) {
      const isPress =
        intent.kind !== 'select' &&
        intent.kind !== 'aim' &&
        !(intent.kind === 'move' && intent.repeated);
      if (!isPress) return;
      if (power.state === 'off') power.toggle();
      else power.turnOnAtOnce();
    },
  };
}
