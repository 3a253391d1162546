// While a row's marks land, the board stays as it was before the move. Nothing that it shows can
// then depend on what the move brought about, so nothing can give an ending away.
import { shallowRef, watch, type Ref } from 'vue';
import { isPlaying, rowsOf, statusOf } from '../../../src-shared/engine/board';
import { withoutMessage, type ActiveGame } from '../../../src-shared/play/active-game';
import type { PlayState } from '../../../src-shared/play/play-state';
import { machineById } from '../../machines';
import type { BoardView } from '../../model/board-view';
import { settlesAfter } from '../../model/landing';
import { boardInPlay, type Context } from '../context';
import { marksEarnedOn } from '../game-view/event-cues';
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
  /** Whether the board is over, but the tube has yet to show it. */
  readonly hidesResult: () => boolean;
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
  let settlesAt = 0;

  function cutShort(): void {
    clearTimeout(timer);
    before.value = null;
  }

  function noticeMove({ active }: PlayState, earlier: PlayState): void {
    const { game } = active.saved;
    const { current } = context.preferences;
    if (game.id !== earlier.active.saved.game.id || active.movedAt < earlier.active.movedAt) {
      cutShort();
      return;
    }
    if (!hasPlayed(earlier.active, active)) return;
    cutShort();
    before.value = {
      active: { ...withoutMessage(earlier.active), hint: null },
      guide: guideOf({ ...context, play: { ...context.play, state: earlier } }),
      knowsRules: knowsRulesOf(current, game.board),
    };
    const move = { status: statusOf(game.board), marksEarned: marksEarnedOn(game.board) };
    const lastsMs = settlesAfter(machineById(current.machine).marksLand, move);
    settlesAt = active.movedAt + lastsMs;
    timer = setTimeout(cutShort, lastsMs);
  }

  // The tube goes by the clock, which a timer may lag behind.
  const hidesResult = (): boolean =>
    before.value !== null && context.now() < settlesAt && !isPlaying(boardInPlay(context));

  watch(() => context.play.state, noticeMove, { flush: 'sync' });
  return { before, cutShort, hidesResult };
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
