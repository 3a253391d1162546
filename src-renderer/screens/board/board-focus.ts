import { computed, shallowRef, watch, type Ref } from 'vue';
import { isStriking, statusOf } from '../../../src-shared/engine/game';
import type { NotePlace } from '../../model/board-view';
import { gameInPlay, type Needs } from '../context';
import { ON_ROW, type Focus } from '../game-view/focus';

const FIRST_CELL: NotePlace = { symbol: 1, slot: 0 };

/** Where the cursor is. A level with no row keeps it in the notes, unless a hint is showing. */
export function boardFocus(context: Needs<'play'>): Ref<Focus> {
  const chosen = shallowRef(ON_ROW);
  const place = shallowRef(FIRST_CELL);
  const hasNoRow = (): boolean =>
    isStriking(gameInPlay(context)) && statusOf(gameInPlay(context)) === 'playing';
  watch(
    () => gameInPlay(context).id,
    () => (place.value = FIRST_CELL),
    { flush: 'sync' },
  );
  return computed<Focus>({
    get: (): Focus =>
      chosen.value === ON_ROW && hasNoRow() && !context.play.state.active.hint
        ? { kind: 'notes', place: place.value }
        : chosen.value,
    set(focus) {
      const standsForRow = focus.kind === 'notes' && hasNoRow();
      if (standsForRow) place.value = focus.place;
      chosen.value = standsForRow ? ON_ROW : focus;
    },
  });
}
