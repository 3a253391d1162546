import { computed, shallowRef } from 'vue';
import { clamp, wrap } from '../../../src-shared/numbers';
import type { Direction } from '../../../src-shared/profile/settings';
import type { Prize } from '../../model/cue';
import { STEPS, ZERO_KEY_SYMBOL, type ScreenIntent } from '../../model/intent';
import type { Place } from '../../model/view';
import { controlsOf } from '../control-names';
import type { Screen } from '../screen';
import { buttonRow, neighbourOf } from './columns';
import { pageView, type Page, type PageNeeds } from './page';
import { hasArrows } from './page-controls';

export interface PageScreen extends Screen {
  readonly selected: () => number;
  /** Takes an index, or the id of a choice. */
  readonly select: (item: number | string) => void;
}

/** Makes a screen of a page. `build` is called again whenever the reactive state that it reads changes. */
export function pageScreen(context: PageNeeds, build: () => Page): PageScreen {
  const page = computed(build);
  const wanted = shallowRef(0);
  // The list can shrink under the selection.
  const selected = computed(() => clamp(wanted.value, 0, page.value.items.length - 1));

  function select(item: number | string): void {
    wanted.value =
      typeof item === 'number' ? item : page.value.items.findIndex(({ id }) => id === item);
  }

  // The handlers below return whether they did anything, since only then is there a click.
  function adjust(index: number, step: 1 | -1): boolean {
    const item = page.value.items[index];
    select(index);
    item?.adjust?.(step);
    return item?.adjust !== undefined;
  }

  function choose(index: number): boolean {
    const item = page.value.items[index];
    if (!item?.choose) return adjust(index, 1);
    select(index);
    item.choose();
    return true;
  }

  function stepSideways(from: Place, step: 1 | -1): boolean {
    select(neighbourOf(page.value.items, from, step));
    return true;
  }

  function move(direction: Direction, isHeld = false): boolean {
    const { items } = page.value;
    const step = STEPS[direction];
    if (items.length === 0) return false;
    if (direction === 'left' || direction === 'right') {
      const item = items[selected.value];
      if (item?.place && !hasArrows(item)) return !isHeld && stepSideways(item.place, step);
      const mayAdjust = !isHeld || item?.slides === true;
      return mayAdjust && adjust(selected.value, step);
    }
    // A held direction stops at the ends of the list; a fresh one goes round.
    if (isHeld && !items[selected.value + step]) return false;
    select(wrap(selected.value + step, items.length));
    return true;
  }

  function goBack(): boolean {
    (page.value.back ?? context.navigation.back)();
    return true;
  }

  function erase(): boolean {
    (page.value.erase ?? goBack)();
    return true;
  }

  function respond(intent: ScreenIntent): boolean {
    switch (intent.kind) {
      case 'move':
        return move(intent.direction, intent.repeated);
      case 'select':
        // Pointing is silent.
        if (intent.index !== selected.value) select(intent.index);
        return false;
      case 'adjust':
        return adjust(intent.index, intent.step);
      case 'meter':
        select(intent.index);
        page.value.items[intent.index]?.setLevel?.(intent.share);
        return true;
      case 'choose':
        return choose(intent.index);
      case 'fire':
        return choose(selected.value);
      case 'symbol':
        return intent.symbol === ZERO_KEY_SYMBOL && erase();
      case 'erase':
        return erase();
      case 'menu':
        return goBack();
      default:
        return false;
    }
  }

  return {
    view: () => pageView(page.value, selected.value, controlsOf(context)),
    handle(intent) {
      if (respond(intent)) context.feedback.sound({ kind: 'choose' });
    },
    selected: () => selected.value,
    select,
  };
}

/** A picture that loads to its tune, over a title, a line of words and some buttons. `load` plays them again. */
export function posterScreen(
  context: PageNeeds<'now'>,
  prize: Prize,
  build: (load: () => void) => Page,
): Screen {
  const shownAt = shallowRef(0);

  function load(): void {
    shownAt.value = context.now();
    // The click of the item that was chosen comes first, and would cut the tune off.
    queueMicrotask(() => context.feedback.sound({ kind: 'tune', prize }));
  }
  load();

  return pageScreen(context, () => {
    const page = build(load);
    return { ...page, poster: { prize, shownAt: shownAt.value }, items: buttonRow(page.items) };
  });
}
