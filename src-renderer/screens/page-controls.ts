import { wrap } from '../../src-shared/numbers';
import type { Intent } from '../model/intent';
import { useFeedbackStore } from '../stores/feedback';
import { useNavigationStore } from '../stores/navigation';
import { usePowerStore } from '../stores/power';
import type { Item } from './page';

/** Returns whether there was anything to do. */
function act(intent: Intent, items: readonly Item[]): boolean {
  const navigation = useNavigationStore();
  const { selected } = navigation;
  switch (intent.kind) {
    case 'move': {
      const { direction, repeated } = intent;
      const step = direction === 'up' || direction === 'left' ? -1 : 1;
      if (direction === 'left' || direction === 'right') {
        const mayAdjust = !repeated || items[selected]?.slides === true;
        return mayAdjust && act({ kind: 'adjust', index: selected, step }, items);
      }
      // A held direction stops at the ends of the list; a fresh one goes round.
      if (repeated && !items[selected + step]) return false;
      navigation.select(wrap(selected + step, items.length));
      return true;
    }
    case 'select':
      if (intent.index !== selected) navigation.select(intent.index);
      return false;
    case 'adjust':
      navigation.select(intent.index);
      items[intent.index]?.adjust?.(intent.step);
      return items[intent.index]?.adjust !== undefined;
    case 'choose': {
      const choose = items[intent.index]?.choose;
      if (!choose) return act({ kind: 'adjust', index: intent.index, step: 1 }, items);
      navigation.select(intent.index);
      choose();
      return true;
    }
    case 'fire':
      return act({ kind: 'choose', index: selected }, items);
    case 'symbol':
      // The Spectrum's 0 key is its delete key.
      return intent.symbol === 10 && act({ kind: 'erase' }, items);
    case 'erase':
    case 'menu':
      navigation.back();
      return true;
    default:
      return false;
  }
}

export function controlPage(intent: Intent): void {
  const acted = act(intent, useNavigationStore().page?.items ?? []);
  // A boot that the item has just begun keeps its own sound.
  if (acted && usePowerStore().state === 'on') useFeedbackStore().play({ kind: 'choose' });
}
