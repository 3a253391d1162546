// Where the cursor is on the board. It is worked out from the game, so nothing has to remember to move it back.
import { computed, shallowRef, toValue, type Ref } from 'vue';
import type { ActiveGame } from '../../../src-shared/play/active-game';
import type { ShownHint } from '../../../src-shared/play/shown-hint';
import { isStriking } from '../../../src-shared/play/purpose';
import type { NotePlace } from '../../model/notes-view';
import { boardInPlay, gameInPlay, type Needs } from '../context';
import { ON_ROW, type Focus } from '../game-view/focus';
import { hintInSight } from '../game-view/hint-view';
import { buttonsIn, type Guide } from './board-guide';

export interface BoardCursor {
  readonly focus: Ref<Focus>;
  /** The hint, unless the notes have put it out of sight. */
  readonly hint: Readonly<Ref<ShownHint | null>>;
  /** How far the player has scrolled back through a long game. */
  readonly screensBack: Ref<number>;
  /** Which of a finished board's choices is selected. */
  readonly selected: Ref<number>;
}

/** A ref that goes back to its first value whenever one of these things changes. */
function startingOverWith<T>(things: readonly (() => unknown)[], first: () => T): Ref<T> {
  const watched = things.map((thing) => computed<unknown>(thing));
  const held = computed((): Ref<T> => {
    // Reading them is what makes this start over when one changes.
    for (const thing of watched) toValue(thing);
    return shallowRef<T>(first()) as Ref<T>;
  });
  return computed({ get: (): T => held.value.value, set: (value) => (held.value.value = value) });
}

const FIRST_CELL: NotePlace = { symbol: 1, slot: 0 };

export function boardCursor(
  context: Needs<'play' | 'preferences'>,
  guide: Readonly<Ref<Guide>>,
): BoardCursor {
  const active = (): ActiveGame => context.play.state.active;
  const gameId = (): string => gameInPlay(context).id;
  const onMove = [gameId, () => boardInPlay(context).moves];
  // The coach can put a guess in the row while the cursor is elsewhere.
  const onEdit = [...onMove, () => active().saved.draft, () => context.preferences.current.layout];

  const chosen = startingOverWith(onEdit, () => ON_ROW);
  const lastCell = startingOverWith([gameId], () => FIRST_CELL);
  /** A board with no row keeps the cursor in the notes, unless a hint is showing. */
  const hasNoRow = (): boolean => isStriking(boardInPlay(context));

  const focus = computed<Focus>({
    get(): Focus {
      const { value } = chosen;
      const isGone =
        value.kind === 'button' && !buttonsIn(guide.value, active().hint).includes(value.button);
      if (value !== ON_ROW && !isGone) return value;
      return hasNoRow() && !active().hint ? { kind: 'notes', place: lastCell.value } : ON_ROW;
    },
    set(next) {
      const standsForRow = next.kind === 'notes' && hasNoRow();
      if (standsForRow) lastCell.value = next.place;
      chosen.value = standsForRow ? ON_ROW : next;
    },
  });

  const hint = computed(() => hintInSight(active(), focus.value));

  return {
    focus,
    hint,
    screensBack: startingOverWith([...onEdit, () => hint.value], () => 0),
    selected: startingOverWith(onMove, () => 0),
  };
}
