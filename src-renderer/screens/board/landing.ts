// While a row's marks land, the board stays as it was before the move. Nothing that it shows can
// then depend on what the move brought about, so nothing can give an ending away.
import { shallowRef, watch, type Ref } from 'vue';
import { rowsOf, statusOf } from '../../../src-shared/engine/board';
import { markCount } from '../../../src-shared/engine/score';
import { withoutMessage, type ActiveGame } from '../../../src-shared/play/active-game';
import type { PlayState } from '../../../src-shared/play/play-state';
import { machineById } from '../../machines';
import type { BoardView } from '../../model/board-view';
import { settlesAfter } from '../../model/landing';
import type { Context } from '../context';
import { lastMarks } from '../game-view/event-cues';
import { guideOf, type Guide } from './board-guide';
import { boardView, type Surroundings } from './board-view';
import { knowsRulesOf } from './known-rules';

export interface BeforeMove {
  readonly active: ActiveGame;
  readonly guide: Guide;
  /** An ending teaches the rules, so this is kept too. */
  readonly knowsRules: boolean;
}

export interface Landing {
  /** Null once the marks have landed. */
  readonly before: Readonly<Ref<BeforeMove | null>>;
  /** For a player who has already gone on to the next row. */
  readonly cutShort: () => void;
}

/** Setting a secret is a move too, but earns no marks. */
function hasPlayed(before: ActiveGame, now: ActiveGame): boolean {
  const [was, is] = [before.saved.game.board, now.saved.game.board];
  const isOnward = rowsOf(is).length > rowsOf(was).length || statusOf(is) !== statusOf(was);
  return now.movedAt > before.movedAt && isOnward;
}

export function followLanding(context: Context): Landing {
  const before = shallowRef<BeforeMove | null>(null);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function cutShort(): void {
    clearTimeout(timer);
    before.value = null;
  }

  function follow({ active }: PlayState, state: PlayState): void {
    const { game } = active.saved;
    const { current } = context.preferences;
    if (game.id !== state.active.saved.game.id || active.movedAt < state.active.movedAt) {
      cutShort();
      return;
    }
    if (!hasPlayed(state.active, active)) return;
    cutShort();
    before.value = {
      active: { ...withoutMessage(state.active), hint: null },
      guide: guideOf({ ...context, play: { ...context.play, state } }),
      knowsRules: knowsRulesOf(current, game.board),
    };
    const move = { status: statusOf(game.board), marksEarned: markCount(lastMarks(game.board)) };
    timer = setTimeout(cutShort, settlesAfter(machineById(current.machine).marksLand, move));
  }

  watch(() => context.play.state, follow, { flush: 'sync' });
  return { before, cutShort };
}

/** Of `now` it has only what the player has just done: the row, or the strike. */
export function landingView(
  { present }: Context,
  { active, guide, knowsRules }: BeforeMove,
  surroundings: Surroundings,
  { rows, movedAt, marksEarned, notes }: BoardView,
): BoardView {
  const unchanged = { guide, knowsRules, aside: '', choices: [], choiceIds: [] };
  const view = boardView(active, present, { ...surroundings, ...unchanged });
  const { entry } = view;
  return {
    ...view,
    rows,
    movedAt,
    marksEarned,
    notes: entry ? view.notes : notes,
    entry: entry && { ...entry, cursor: 0, slots: entry.slots.map(() => ({ kind: 'empty' })) },
  };
}
